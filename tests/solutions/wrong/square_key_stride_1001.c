// Uses the key 1001 * x + y with no bounds check on y, so a jump of two ranks wraps around at
// N = 1000.
#include <stdio.h>
#include <string.h>
static const int jump_offsets[8] = {1003, 999, -999, -1003, 2003, 2001, -2001, -2003};
static char has_queen[1005000];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(has_queen, 0, sizeof has_queen);
        while (m-- && scanf("%d %d", &x, &y) == 2)
            has_queen[1001 * x + y] = row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++) {
                if (row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]) continue;
                int target_count = 0;
                for (int i = 0; i < 8; i++)
                    target_count += 1001 * x + y + jump_offsets[i] > 0 &&
                        has_queen[1001 * x + y + jump_offsets[i]];
                fork_count += target_count >= 2;
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
