// Shares entries out among lattices. One is quickest, so a group is split only when it is crowded:
// by size while sizes differ, then by filter, so that a heap that cannot pair is passed over whole.
#pragma once

#include "core/collide/lattice.h"

enum {
    // Boxes differ by under 2^88, and each split by size takes off a factor of four.
    LEVELS_MOST_SIZES = 45,
    LEVELS_MOST_FILTER_SPLITS = 32,
    LEVELS_MOST = LEVELS_MOST_SIZES + LEVELS_MOST_FILTER_SPLITS,
};

// It owns no memory. Give it some with `levels_place`.
typedef struct Levels {
    Lattice lattices[LEVELS_MOST];
    int count;
    Entry *unsorted;
    Entry *entries;
    Entry **hits;
    uint32_t *starts;
} Levels;

enum {
    LEVELS_BYTES_PER_BODY =
        2 * sizeof(Entry) + sizeof(Entry *) + LATTICE_BUCKETS_PER_ENTRY * sizeof(uint32_t),
};

// `memory` has LEVELS_BYTES_PER_BODY for each body.
void levels_place(Levels *levels, void *memory, size_t body_capacity);

// Takes bodies that are checked and wrapped.
void levels_build(Levels *levels, const Body *bodies, uint32_t count, Plane plane, uint64_t *work);

// Lists once each the bodies whose boxes overlap a wrapped probe's.
size_t levels_search(const Levels *levels, const Body *probe, Plane plane, uint32_t *found,
                     uint64_t *work);
