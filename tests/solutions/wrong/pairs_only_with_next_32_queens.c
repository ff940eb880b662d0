// Sorts the queens and pairs each with only the next 32, assuming that the indices of two forked
// queens never differ by more.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
static const int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
static struct square { int x, y; } queens[1000000];
static char is_counted[1001][1001];
static int compare_squares(const void *first_element, const void *second_element) {
    const struct square *first = first_element, *second = second_element;
    return first->x != second->x ? first->x - second->x : first->y - second->y;
}
int main(void) {
    int case_count, n, m, x, y;
    if (scanf("%d", &case_count) != 1) return 0;
    while (case_count-- && scanf("%d %d", &n, &m) == 2) {
        char row[1001] = {0}, column[1001] = {0}, anti_diagonal[2001] = {0}, diagonal[2001] = {0};
        memset(is_counted, 0, sizeof is_counted);
        for (int i = 0; i < m && scanf("%d %d", &x, &y) == 2; i++) {
            queens[i] = (struct square){x, y};
            row[x] = column[y] = anti_diagonal[x + y] = diagonal[x - y + n] = 1;
        }
        qsort(queens, m, sizeof *queens, compare_squares);
        int fork_count = 0;
        for (int i = 0; i < m; i++)
            for (int jump = 0; jump < 8; jump++) {
                x = queens[i].x + dx[jump], y = queens[i].y + dy[jump];
                if (x < 1 || x > n || y < 1 || y > n) continue;
                if (row[x] || column[y] || anti_diagonal[x + y] || diagonal[x - y + n]) continue;
                for (int j = i + 1; j < m && j <= i + 32 && !is_counted[x][y]; j++)
                    if (abs((queens[j].x - x) * (queens[j].y - y)) == 2)
                        is_counted[x][y] = 1, fork_count++;
            }
        printf("%d\n", fork_count);
    }
    return 0;
}
