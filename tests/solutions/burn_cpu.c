/* Uses argv[1] seconds of CPU time, regardless of the machine's speed and load. */
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
    while (argc > 1 && clock() < atof(argv[1]) * CLOCKS_PER_SEC) {}
    return 0;
}
