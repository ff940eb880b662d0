// Stores candidate squares in a list with a capacity of 100,000, and discards the rest before
// testing whether they are attacked.
#include <stdio.h>
#include <string.h>
#define CAPACITY 100000
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static char target_counts[1001][1001];
static int candidate_x[CAPACITY], candidate_y[CAPACITY];
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        int candidate_count = 0, fork_count = 0;
        memset(target_counts, 0, sizeof target_counts);
        while (m-- && scanf("%d %d", &x, &y) == 2) {
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
            for (int i = 0; i < 8; i++) {
                int knight_x = x + dx[i], knight_y = y + dy[i];
                if (knight_x < 1 || knight_x > n || knight_y < 1 || knight_y > n) continue;
                if (++target_counts[knight_x][knight_y] == 2 && candidate_count < CAPACITY)
                    candidate_x[candidate_count] = knight_x,
                        candidate_y[candidate_count++] = knight_y;
            }
        }
        for (int i = 0; i < candidate_count; i++) {
            x = candidate_x[i], y = candidate_y[i];
            fork_count += !(row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]);
        }
        printf("%d\n", fork_count);
    }
    return 0;
}
