/* Every possible input and a correct output, from chesstab's exhaustive search. */
#include <stdio.h>
#include <string.h>

static const char *const TABLE[][2] = {
@TABLE@
};

int main(void) {
    char query[8];
    if (scanf("%7s", query) != 1) return 1;
    for (size_t i = 0; i < sizeof TABLE / sizeof TABLE[0]; i++)
        if (strcmp(TABLE[i][0], query) == 0) return fputs(TABLE[i][1], stdout) == EOF;
    return 1;
}
