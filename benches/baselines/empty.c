// The cost of starting a process and nothing else. Build: gcc -O2 -static empty.c
int main(void) { return 0; }
