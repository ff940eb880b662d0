// Shifts each 64-bit word of a row separately, and so misses the jumps that cross a word boundary.
#include <stdint.h>
#include <stdio.h>
#include <string.h>
static uint64_t queens[1005][16];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(queens, 0, sizeof queens);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            queens[x + 2][(y - 1) / 64] |= 1ULL << (y - 1) % 64;
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (int word_index = 0; word_index < 16 && !row[x]; word_index++) {
                uint64_t one_target_mask = 0, two_target_mask = 0;
                for (int dx = -2; dx <= 2; dx++) {
                    if (dx == 0) continue;
                    int shift = dx % 2 ? 2 : 1;
                    uint64_t shifted_left = queens[x + 2 + dx][word_index] << shift;
                    uint64_t shifted_right = queens[x + 2 + dx][word_index] >> shift;
                    two_target_mask |= (one_target_mask & (shifted_left | shifted_right)) |
                        (shifted_left & shifted_right);
                    one_target_mask |= shifted_left | shifted_right;
                }
                for (y = 64 * word_index + 1; y <= n && two_target_mask; y++, two_target_mask >>= 1)
                    fork_count += (two_target_mask & 1) && !column[y] && !anti_diagonal[x + y] &&
                        !diagonal[x - y + n];
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
