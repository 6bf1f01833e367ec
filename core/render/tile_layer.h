// Draws what the world's light has shown. The cost depends on the screen, not on the map.
#pragma once

#include "core/render/image.h"
#include "core/world/world.h"

enum { TILE_FLOOR_VARIANTS = 16 };

typedef struct TileLayer {
    const Image *floors[TILE_FLOOR_VARIANTS]; // each cell keeps to one of them
    int floor_count;
    const Image *wall; // rock with floor to its south
    const Image *rock;
    const Image *thin_wall_across; // centred on an edge that runs east to west
    const Image *thin_wall_along;
    Point origin; // the lower left corner of cell (0, 0)
    float cell_size;
    Point light; // in cells; it may glide while the world's light has already moved
    Color near;
    Color far;
    Color remembered;
} TileLayer;

bool draw_tile_layer(Canvas *canvas, const World *world, const TileLayer *layer);

// Only floor and rock, unlit, and a cell beyond what is seen for a light layer to fade over.
bool draw_ground_layer(Canvas *canvas, const World *world, const TileLayer *layer);

// A plan in flat colours, cut to `frame`.
typedef struct PlanLayer {
    Box frame;
    Point origin;
    float cell_size;
    Color lit;
    Color remembered;
    Color wall;
} PlanLayer;

void draw_plan_layer(Canvas *canvas, const World *world, const PlanLayer *layer);
