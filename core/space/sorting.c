#include "core/space/sorting.h"

#include <stdbool.h>
#include <string.h>

static void counting_sort(const Pair *from, Pair *to, size_t count, bool by_first,
                          uint32_t *tallies, size_t body_count) {
    memset(tallies, 0, body_count * sizeof *tallies);
    for (size_t i = 0; i < count; i++) {
        tallies[by_first ? from[i].first : from[i].second]++;
    }
    uint32_t start = 0;
    for (size_t body = 0; body < body_count; body++) {
        uint32_t tally = tallies[body];
        tallies[body] = start;
        start += tally;
    }
    for (size_t i = 0; i < count; i++) {
        to[tallies[by_first ? from[i].first : from[i].second]++] = from[i];
    }
}

void sort_pairs(Pair *pairs, Pair *spare, size_t count, uint32_t *tallies, size_t body_count) {
    counting_sort(pairs, spare, count, false, tallies, body_count);
    counting_sort(spare, pairs, count, true, tallies, body_count);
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
