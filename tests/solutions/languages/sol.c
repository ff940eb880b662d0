/* Each file in this directory solves `rook` for n = 4, with standard language features that
   incorrect compiler flags reject. This one needs libm, ONLINE_JUDGE, and a standard before C23. */
#include <math.h>
#include <stdio.h>

typedef enum { false, true } bool;

int main(void) {
    int n = 0;
#if defined ONLINE_JUDGE && __STDC_VERSION__ == 201710L
    if (scanf("%d", &n) != 1) return 1;
#endif
    bool is_four = sqrt(n) == 2;
    if (is_four) puts("a1 b1 c1 h1 h8");
    return 0;
}
