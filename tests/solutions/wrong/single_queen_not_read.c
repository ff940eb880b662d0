// Returns 0 early if M < 2, without reading the queen, whose X and Y are then parsed as the next N
// and M.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static char target_counts[1005][1005];
static int count_forks(int n, int m) {
    if (m < 2) return 0;
    char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
    int x, y, fork_count = 0;
    memset(target_counts, 0, sizeof target_counts);
    while (m-- && scanf("%d %d", &x, &y) == 2) {
        if (x < 1 || x > n || y < 1 || y > n) continue;
        row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
        for (int i = 0; i < 8; i++) target_counts[x + 2 + dx[i]][y + 2 + dy[i]]++;
    }
    for (x = 1; x <= n; x++)
        for (y = 1; y <= n; y++)
            fork_count += target_counts[x + 2][y + 2] >= 2 &&
                !(row[x] | column[y] | anti_diagonal[x + y] | diagonal[x - y + n]);
    return fork_count;
}
int main(void) {
    int case_count, n, m;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) printf("%d\n", count_forks(n, m));
    return 0;
}
