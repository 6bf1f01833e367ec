// Seeded random streams (SplitMix64). Integer arithmetic only, so every build agrees.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

// Streams with the same seed and different names are independent.
Random random_stream(uint64_t seed, const char *name, size_t name_length);

uint64_t random_next(Random *random);

// Uniform over low..high, both included. Requires low <= high.
int64_t random_between(Random *random, int64_t low, int64_t high);

// Uniform over [0, 1).
double random_fraction(Random *random);
