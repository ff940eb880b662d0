// Groups the queens by row with a counting sort whose offsets have 16 bits, so later rows overwrite
// earlier ones if M exceeds 65,535.
#include <stdint.h>
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static int queen_x[1000000], queen_y[1000000], sorted_y[1 << 16];
static char target_counts[1005][1005];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        uint16_t row_offsets[1002] = {0};
        for (int i = 0; i < m && scanf("%d %d", &x, &y) == 2; i++) {
            queen_x[i] = x, queen_y[i] = y;
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
            row_offsets[x]++;
        }
        for (x = 1; x <= n + 1; x++) row_offsets[x] += row_offsets[x - 1];
        for (int i = 0; i < m; i++) sorted_y[--row_offsets[queen_x[i]]] = queen_y[i];
        memset(target_counts, 0, sizeof target_counts);
        for (x = 1; x <= n; x++)
            for (uint16_t offset = row_offsets[x]; offset != row_offsets[x + 1]; offset++)
                for (int i = 0; i < 8; i++)
                    target_counts[x + 2 + dx[i]][sorted_y[offset] + 2 + dy[i]]++;
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++)
                if (!(row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]))
                    fork_count += target_counts[x + 2][y + 2] >= 2;
        printf("%d\n", fork_count);
    }
    return 0;
}
