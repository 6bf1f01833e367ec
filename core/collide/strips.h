// The quick index, for bodies that are spread fairly evenly. Boxes are sorted into horizontal
// strips, and along each strip into cells by their left sides, so that those a box overlaps come
// just after it. A box that crosses into the next strip is listed in both.
#pragma once

#include "core/collide/outlines.h"
#include "core/collide/tick_box.h"

// What `ticks_overlaps` was asked, and its answer.
typedef struct Overlaps {
    uint32_t place;
    uint32_t others;
    uint64_t bits;
} Overlaps;

// It owns no memory. Give it some with `strips_place`.
typedef struct Strips {
    Outlines outlines;
    Ruler ruler;
    int widest; // no box has more ticks across

    TickBox *boxes;     // for each outline
    uint32_t *cells;    // for each outline
    uint32_t *crossers; // the outlines that are in two strips

    uint32_t count;
    uint32_t *order;  // outlines, by cell
    Sides sides;      // their boxes
    uint32_t *starts; // of each cell in `order`

    Overlaps *overlaps; // those that are yet to be taken as candidates
    uint32_t overlap_count;
    bool *is_found; // for each body, only during a search
} Strips;

enum {
    // A box is compared with at most this many blocks of those that follow it.
    STRIPS_MOST_BLOCKS = 4,
    STRIPS_BOXES_PER_BODY = 2,
    STRIPS_BYTES_PER_BOX = sizeof(RoughBox) + 2 * sizeof(TickBox) + 5 * sizeof(uint32_t) +
                           sizeof(Overlaps) * STRIPS_MOST_BLOCKS / BLOCK_LENGTH,
    STRIPS_BYTES_PER_BODY = STRIPS_BOXES_PER_BODY * STRIPS_BYTES_PER_BOX,
};

// `memory` has STRIPS_BYTES_PER_BODY for each of at least 32 bodies.
void strips_place(Strips *strips, void *memory, size_t body_capacity);

// Sorts the outlines and finds the candidates. These include every two bodies that touch, maybe
// more than once. False, after linear work, if the strips do not suit the outlines.
bool strips_sweep(Strips *strips, Plane plane, uint64_t *work);

// After a sweep, takes up to `most` candidates, until `overlap_count` is 0. In a wrapped plane, one
// may be a body and itself.
size_t strips_take_candidates(Strips *strips, Pair *candidates, size_t most);

// After a sweep, lists once each the bodies whose boxes may overlap a wrapped probe's.
size_t strips_search(const Strips *strips, const Body *probe, Plane plane, uint32_t *found,
                     uint64_t *work);
