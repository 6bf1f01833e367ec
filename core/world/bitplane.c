#include "core/world/bitplane.h"

#include <stdlib.h>

bool bitplane_init(Bitplane *plane, int width, int height) {
    size_t margins = (size_t)2 * BITPLANE_MARGIN;
    // Two spare words: one for rounding up, one because a span reads the next word.
    plane->words_per_row = ((size_t)width + margins) / 64 + 2;
    plane->words = calloc(plane->words_per_row * ((size_t)height + margins), sizeof(uint64_t));
    return plane->words != NULL;
}

void bitplane_free(Bitplane *plane) {
    free(plane->words);
    *plane = (Bitplane){0};
}
