#include "core/collide/sorting.h"

#include <string.h>

enum { FEWEST_DIGIT_BITS = 4, MOST_DIGIT_BITS = 12 };

static int bit_length(size_t number) {
    int length = 0;
    while (number >> length) {
        length++;
    }
    return length;
}

// Where to find one digit of a pair's key, which is its first body followed by its second.
typedef struct Digit {
    int body_bits;
    int shift;
    uint32_t mask;
} Digit;

static uint32_t digit_of(const Pair *pair, Digit digit) {
    uint64_t key = (uint64_t)pair->first << digit.body_bits | pair->second;
    return (uint32_t)(key >> digit.shift) & digit.mask;
}

static void counting_sort(const Pair *from, Pair *to, size_t count, Digit digit) {
    uint32_t tallies[1 << MOST_DIGIT_BITS];
    memset(tallies, 0, (digit.mask + 1) * sizeof *tallies);
    for (size_t i = 0; i < count; i++) {
        tallies[digit_of(&from[i], digit)]++;
    }
    uint32_t start = 0;
    for (uint32_t value = 0; value <= digit.mask; value++) {
        uint32_t tally = tallies[value];
        tallies[value] = start;
        start += tally;
    }
    for (size_t i = 0; i < count; i++) {
        to[tallies[digit_of(&from[i], digit)]++] = from[i];
    }
}

// `from` and `to` may be the same.
static size_t copy_distinct(const Pair *from, Pair *to, size_t count) {
    size_t kept = 0;
    uint64_t previous = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        uint64_t key = (uint64_t)from[i].second << 32 | from[i].first;
        to[kept] = from[i];
        kept += key != previous;
        previous = key;
    }
    return kept;
}

size_t sort_pairs(Pair *pairs, Pair *spare, size_t count, size_t body_count) {
    int body_bits = bit_length(body_count);
    // Digits with about as many values as there are pairs keep each pass linear in the pairs.
    int widest = bit_length(count | 1U << (FEWEST_DIGIT_BITS - 1));
    widest = widest < MOST_DIGIT_BITS ? widest : MOST_DIGIT_BITS;
    int passes = (2 * body_bits + widest - 1) / widest;
    Pair *from = pairs;
    Pair *to = spare;
    for (int pass = 0; pass < passes; pass++) {
        int width = (2 * body_bits + passes - 1) / passes;
        counting_sort(from, to, count, (Digit){body_bits, pass * width, (1U << width) - 1});
        Pair *sorted = to;
        to = from;
        from = sorted;
    }
    return copy_distinct(from, pairs, count);
}

static void sift_down(uint32_t *heap, size_t count, size_t parent) {
    uint32_t sinking = heap[parent];
    for (size_t child = 2 * parent + 1; child < count; child = 2 * parent + 1) {
        if (child + 1 < count && heap[child + 1] > heap[child]) {
            child++;
        }
        if (heap[child] <= sinking) {
            break;
        }
        heap[parent] = heap[child];
        parent = child;
    }
    heap[parent] = sinking;
}

void sort_indices(uint32_t *indices, size_t count) {
    for (size_t parent = count / 2; parent > 0; parent--) {
        sift_down(indices, count, parent - 1);
    }
    for (size_t remaining = count; remaining > 1; remaining--) {
        uint32_t largest = indices[0];
        indices[0] = indices[remaining - 1];
        indices[remaining - 1] = largest;
        sift_down(indices, remaining - 1, 0);
    }
}
