/* The README's example: a `forks` solution that ignores attacks along anti-diagonals. */
#include <stdio.h>
#include <string.h>

static char has_queen[1005][1005], column[1001], row[1001], diagonal[2001];

int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 1;
    while (case_count-- > 0 && scanf("%d %d", &n, &m) == 2) {
        memset(has_queen, 0, sizeof has_queen);
        memset(column, 0, sizeof column);
        memset(row, 0, sizeof row);
        memset(diagonal, 0, sizeof diagonal);
        while (m-- > 0 && scanf("%d %d", &x, &y) == 2)
            has_queen[x + 1][y + 1] = column[x] = row[y] = diagonal[x - y + n] = 1;
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++) {
                int target_count = 0;
                for (int dx = -2; dx <= 2; dx++)
                    for (int dy = -2; dy <= 2; dy++)
                        if (dx * dx + dy * dy == 5) target_count += has_queen[x + 1 + dx][y + 1 + dy];
                fork_count += target_count >= 2 && !column[x] && !row[y] && !diagonal[x - y + n];
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
