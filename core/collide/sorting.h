// Puts results in order with no allocation, which qsort does not promise.
#pragma once

#include "core/collide/body.h"

// By first, then second. Drops repeats, and returns how many are left. `spare` needs room for all.
size_t sort_pairs(Pair *pairs, Pair *spare, size_t count, size_t body_count);

void sort_indices(uint32_t *indices, size_t count);
