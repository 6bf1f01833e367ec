// Where the map lies on the screen. It snaps to whole pixels, so that no seams show, and assumes
// an upright matrix.
#pragma once

#include "core/render/canvas.h"
#include "core/world/grid.h"

enum { LARGEST_CELL = 1024, FARTHEST_ORIGIN = 1 << 22 };

// In pixels, with y running down.
typedef struct Placement {
    int left;
    int bottom;
    int size;
} Placement;

// `origin` is the lower left corner of cell (0, 0).
static inline Placement place_map(const Canvas *canvas, Point origin, float cell_size) {
    Point corner = matrix_apply(canvas->matrix, origin);
    return (Placement){
        round_within(corner.x, -FARTHEST_ORIGIN, FARTHEST_ORIGIN),
        round_within(corner.y, -FARTHEST_ORIGIN, FARTHEST_ORIGIN),
        round_within(cell_size * matrix_scale(canvas->matrix), 1, LARGEST_CELL),
    };
}

static inline SDL_FRect cell_area(Placement map, Cell cell) {
    return (SDL_FRect){(float)(map.left + cell.x * map.size),
                       (float)(map.bottom - (cell.y + 1) * map.size), (float)map.size,
                       (float)map.size};
}

// The cells under an area of the screen, and one more all round.
static inline CellBox cells_under(const Grid *grid, Placement map, SDL_Rect area) {
    Cell low = {(area.x - map.left) / map.size - 1, (map.bottom - area.y - area.h) / map.size - 1};
    Cell high = {(area.x + area.w - map.left) / map.size + 1, (map.bottom - area.y) / map.size + 1};
    return grid_clip(grid, (CellBox){low, high});
}

static inline CellBox cells_on_screen(const Canvas *canvas, const Grid *grid, Placement map) {
    return cells_under(grid, map, (SDL_Rect){0, 0, canvas->pixel_width, canvas->pixel_height});
}
