// A box in whole "ticks" of a ruler that is laid over a scene, small enough that eight can be
// compared at once. The operations that use SSE2 each have a portable form, which gives the same
// result.
#pragma once

#include <stddef.h>
#include <string.h>

#include "core/collide/rough_box.h"

enum {
    TICK_BITS = 15,
    TICK_COUNT = 1 << TICK_BITS,
    BLOCK_LENGTH = 8,
};

typedef struct TickBox {
    int16_t left;
    int16_t bottom;
    int16_t right;
    int16_t top;
} TickBox;

// Overlaps nothing that stops short of the last tick.
#define TICK_BOX_EMPTY ((TickBox){TICK_COUNT - 1, TICK_COUNT - 1, 0, 0})

// A list of boxes, with an array for each side.
typedef struct Sides {
    int16_t *lefts;
    int16_t *bottoms;
    int16_t *rights;
    int16_t *tops;
} Sides;

// Turns positions into ticks, and ticks into cells. Neither ever reverses the order of two numbers.
typedef struct Ruler {
    RoughBox origin;
    RoughBox scale;
    uint16_t columns; // both under TICK_COUNT
    uint16_t rows;
} Ruler;

typedef struct Placement {
    uint32_t cell; // of the bottom left corner
    uint32_t extra_rows;
} Placement;

static inline uint32_t column_of(const Ruler *ruler, int16_t x) {
    return (uint32_t)x * ruler->columns >> TICK_BITS;
}

static inline uint32_t row_of(const Ruler *ruler, int16_t y) {
    return (uint32_t)y * ruler->rows >> TICK_BITS;
}

static inline TickBox box_at(Sides sides, size_t place) {
    return (TickBox){sides.lefts[place], sides.bottoms[place], sides.rights[place],
                     sides.tops[place]};
}

static inline bool ticks_overlap(TickBox a, TickBox b) {
    return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

// Measures a box that lies within the ruler.
static inline Placement portable_measure(const Ruler *ruler, RoughBox box, TickBox *ticks) {
    RoughBox exact = (box - ruler->origin) * ruler->scale;
    *ticks = (TickBox){(int16_t)exact[0], (int16_t)exact[1], (int16_t)exact[2], (int16_t)exact[3]};
    uint32_t row = row_of(ruler, ticks->bottom);
    return (Placement){row * ruler->columns + column_of(ruler, ticks->left),
                       row_of(ruler, ticks->top) - row};
}

// Sets the block at `place` to the boxes that `order` lists there.
static inline void portable_gather(Sides sides, size_t place, const TickBox *boxes,
                                   const uint32_t *order) {
    for (size_t i = place; i < place + BLOCK_LENGTH; i++) {
        sides.lefts[i] = boxes[order[i]].left;
        sides.bottoms[i] = boxes[order[i]].bottom;
        sides.rights[i] = boxes[order[i]].right;
        sides.tops[i] = boxes[order[i]].top;
    }
}

// Bit `i * BLOCK_LENGTH + j` is set if box `place + i` overlaps box `others + i + j`.
static inline uint64_t portable_overlaps(Sides sides, size_t place, size_t others) {
    uint64_t bits = 0;
    for (size_t i = 0; i < BLOCK_LENGTH; i++) {
        for (size_t j = 0; j < BLOCK_LENGTH; j++) {
            uint64_t bit = ticks_overlap(box_at(sides, place + i), box_at(sides, others + i + j));
            bits |= bit << (i * BLOCK_LENGTH + j);
        }
    }
    return bits;
}

// Whether any box `others + i` starts in one of the columns of box `place + i`, and in no higher
// row. If not, and they are in order of cell, it and all after it are out of that box's reach.
static inline bool portable_may_reach(const Ruler *ruler, Sides sides, size_t place,
                                      size_t others) {
    for (size_t i = 0; i < BLOCK_LENGTH; i++) {
        TickBox box = box_at(sides, place + i);
        TickBox other = box_at(sides, others + i);
        uint32_t column = column_of(ruler, other.left);
        if (column >= column_of(ruler, box.left) && column <= column_of(ruler, box.right) &&
            row_of(ruler, other.bottom) <= row_of(ruler, box.top)) {
            return true;
        }
    }
    return false;
}

#ifdef __SSE2__

static inline __m128i load_block(const int16_t *first) {
    return _mm_loadu_si128((const __m128i *)first);
}

static inline void store_block(int16_t *first, __m128i block) {
    _mm_storeu_si128((__m128i *)first, block);
}

static inline Placement ticks_measure(const Ruler *ruler, RoughBox box, TickBox *ticks) {
    __m128i wide = _mm_cvttps_epi32((box - ruler->origin) * ruler->scale);
    __m128i narrow = _mm_packs_epi32(wide, wide);
    memcpy(ticks, &narrow, sizeof *ticks);
    __m128i counts = _mm_set1_epi32(ruler->rows << 16 | ruler->columns);
    __m128i cells = _mm_mulhi_epu16(narrow, _mm_add_epi16(counts, counts));
    // The first column, the first row twice and the last row, weighted and added in twos.
    __m128i terms = _mm_shufflelo_epi16(cells, _MM_SHUFFLE(3, 1, 1, 0));
    __m128i weights = _mm_setr_epi16(1, (int16_t)ruler->columns, -1, 1, 0, 0, 0, 0);
    __m128i sums = _mm_madd_epi16(terms, weights);
    Placement placement;
    memcpy(&placement, &sums, sizeof placement);
    return placement;
}

static inline __m128i interleave_two(const TickBox *boxes, const uint32_t *order) {
    return _mm_unpacklo_epi16(_mm_loadl_epi64((const __m128i *)&boxes[order[0]]),
                              _mm_loadl_epi64((const __m128i *)&boxes[order[1]]));
}

static inline void ticks_gather(Sides sides, size_t place, const TickBox *boxes,
                                const uint32_t *order) {
    __m128i a = interleave_two(boxes, order + place);
    __m128i b = interleave_two(boxes, order + place + 2);
    __m128i c = interleave_two(boxes, order + place + 4);
    __m128i d = interleave_two(boxes, order + place + 6);
    __m128i first_lows = _mm_unpacklo_epi32(a, b);
    __m128i first_highs = _mm_unpackhi_epi32(a, b);
    __m128i last_lows = _mm_unpacklo_epi32(c, d);
    __m128i last_highs = _mm_unpackhi_epi32(c, d);
    store_block(sides.lefts + place, _mm_unpacklo_epi64(first_lows, last_lows));
    store_block(sides.bottoms + place, _mm_unpackhi_epi64(first_lows, last_lows));
    store_block(sides.rights + place, _mm_unpacklo_epi64(first_highs, last_highs));
    store_block(sides.tops + place, _mm_unpackhi_epi64(first_highs, last_highs));
}

static inline uint64_t ticks_overlaps(Sides sides, size_t place, size_t others) {
    __m128i before_lefts = _mm_sub_epi16(load_block(sides.lefts + place), _mm_set1_epi16(1));
    __m128i below_bottoms = _mm_sub_epi16(load_block(sides.bottoms + place), _mm_set1_epi16(1));
    __m128i rights = load_block(sides.rights + place);
    __m128i tops = load_block(sides.tops + place);
    __m128i bits = _mm_setzero_si128();
#pragma GCC unroll 8
    for (int j = 0; j < BLOCK_LENGTH; j++) {
        size_t at = others + j;
        __m128i starts_past = _mm_cmpgt_epi16(load_block(sides.lefts + at), rights) |
                              _mm_cmpgt_epi16(load_block(sides.bottoms + at), tops);
        __m128i reaches = _mm_cmpgt_epi16(load_block(sides.rights + at), before_lefts) &
                          _mm_cmpgt_epi16(load_block(sides.tops + at), below_bottoms);
        bits |= ~starts_past & reaches & _mm_set1_epi16((int16_t)(1 << j));
    }
    return (uint64_t)_mm_packus_epi16(bits, bits)[0];
}

static inline __m128i cells_of(const int16_t *first, uint16_t count) {
    return _mm_mulhi_epu16(load_block(first), _mm_set1_epi16((int16_t)(2 * count)));
}

static inline bool ticks_may_reach(const Ruler *ruler, Sides sides, size_t place, size_t others) {
    __m128i columns = cells_of(sides.lefts + others, ruler->columns);
    __m128i rows = cells_of(sides.bottoms + others, ruler->rows);
    __m128i beyond = _mm_cmplt_epi16(columns, cells_of(sides.lefts + place, ruler->columns)) |
                     _mm_cmpgt_epi16(columns, cells_of(sides.rights + place, ruler->columns)) |
                     _mm_cmpgt_epi16(rows, cells_of(sides.tops + place, ruler->rows));
    return _mm_movemask_epi8(beyond) != 0xFFFF;
}

#else

#define ticks_measure portable_measure
#define ticks_gather portable_gather
#define ticks_overlaps portable_overlaps
#define ticks_may_reach portable_may_reach

#endif
