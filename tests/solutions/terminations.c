/* argv[1] selects `crash`, `stack-overflow` or `infinite-loop`. Any other value prints a wrong
   mate. */
#include <stdio.h>
#include <string.h>

static int allocate_16_mib_on_stack(void) {
    volatile char buffer[16 << 20];
    return buffer[0] = 0;
}

int main(int argc, char **argv) {
    char king[8] = "";
    volatile int *volatile null_pointer = NULL;
    if (argc != 2 || scanf("%7s", king) != 1) return 2;
    if (strcmp(argv[1], "crash") == 0) return *null_pointer;
    if (strcmp(argv[1], "stack-overflow") == 0) allocate_16_mib_on_stack();
    while (strcmp(argv[1], "infinite-loop") == 0) null_pointer = NULL;
    puts("1 Qb2");
    return 0;
}
