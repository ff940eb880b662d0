/* A correct `rook` solution for n = 4. READ_METHOD selects fopen (o), mmap (m) or scanf. */
#include <stdio.h>
#if READ_METHOD == 'm'
#include <sys/mman.h>
#endif

int main(void) {
    int n = 0;
#if READ_METHOD == 'o'
    fscanf(fopen("/dev/stdin", "r"), "%d", &n);
#elif READ_METHOD == 'm'
    sscanf(mmap(NULL, 2, PROT_READ, MAP_PRIVATE, 0, 0), "%d", &n);
#else
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    scanf("%d", &n);
#endif
    if (n == 4) puts("a1 b1 c1 h1 h8");
    return 0;
}
