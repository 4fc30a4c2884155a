// The most that an AVX2 or AVX-512 processor does of the simulator's two kinds of step, in bare loops.
// Usage: cc -O2 -march=native vector_peak.c -o vector_peak && ./vector_peak
#include <stdio.h>
#include <time.h>

enum { ROUNDS = 300, LOOPS = 50000, REGISTERS = 12 };
static _Alignas(64) char rows[64 * REGISTERS];

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

// Runs `step` on each register r, so that no step waits for its neighbour.
#define MEASURE(name, step)                                                               \
    do {                                                                                  \
        double best = 1e18;                                                               \
        for (int round = 0; round < ROUNDS; round++) {                                    \
            double start = nanoseconds();                                                 \
            for (int loop = 0; loop < LOOPS; loop++)                                      \
                asm volatile(".irp r,0,1,2,3,4,5,6,7,8,9,10,11\n" step "\n.endr"          \
                             : : "r"(rows));                                              \
            double spent = nanoseconds() - start;                                         \
            if (spent < best) best = spent;                                               \
        }                                                                                 \
        printf("%s: %.1f a nanosecond\n", name, (double)LOOPS * REGISTERS / best);        \
    } while (0)

int main(void) {
    MEASURE("AVX2, load and combine", "vpmaxub \\r*32(%0), %%ymm\\r, %%ymm\\r");
    MEASURE("AVX2, compare and add",
            "vpcmpgtb %%ymm15, %%ymm\\r, %%ymm14\n vpsubb %%ymm14, %%ymm\\r, %%ymm\\r");
#ifdef __AVX512BW__
    MEASURE("AVX-512, load and combine", "vpmaxub \\r*64(%0), %%zmm\\r, %%zmm\\r");
    MEASURE("AVX-512, compare and add",
            "vpcmpgtb %%zmm15, %%zmm\\r, %%k1\n vpaddsb %%zmm14, %%zmm\\r, %%zmm\\r%{%%k1%}");
#endif
}
