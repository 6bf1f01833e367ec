#include "core/world/cell_set.h"

#include <stdlib.h>

bool cell_set_init(CellSet *set, int area) {
    int word_count = area / 64 + 1;
    int summary_size = word_count / 64 + 1;
    *set = (CellSet){0};
    set->words = calloc((size_t)word_count + (size_t)summary_size, sizeof *set->words);
    set->summary = set->words ? set->words + word_count : NULL;
    return set->words != NULL;
}

void cell_set_free(CellSet *set) {
    free(set->words);
    *set = (CellSet){0};
}

int cell_set_list(const CellSet *set, int *indices) {
    int count = 0;
    for (int group = 0; count < set->count; group++) {
        for (uint64_t words = set->summary[group]; words; words &= words - 1) {
            int word = group * 64 + __builtin_ctzll(words);
            for (uint64_t cells = set->words[word]; cells; cells &= cells - 1) {
                indices[count++] = word * 64 + __builtin_ctzll(cells);
            }
        }
    }
    return count;
}
