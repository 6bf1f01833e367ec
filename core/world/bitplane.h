// One bit a cell, in rows. A margin of zeros all round lets sight read past the map's
// border without checking.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BITPLANE_MARGIN = 32 };

typedef struct Bitplane {
    uint64_t *words;
    size_t words_per_row;
} Bitplane;

bool bitplane_init(Bitplane *plane, int width, int height);
void bitplane_free(Bitplane *plane);

static inline uint64_t *bitplane_word(const Bitplane *plane, int x, int y) {
    size_t row = (unsigned)(y + BITPLANE_MARGIN);
    return &plane->words[row * plane->words_per_row + (unsigned)(x + BITPLANE_MARGIN) / 64];
}

static inline unsigned bitplane_shift(int x) {
    return (unsigned)(x + BITPLANE_MARGIN) % 64;
}

static inline bool bitplane_get(const Bitplane *plane, int x, int y) {
    return (*bitplane_word(plane, x, y) >> bitplane_shift(x)) & 1;
}

static inline void bitplane_set(Bitplane *plane, int x, int y, bool value) {
    uint64_t *word = bitplane_word(plane, x, y);
    uint64_t bit = (uint64_t)1 << bitplane_shift(x);
    *word = value ? *word | bit : *word & ~bit;
}

// The 64 cells from (x, y) eastward; bit 0 is x.
static inline uint64_t bitplane_span(const Bitplane *plane, int x, int y) {
    const uint64_t *word = bitplane_word(plane, x, y);
    unsigned shift = bitplane_shift(x);
    return (word[0] >> shift) | ((word[1] << 1) << (63 - shift));
}

// Turns on the cells of `span`, laid out as bitplane_span gives them.
static inline void bitplane_add_span(Bitplane *plane, int x, int y, uint64_t span) {
    uint64_t *word = bitplane_word(plane, x, y);
    unsigned shift = bitplane_shift(x);
    word[0] |= span << shift;
    word[1] |= (span >> 1) >> (63 - shift);
}
