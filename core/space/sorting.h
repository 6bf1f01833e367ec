// Puts results in order with no allocation, which qsort does not promise.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Pair {
    uint32_t first;
    uint32_t second;
    double time;
} Pair;

// By first, then second. `spare` needs room for the pairs, and `tallies` for the bodies.
void sort_pairs(Pair *pairs, Pair *spare, size_t count, uint32_t *tallies, size_t body_count);

void sort_indices(uint32_t *indices, size_t count);
