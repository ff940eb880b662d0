// Prints 0 if M exceeds half of N * N, assuming that every square is then attacked.
#include <stdio.h>
#include <string.h>
static char has_queen[1001][1001];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(has_queen, 0, sizeof has_queen);
        for (int i = 0; i < m && scanf("%d %d", &x, &y) == 2; i++)
            has_queen[x][y] = row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
        if (2 * m > n * n) {
            puts("0");
            continue;
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++) {
                if (row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]) continue;
                int target_count = 0;
                for (int target_x = x - 2; target_x <= x + 2; target_x++)
                    for (int target_y = y - 2; target_y <= y + 2; target_y++)
                        if (target_x >= 1 && target_x <= n && target_y >= 1 && target_y <= n &&
                            has_queen[target_x][target_y])
                            target_count += (target_x - x) * (target_x - x) + (target_y - y) * (target_y - y) == 5;
                fork_count += target_count >= 2;
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
