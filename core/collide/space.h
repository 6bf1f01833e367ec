// Finds which moving circles touch. A Space is only working memory: each step gives it every body
// afresh. It allocates only when a step has more bodies or more pairs than it has room for.
#pragma once

#include "core/collide/levels.h"
#include "core/collide/sorting.h"
#include "core/collide/strips.h"

enum { SPACE_MOST_BODIES = 1000000, SPACE_MOST_PAIRS = 1000000 };

// The zero value is an empty, endless plane.
typedef struct Space {
    Plane plane;
    Pair *pairs; // from the last step
    size_t pair_count;
    uint32_t *nearby; // from the last `space_near`, until the next step
    size_t nearby_count;
    uint64_t work; // entries placed, and cells and boxes looked at, by the last step or search

    bool uses_strips; // or else the levels, which cope with any scene
    Strips strips;
    Levels levels;
    size_t body_capacity;
    size_t pair_capacity; // `pairs` is twice as long, to sort in
    void *index_memory;   // for whichever is in use; the same block holds `nearby`
    const Body *bodies;   // the caller's: a copy would crowd the processor's cache
} Space;

// Makes an empty space that wraps.
bool space_init_wrapped(Space *space, double width, double height);
void space_free(Space *space);

// Lets go of the last step's bodies.
void space_forget_step(Space *space);
// Forgets the last step and makes room for the next. `space_find_pairs` does this itself.
bool space_prepare(Space *space, size_t body_count);
// The bytes that it has allocated.
size_t space_memory(const Space *space);

// Lists in `pairs` the bodies whose filters match and that touch during the step: each pair once,
// with first < second, sorted. A failure leaves no bodies, and its message counts them from 1.
// The bodies are wrapped in place, and `space_near` reads them until the step is forgotten.
bool space_find_pairs(Space *space, Body *bodies, size_t count);

// Lists in `nearby`, ascending, the bodies whose circles ended the last step within range.
bool space_near(Space *space, double x, double y, double range);
