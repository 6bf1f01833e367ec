// A set of cells' indices that lists them in order, skipping 4,096 empty cells at a time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The zero value may be freed.
typedef struct CellSet {
    uint64_t *words;   // a bit for each cell
    uint64_t *summary; // a bit for each word that is not 0
    int count;
} CellSet;

bool cell_set_init(CellSet *set, int area);
void cell_set_free(CellSet *set);

static inline bool cell_set_has(const CellSet *set, unsigned index) {
    return (set->words[index / 64] >> (index % 64)) & 1;
}

// Adds the cell if it is missing, and otherwise removes it.
static inline void cell_set_toggle(CellSet *set, unsigned index) {
    unsigned word = index / 64;
    uint64_t word_bit = (uint64_t)1 << (word % 64);
    set->count += cell_set_has(set, index) ? -1 : 1;
    set->words[word] ^= (uint64_t)1 << (index % 64);
    set->summary[word / 64] &= ~word_bit;
    set->summary[word / 64] |= set->words[word] ? word_bit : 0;
}

// Writes the members, lowest first, and returns how many there are.
int cell_set_list(const CellSet *set, int *indices);
