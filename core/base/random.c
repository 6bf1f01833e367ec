#include "core/base/random.h"

#include "core/base/hash.h"

Random random_stream(uint64_t seed, const char *name, size_t name_length) {
    return (Random){hash_bytes(seed, name, name_length)};
}

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return hash_mix(random->state);
}

int64_t random_between(Random *random, int64_t low, int64_t high) {
    uint64_t count = (uint64_t)high - (uint64_t)low + 1;
    uint64_t value = random_next(random);
    if (count == 0) { // the whole 64-bit range
        return (int64_t)value;
    }
    uint64_t biased_below = (0 - count) % count;
    while (value < biased_below) {
        value = random_next(random);
    }
    return (int64_t)((uint64_t)low + value % count);
}

double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}
