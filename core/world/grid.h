// Tile storage: each cell's room, and what may cross each directed edge.
//
// An edge inside a room is open to everything. An edge between rooms is a thin wall.
// A passage overrides either. An edge that touches rock or the border is always closed.
#pragma once

#include <stdint.h>

#include "core/base/bytes.h"
#include "core/world/bitplane.h"
#include "core/world/cell.h"

enum { GRID_MAX_SIDE = 2048, GRID_MAX_ROOM = UINT16_MAX, ROCK = 0, EVERYONE = UINT8_MAX };
enum { ALL_SIDES = (1 << DIRECTION_COUNT) - 1 };

typedef struct Passage {
    uint8_t who; // a bit for each sort of traveller that may pass; the game names them
    bool clear;  // light passes, if the opposite edge agrees
    bool hidden; // drawn as a thin wall
} Passage;

// Flat arrays, indexed by grid_index. Read freely; change only through these functions.
typedef struct Grid {
    int width;
    int height;
    uint16_t *rooms;
    uint8_t (*exits)[DIRECTION_COUNT]; // who may leave the cell that way
    uint8_t (*marks)[DIRECTION_COUNT]; // what a passage says besides `who`
    // The exits as their far ends see them, for searches: a bit for each side from which everyone
    // may enter the cell, and above those a bit for each side from which only some may.
    uint8_t *entrances;
    // Light across each cell's north and east edges.
    Bitplane clear_north;
    Bitplane clear_east;
    uint8_t *clear_sides; // the same, as a bit for each side of each cell
    // Where a thin wall shows on each cell's north and east edges.
    Bitplane wall_north;
    Bitplane wall_east;
    Bitplane rock;
    Writer *encoded; // the snapshot keeps its bytes for the grid here; any change empties it
} Grid;

// All rock. On failure there is nothing to free.
bool grid_init(Grid *grid, int64_t width, int64_t height);
void grid_free(Grid *grid);

// Between grids of one size.
void grid_copy(Grid *grid, const Grid *from);

static inline bool grid_contains(const Grid *grid, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

static inline int grid_area(const Grid *grid) {
    return grid->width * grid->height;
}

static inline int grid_index(const Grid *grid, Cell cell) {
    return cell.y * grid->width + cell.x;
}

static inline Cell grid_cell(const Grid *grid, int index) {
    return (Cell){index % grid->width, index / grid->width};
}

// What to add to an index to step that way.
static inline int grid_stride(const Grid *grid, Direction direction) {
    return grid_index(grid, cell_step((Cell){0, 0}, direction));
}

// The neighbour on that side if it is one of `sides`, and otherwise the cell itself.
static inline int grid_across(const Grid *grid, int index, unsigned sides, Direction side) {
    return index + (grid_stride(grid, side) & -(int)((sides >> side) & 1));
}

// Off the map is rock.
static inline uint16_t grid_room(const Grid *grid, Cell cell) {
    return grid_contains(grid, cell) ? grid->rooms[grid_index(grid, cell)] : ROCK;
}

// A bit for each side from which `who` may step into the cell.
static inline unsigned grid_entrances(const Grid *grid, int index, uint8_t who) {
    unsigned sides = who ? grid->entrances[index] & ALL_SIDES : 0;
    for (unsigned some = grid->entrances[index] >> DIRECTION_COUNT; some; some &= some - 1) {
        Direction side = (Direction)__builtin_ctz(some);
        if (grid->exits[index + grid_stride(grid, side)][direction_opposite(side)] & who) {
            sides |= 1U << side;
        }
    }
    return sides;
}

// The part of `box` that is on the map. It may be empty, with low past high.
CellBox grid_clip(const Grid *grid, CellBox box);

// Turning a cell to rock removes the passages into and out of it.
bool grid_set_room(Grid *grid, Cell cell, uint16_t room);

// Both ends must be floor. NULL removes the passage.
bool grid_set_passage(Grid *grid, Cell from, Direction direction, const Passage *passage);

// False when no passage is placed there.
bool grid_passage(const Grid *grid, Cell from, Direction direction, Passage *passage);

// Whether a thin wall shows between two floor cells.
bool grid_shows_thin_wall(const Grid *grid, Cell from, Direction direction);
