/* A correct `forks` solution with 12 MB of arrays on the stack, within a judge's stack limit. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int case_count, n, m;
    for (scanf("%d", &case_count); case_count-- > 0 && scanf("%d %d", &n, &m) == 2;) {
        int target_counts[1005][1005] = {0}, queen_x[1000000], queen_y[1000000], fork_count = 0;
        char file[1001] = {0}, rank[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        for (int i = 0; i < m; i++) scanf("%d %d", &queen_x[i], &queen_y[i]);
        for (int i = 0; i < m; i++) {
            int x = queen_x[i], y = queen_y[i];
            file[x] = rank[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
            for (int dx = -2; dx <= 2; dx++)
                for (int dy = -2; dy <= 2; dy++)
                    target_counts[x + dx + 1][y + dy + 1] += abs(dx * dy) == 2;
        }
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++)
                fork_count += target_counts[x + 1][y + 1] > 1 &&
                    !(file[x] | rank[y] | anti_diagonal[x + y] | diagonal[x - y + n]);
        printf("%d\n", fork_count);
    }
    return 0;
}
