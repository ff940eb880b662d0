// Stores the target count of a square in a 3-bit field, which overflows to 0 for a fork of eight
// queens.
#include <stdio.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static struct { unsigned char target_count : 3, is_attacked : 1; } board[1005][1005];
static int n;
static void mark_line(int x, int y, int step_x, int step_y) {
    for (int distance = -n; distance <= n; distance++) {
        int line_x = x + distance * step_x, line_y = y + distance * step_y;
        if (line_x >= 1 && line_x <= n && line_y >= 1 && line_y <= n)
            board[line_x + 2][line_y + 2].is_attacked = 1;
    }
}
int main(void) {
    int case_count, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(board, 0, sizeof board);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            if (!row[x]) mark_line(x, y, 0, 1);
            if (!column[y]) mark_line(x, y, 1, 0);
            if (!anti_diagonal[x + y]) mark_line(x, y, 1, -1);
            if (!diagonal[x - y + n]) mark_line(x, y, 1, 1);
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
            for (int i = 0; i < 8; i++) board[x + 2 + dx[i]][y + 2 + dy[i]].target_count++;
        }
        int fork_count = 0;
        for (x = 3; x <= n + 2; x++)
            for (y = 3; y <= n + 2; y++)
                fork_count += !board[x][y].is_attacked && board[x][y].target_count >= 2;
        printf("%d\n", fork_count);
    }
    return 0;
}
