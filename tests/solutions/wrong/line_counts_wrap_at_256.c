// Counts the queens on each line in a byte, so a line with a multiple of 256 queens appears empty.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static unsigned char target_counts[1005][1005];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        unsigned char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0},
            diagonal[2001] = {0};
        memset(target_counts, 0, sizeof target_counts);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            row[x]++, column[y]++, anti_diagonal[x + y]++, diagonal[x - y + n]++;
            for (int i = 0; i < 8; i++) target_counts[x + 2 + dx[i]][y + 2 + dy[i]]++;
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++)
                if (row[x] + column[y] + anti_diagonal[x + y] + diagonal[x - y + n] == 0)
                    fork_count += target_counts[x + 2][y + 2] >= 2;
        printf("%d\n", fork_count);
    }
    return 0;
}
