// Boxes sorted into square cells by their bottom left corners. A cell is no smaller than the
// largest box. When there are too many cells to have a bucket each, they are hashed.
#pragma once

#include <stddef.h>

#include "core/collide/body.h"

enum { LATTICE_BUCKETS_PER_ENTRY = 6 };

typedef struct Entry {
    Box box;
    Filter filter;
    uint32_t body;
    bool is_hit; // only during a search
} Entry;

// What a group of entries has between them.
typedef struct Summary {
    Box bounds;
    double smallest; // by a box's longer side
    double largest;
    Filter any; // the bits that some entry has
    Filter all; // the bits that every entry has
} Summary;

// It owns no memory. Set the first three fields, then plan it, then fill it.
typedef struct Lattice {
    Entry *entries;   // in order of bucket
    uint32_t *starts; // of each bucket in `entries`; LATTICE_BUCKETS_PER_ENTRY for each entry
    uint32_t count;
    Summary summary;
    double reach; // longer than any box
    double cells_per_unit;
    int64_t columns;
    uint32_t bucket_count;
    bool is_hashed;
    bool is_crowded; // even with the smallest cells possible, so searches will be slow
} Lattice;

typedef struct Hits {
    Entry **entries; // with room for a whole lattice
    size_t count;
    uint64_t work; // each search adds the cells and boxes that it looked at
} Hits;

static inline double box_size(Box box) {
    double width = box.right - box.left;
    double height = box.top - box.bottom;
    return width > height ? width : height;
}

// Chooses the largest cells that are not crowded.
void lattice_plan(Lattice *lattice, const Entry *unsorted, uint64_t *work);
void lattice_fill(Lattice *lattice, const Entry *unsorted, uint64_t *work);

// Finds, once each, the entries from `first` on that overlap some image of a box from `body_box`.
void lattice_search(const Lattice *lattice, Plane plane, const Box *box, uint32_t first,
                    Hits *hits);
