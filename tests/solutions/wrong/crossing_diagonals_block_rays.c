// Stops a ray at a square that is already marked for the same line, but uses one bit for both
// diagonals, so crossing diagonals block each other.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
enum { ROW = 1, COLUMN = 2, DIAGONAL = 4 };
static char line_masks[1001][1001], target_counts[1005][1005];
static int n;
static void mark_ray(int x, int y, int step_x, int step_y) {
    int line_bit = step_x == 0 ? ROW : step_y == 0 ? COLUMN : DIAGONAL;
    line_masks[x][y] |= line_bit;
    for (x += step_x, y += step_y; x >= 1 && x <= n && y >= 1 && y <= n; x += step_x, y += step_y) {
        if (line_masks[x][y] & line_bit) return;
        line_masks[x][y] |= line_bit;
    }
}
int main(void) {
    int case_count, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        memset(line_masks, 0, sizeof line_masks);
        memset(target_counts, 0, sizeof target_counts);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            for (int step_x = -1; step_x <= 1; step_x++)
                for (int step_y = -1; step_y <= 1; step_y++)
                    if (step_x || step_y) mark_ray(x, y, step_x, step_y);
            for (int i = 0; i < 8; i++) target_counts[x + 2 + dx[i]][y + 2 + dy[i]]++;
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++)
                fork_count += !line_masks[x][y] && target_counts[x + 2][y + 2] >= 2;
        printf("%d\n", fork_count);
    }
    return 0;
}
