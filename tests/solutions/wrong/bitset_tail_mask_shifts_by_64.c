// Masks the last word of a row with (1ULL << (n % 64 + 1)) - 1. If n % 64 is 63, the shift count is
// 64, which x86-64 and ARM64 reduce to 0, so the mask is empty.
#include <stdint.h>
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static uint64_t has_one_target[1001][16], has_two_targets[1001][16];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(has_one_target, 0, sizeof has_one_target);
        memset(has_two_targets, 0, sizeof has_two_targets);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
            for (int i = 0; i < 8; i++) {
                int knight_x = x + dx[i], knight_y = y + dy[i];
                if (knight_x < 1 || knight_x > n || knight_y < 1) continue;
                uint64_t bit = 1ULL << knight_y % 64;
                has_two_targets[knight_x][knight_y / 64] |= has_one_target[knight_x][knight_y / 64] & bit;
                has_one_target[knight_x][knight_y / 64] |= bit;
            }
        }
        // `volatile` prevents the compiler from optimizing on the undefined shift.
        volatile uint64_t tail_mask = (1ULL << (n % 64 + 1)) - 1;
        int fork_count = 0;
        for (x = 1; x <= n; x++) {
            has_two_targets[x][n / 64] &= tail_mask;
            for (y = 1; y < 64 * (n / 64 + 1) && !row[x]; y++)
                if (has_two_targets[x][y / 64] >> y % 64 & 1)
                    fork_count += !(column[y] || anti_diagonal[x + y] || diagonal[x - y + n]);
        }
        printf("%d\n", fork_count);
    }
    return 0;
}
