// Shares entries out among lattices. One is quickest, so a group is split only when it is crowded:
// by size while sizes differ, then by filter, so that a heap that cannot pair is passed over whole.
#pragma once

#include "core/space/lattice.h"

enum {
    // Boxes differ by under 2^88, and each split by size takes off a factor of four.
    LEVELS_MOST_SIZES = 45,
    LEVELS_MOST_FILTER_SPLITS = 32,
    LEVELS_MOST = LEVELS_MOST_SIZES + LEVELS_MOST_FILTER_SPLITS,
};

typedef struct Levels {
    Lattice lattices[LEVELS_MOST];
    int count;
} Levels;

// `whole` gives the memory and the count for them all. Uses `unsorted` as scratch.
void levels_build(Levels *levels, Lattice whole, Entry *unsorted, uint64_t *work);
