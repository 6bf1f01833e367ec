// One bit a cell, in strips 64 cells wide. A strip has a word for each row, so the rows of a view
// lie together in memory. A margin of zeros all round lets sight read past the map's border
// without checking.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { BITPLANE_MARGIN = 32 };

typedef struct Bitplane {
    uint64_t *words;
    ptrdiff_t words_per_strip;
    size_t word_count;
} Bitplane;

bool bitplane_init(Bitplane *plane, int width, int height);
void bitplane_free(Bitplane *plane);

// Between planes of one size.
void bitplane_copy(Bitplane *plane, const Bitplane *from);

// All 64 if `count` is more.
static inline uint64_t lowest_bits(int count) {
    return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

// The 64 columns from some cell eastward. Bit 0 is that cell's column, and row 0 is its row.
typedef struct Band {
    uint64_t *west; // the two strips that it straddles
    uint64_t *east;
    unsigned shift;
} Band;

static inline Band bitplane_band(const Bitplane *plane, int x, int y) {
    unsigned column = (unsigned)(x + BITPLANE_MARGIN);
    uint64_t *west = plane->words + column / 64 * plane->words_per_strip + y + BITPLANE_MARGIN;
    return (Band){west, west + plane->words_per_strip, column % 64};
}

static inline uint64_t band_row(Band band, ptrdiff_t row) {
    return (band.west[row] >> band.shift) | ((band.east[row] << 1) << (63 - band.shift));
}

// Turns on the cells of `bits`.
static inline void band_add_row(Band band, ptrdiff_t row, uint64_t bits) {
    band.west[row] |= bits << band.shift;
    band.east[row] |= (bits >> 1) >> (63 - band.shift);
}

static inline void band_flip_row(Band band, ptrdiff_t row, uint64_t bits) {
    band.west[row] ^= bits << band.shift;
    band.east[row] ^= (bits >> 1) >> (63 - band.shift);
}

// The 64 cells from this one eastward.
static inline uint64_t bitplane_row(const Bitplane *plane, int x, int y) {
    return band_row(bitplane_band(plane, x, y), 0);
}

// A row and the one above it. The compiler uses vector instructions where the processor has them.
typedef uint64_t RowPair __attribute__((vector_size(16)));

static inline RowPair row_pair_load(const uint64_t *rows) {
    RowPair pair;
    memcpy(&pair, rows, sizeof pair);
    return pair;
}

static inline void row_pair_store(uint64_t *rows, RowPair pair) {
    memcpy(rows, &pair, sizeof pair);
}

static inline RowPair band_pair(Band band, ptrdiff_t row) {
    return (row_pair_load(band.west + row) >> band.shift) |
           ((row_pair_load(band.east + row) << 1) << (63 - band.shift));
}

static inline void band_add_pair(Band band, ptrdiff_t row, RowPair bits) {
    uint64_t *west = band.west + row;
    uint64_t *east = band.east + row;
    row_pair_store(west, row_pair_load(west) | bits << band.shift);
    row_pair_store(east, row_pair_load(east) | (bits >> 1) >> (63 - band.shift));
}

static inline bool bitplane_get(const Bitplane *plane, int x, int y) {
    Band band = bitplane_band(plane, x, y);
    return (*band.west >> band.shift) & 1;
}

static inline void bitplane_set(Bitplane *plane, int x, int y, bool value) {
    Band band = bitplane_band(plane, x, y);
    uint64_t bit = (uint64_t)1 << band.shift;
    *band.west = value ? *band.west | bit : *band.west & ~bit;
}
