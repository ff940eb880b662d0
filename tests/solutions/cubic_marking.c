// A correct but slow solution of the fork puzzle: it marks every square on the four lines of every
// queen, in O(N * M). It must exceed the time limit.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static char is_attacked[1001][1001], target_counts[1005][1005];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        memset(is_attacked, 0, sizeof is_attacked);
        memset(target_counts, 0, sizeof target_counts);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            for (int i = 1; i <= n; i++) {
                is_attacked[x][i] = is_attacked[i][y] = 1;
                if (y - x + i >= 1 && y - x + i <= n) is_attacked[i][y - x + i] = 1;
                if (y + x - i >= 1 && y + x - i <= n) is_attacked[i][y + x - i] = 1;
            }
            for (int i = 0; i < 8; i++) target_counts[x + 2 + dx[i]][y + 2 + dy[i]]++;
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++)
                fork_count += !is_attacked[x][y] && target_counts[x + 2][y + 2] >= 2;
        printf("%d\n", fork_count);
    }
    return 0;
}
