// Indexes the target counts by x * 999 + y, so (x, 1000) and (x + 1, 1) share a counter.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static char target_counts[1000001];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(target_counts, 0, sizeof target_counts);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
            for (int i = 0; i < 8; i++) {
                int knight_x = x + dx[i], knight_y = y + dy[i];
                if (knight_x >= 1 && knight_x <= n && knight_y >= 1 && knight_y <= n)
                    target_counts[knight_x * 999 + knight_y]++;
            }
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++) {
                if (row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]) continue;
                // Resetting the counter counts each key once, as iterating over a map does.
                if (target_counts[x * 999 + y] >= 2) fork_count++, target_counts[x * 999 + y] = 0;
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
