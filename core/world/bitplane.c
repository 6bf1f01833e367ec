#include "core/world/bitplane.h"

#include <stdlib.h>

bool bitplane_init(Bitplane *plane, int width, int height) {
    size_t margins = (size_t)2 * BITPLANE_MARGIN;
    // Two spare strips: one for rounding up, one because a band reads the next strip.
    size_t strips = ((size_t)width + margins) / 64 + 2;
    size_t rows = (size_t)height + margins;
    plane->words_per_strip = (ptrdiff_t)rows;
    plane->word_count = strips * rows;
    plane->words = calloc(plane->word_count, sizeof *plane->words);
    return plane->words != NULL;
}

void bitplane_free(Bitplane *plane) {
    free(plane->words);
    *plane = (Bitplane){0};
}

void bitplane_copy(Bitplane *plane, const Bitplane *from) {
    memcpy(plane->words, from->words, from->word_count * sizeof *from->words);
}
