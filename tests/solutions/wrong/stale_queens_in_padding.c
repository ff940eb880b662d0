// Clears only the current N x N squares, so the queens of an earlier, larger case remain in the
// padding.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static char has_queen[1005][1005];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        for (x = 1; x <= n; x++) memset(&has_queen[x + 2][3], 0, n);
        while (m-- && scanf("%d %d", &x, &y) == 2)
            has_queen[x + 2][y + 2] = row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++) {
                if (row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]) continue;
                int target_count = 0;
                for (int i = 0; i < 8; i++) target_count += has_queen[x + 2 + dx[i]][y + 2 + dy[i]];
                fork_count += target_count >= 2;
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
