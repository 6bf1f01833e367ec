// How a game's elements behave and react. Elements count from 0. One that is not defined is inert.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ELEMENTS_MAX = 32, REACTIONS_MAX = 256, PRODUCTS_MAX = 4, FULL_SPREAD = 100 };

// A bit for each element.
typedef uint32_t ElementMask;

static inline ElementMask element_bit(int element) {
    return (ElementMask)1 << element;
}

typedef struct Element {
    uint8_t spread;  // up to FULL_SPREAD
    uint8_t settles; // only what a cell holds over this flows
    uint8_t fade;    // what each cell loses in a step
    uint8_t blocks;  // as an entity's
    uint8_t glow;    // a radius of sight, or 0 for none
    bool opaque;
    bool stirs; // a step lists whoever is in it
} Element;

typedef struct Product {
    uint8_t element;
    uint8_t amount;
} Product;

// It fires on a cell that holds the target, and changes only that cell.
typedef struct Reaction {
    uint8_t agent;
    uint8_t target;
    bool beside; // the agent may be across a clear edge
    bool chains; // it fires on the whole connected body of the target
    bool keeps_target;
    bool spends_agent;
    bool is_reported;
    uint8_t product_count;
    Product products[PRODUCTS_MAX];
} Reaction;

typedef struct Chemistry {
    int element_count;
    int reaction_count;
    Element elements[ELEMENTS_MAX]; // zero from `element_count` on
    Reaction reactions[REACTIONS_MAX];
} Chemistry;
