/* A blocking queen attacks the same line itself, so it suffices to mark each queen's four
   lines and then test every square against the marks: O(N^2 + M). */
#include <stdio.h>
#include <string.h>

#define MAX_SIZE 1000

static const int JUMPS[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static struct {
    /* The square (x, y) is at [x + 1][y + 1], so that no jump is out of bounds. */
    char queen[MAX_SIZE + 4][MAX_SIZE + 4];
    char file[MAX_SIZE + 1], rank[MAX_SIZE + 1];
    char anti_diagonal[2 * MAX_SIZE + 1], diagonal[2 * MAX_SIZE + 1];
} board;

int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 1;
    while (case_count-- > 0 && scanf("%d %d", &n, &m) == 2) {
        memset(&board, 0, sizeof board);
        while (m-- > 0 && scanf("%d %d", &x, &y) == 2) {
            board.queen[x + 1][y + 1] = 1;
            board.file[x] = board.rank[y] = 1;
            board.anti_diagonal[x + y] = board.diagonal[x - y + n] = 1;
        }
        int fork_count = 0;
        for (x = 1; x <= n; x++)
            for (y = 1; y <= n; y++) {
                if (board.file[x] || board.rank[y] || board.anti_diagonal[x + y] ||
                    board.diagonal[x - y + n])
                    continue;
                int target_count = 0;
                for (int i = 0; i < 8; i++)
                    target_count += board.queen[x + 1 + JUMPS[i][0]][y + 1 + JUMPS[i][1]];
                fork_count += target_count >= 2;
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
