// Symmetric field of view. Two floor cells within the radius see each other when the line
// between their centres, nudged slightly left or slightly right, crosses no closed edge.
// Rock shows when one of its eight neighbours is seen floor.
#pragma once

#include "core/world/grid.h"

// A view, with the ring of rock around it, fits one 64-bit word a row.
enum {
    SIGHT_MAX_RADIUS = 30,
    SIGHT_MIDDLE = SIGHT_MAX_RADIUS + 1,
    SIGHT_SIDE = 2 * SIGHT_MIDDLE + 1,
    SIGHT_ROWS = SIGHT_SIDE + 3 // with empty ones, so that rows can be read two at a time
};

// The zero value sees nothing.
typedef struct Sight {
    Cell origin;
    int radius;
    int bottom; // sight_compute sees nothing outside these rows, counted from the origin's
    int top;
    uint64_t rows[SIGHT_ROWS]; // the origin is bit SIGHT_MIDDLE of row SIGHT_MIDDLE
} Sight;

// The radius is Euclidean, and a cell exactly at it is seen. From rock nothing is seen.
bool sight_compute(Sight *sight, const Grid *grid, Cell origin, int radius);

// The two halves of sight_compute. `opaque` may be NULL. Its cells are seen, but not seen through
// unless they are the origin.
bool sight_compute_floor(Sight *sight, const Grid *grid, const Bitplane *opaque, Cell origin,
                         int radius);
void sight_show_rock(Sight *sight, const Grid *grid);

// Whether sight_compute_floor at its widest would show one cell from the other. It walks one line.
bool sight_joins(const Grid *grid, const Bitplane *opaque, Cell from, Cell to);

bool sight_check_radius(int radius);

// The columns within the radius, for each distance of a row from the origin's up to SIGHT_MIDDLE.
const uint64_t *sight_disc(int radius);

bool sight_sees(const Sight *sight, Cell cell);

// The cell that a bit of `rows` stands for.
static inline Cell sight_cell(const Sight *sight, int row, int column) {
    return (Cell){sight->origin.x + column - SIGHT_MIDDLE, sight->origin.y + row - SIGHT_MIDDLE};
}
