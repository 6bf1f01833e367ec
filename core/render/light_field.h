// The colour of the light on each cell of a box. It depends only on what is in view and what is
// remembered, so it gives away nothing that is unseen.
#pragma once

#include "core/render/geometry.h"
#include "core/world/world.h"

// 1 leaves a colour as it is; more makes it brighter.
typedef struct Shade {
    float r, g, b;
} Shade;

typedef struct LightSource {
    Point place; // in cells; it may glide between them
    float radius;
    Color color; // its alpha is its strength
} LightSource;

typedef struct LitCell {
    Shade shade;
    float passed; // how much of the latest source got here
    bool is_seen;
    bool is_in_view;
    bool is_floor;
    uint8_t open; // a bit for each side that light crosses
} LitCell;

typedef struct LightField {
    CellBox box;
    int width;
    LitCell *cells; // by rows, from the south
} LightField;

// The part of `box` that is worth lighting: what is seen, and a cell more all round.
CellBox light_field_trim(const World *world, CellBox box);

// How many cells a field over the box needs.
size_t light_field_area(CellBox box);

// Begin, add each source, then finish. The caller owns the cells. `lamp` is the viewer's own, which
// nothing in view is hidden from, and `in_view` is the light where no source reaches.
LightField light_field_begin(const World *world, CellBox box, LitCell *cells, LightSource lamp);
void light_field_add(LightField *field, LightSource source);
void light_field_finish(LightField *field, Color in_view, Color remembered);

// NULL outside the box.
LitCell *light_field_at(const LightField *field, Cell cell);

// What an unseen cell is taken for. Rock shows beside all seen floor, so one there must be floor.
bool is_taken_for_floor(const World *world, Cell cell);
