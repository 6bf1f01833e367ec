#include "core/world/grid.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/base/error.h"

enum { MARK_PASSAGE = 1, MARK_CLEAR = 2, MARK_HIDDEN = 4 };

bool grid_init(Grid *grid, int64_t width, int64_t height) {
    *grid = (Grid){0};
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE) {
        return FAIL("a map of %" PRId64 " by %" PRId64 " is refused: each side must be 1 to %d",
                    width, height, GRID_MAX_SIDE);
    }
    grid->width = (int)width;
    grid->height = (int)height;
    size_t area = (size_t)grid_area(grid);
    grid->rooms = calloc(area, sizeof *grid->rooms);
    grid->exits = calloc(area, sizeof *grid->exits);
    grid->marks = calloc(area, sizeof *grid->marks);
    grid->entrances = calloc(area, sizeof *grid->entrances);
    grid->clear_sides = calloc(area, sizeof *grid->clear_sides);
    grid->encoded = calloc(1, sizeof *grid->encoded);
    bool allocated = grid->rooms && grid->exits && grid->marks && grid->entrances &&
                     grid->clear_sides && grid->encoded &&
                     bitplane_init(&grid->wall_north, grid->width, grid->height) &&
                     bitplane_init(&grid->wall_east, grid->width, grid->height) &&
                     bitplane_init(&grid->clear_north, grid->width, grid->height) &&
                     bitplane_init(&grid->clear_east, grid->width, grid->height) &&
                     bitplane_init(&grid->rock, grid->width, grid->height);
    if (!allocated) {
        grid_free(grid);
        return FAIL_NO_MEMORY();
    }
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            bitplane_set(&grid->rock, x, y, true);
        }
    }
    return true;
}

void grid_free(Grid *grid) {
    free(grid->rooms);
    free(grid->exits);
    free(grid->marks);
    free(grid->entrances);
    bitplane_free(&grid->clear_north);
    bitplane_free(&grid->clear_east);
    free(grid->clear_sides);
    bitplane_free(&grid->wall_north);
    bitplane_free(&grid->wall_east);
    bitplane_free(&grid->rock);
    if (grid->encoded) {
        writer_free(grid->encoded);
        free(grid->encoded);
    }
    *grid = (Grid){0};
}

void grid_copy(Grid *grid, const Grid *from) {
    size_t area = (size_t)grid_area(from);
    memcpy(grid->rooms, from->rooms, area * sizeof *grid->rooms);
    memcpy(grid->exits, from->exits, area * sizeof *grid->exits);
    memcpy(grid->marks, from->marks, area * sizeof *grid->marks);
    memcpy(grid->entrances, from->entrances, area * sizeof *grid->entrances);
    memcpy(grid->clear_sides, from->clear_sides, area * sizeof *grid->clear_sides);
    bitplane_copy(&grid->clear_north, &from->clear_north);
    bitplane_copy(&grid->clear_east, &from->clear_east);
    bitplane_copy(&grid->wall_north, &from->wall_north);
    bitplane_copy(&grid->wall_east, &from->wall_east);
    bitplane_copy(&grid->rock, &from->rock);
    grid->encoded->size = 0;
}

CellBox grid_clip(const Grid *grid, CellBox box) {
    box.low.x = box.low.x < 0 ? 0 : box.low.x;
    box.low.y = box.low.y < 0 ? 0 : box.low.y;
    box.high.x = box.high.x < grid->width ? box.high.x : grid->width - 1;
    box.high.y = box.high.y < grid->height ? box.high.y : grid->height - 1;
    return box;
}

// Brings one directed edge into line with the rooms. Returns whether it lets light out.
static bool refresh_exit(Grid *grid, Cell from, Direction direction) {
    int index = grid_index(grid, from);
    uint16_t here = grid->rooms[index];
    uint16_t there = grid_room(grid, cell_step(from, direction));
    uint8_t *mark = &grid->marks[index][direction];
    if (here == ROCK || there == ROCK) {
        *mark = 0;
    }
    if (*mark & MARK_PASSAGE) {
        return *mark & MARK_CLEAR;
    }
    bool open = here != ROCK && here == there;
    grid->exits[index][direction] = open ? EVERYONE : 0;
    return open;
}

// Copies the exit from `from` to the entrances of the cell that it leads to.
static void refresh_entrance(Grid *grid, Cell from, Direction direction) {
    uint8_t who = grid->exits[grid_index(grid, from)][direction];
    uint8_t *entrances = &grid->entrances[grid_index(grid, cell_step(from, direction))];
    unsigned for_everyone = 1U << direction_opposite(direction);
    unsigned for_some = for_everyone << DIRECTION_COUNT;
    *entrances &= (uint8_t) ~(for_everyone | for_some);
    if (who != 0) {
        *entrances |= (uint8_t)(who == EVERYONE ? for_everyone : for_some);
    }
}

static void set_clear_side(Grid *grid, Cell cell, Direction side, bool clear) {
    uint8_t *sides = &grid->clear_sides[grid_index(grid, cell)];
    *sides = (uint8_t)((*sides & ~(1U << side)) | (unsigned)clear << side);
}

static void refresh_edge(Grid *grid, Cell from, Direction direction) {
    Cell to = cell_step(from, direction);
    if (!grid_contains(grid, to)) {
        return;
    }
    bool clear_out = refresh_exit(grid, from, direction);
    bool clear_back = refresh_exit(grid, to, direction_opposite(direction));
    bool clear = clear_out && clear_back;
    refresh_entrance(grid, from, direction);
    refresh_entrance(grid, to, direction_opposite(direction));
    set_clear_side(grid, from, direction, clear);
    set_clear_side(grid, to, direction_opposite(direction), clear);

    Cell owner = direction == NORTH || direction == EAST ? from : to;
    if (direction == NORTH || direction == SOUTH) {
        bitplane_set(&grid->clear_north, owner.x, owner.y, clear);
        bitplane_set(&grid->wall_north, owner.x, owner.y, grid_shows_thin_wall(grid, owner, NORTH));
    } else {
        bitplane_set(&grid->clear_east, owner.x, owner.y, clear);
        bitplane_set(&grid->wall_east, owner.x, owner.y, grid_shows_thin_wall(grid, owner, EAST));
    }
}

bool grid_set_room(Grid *grid, Cell cell, uint16_t room) {
    if (!grid_contains(grid, cell)) {
        return FAIL("cell (%d, %d) is off the map", cell.x, cell.y);
    }
    grid->encoded->size = 0;
    grid->rooms[grid_index(grid, cell)] = room;
    bitplane_set(&grid->rock, cell.x, cell.y, room == ROCK);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        refresh_edge(grid, cell, direction);
    }
    return true;
}

bool grid_set_passage(Grid *grid, Cell from, Direction direction, const Passage *passage) {
    Cell to = cell_step(from, direction);
    if (grid_room(grid, from) == ROCK || grid_room(grid, to) == ROCK) {
        return FAIL("a passage from (%d, %d) to (%d, %d) needs floor at both ends", from.x, from.y,
                    to.x, to.y);
    }
    int index = grid_index(grid, from);
    uint8_t mark = 0;
    if (passage) {
        mark = MARK_PASSAGE;
        mark |= passage->clear ? MARK_CLEAR : 0;
        mark |= passage->hidden ? MARK_HIDDEN : 0;
        grid->exits[index][direction] = passage->who;
    }
    grid->encoded->size = 0;
    grid->marks[index][direction] = mark;
    refresh_edge(grid, from, direction);
    return true;
}

bool grid_passage(const Grid *grid, Cell from, Direction direction, Passage *passage) {
    if (!grid_contains(grid, from)) {
        return false;
    }
    int index = grid_index(grid, from);
    uint8_t mark = grid->marks[index][direction];
    *passage = (Passage){grid->exits[index][direction], mark & MARK_CLEAR, mark & MARK_HIDDEN};
    return mark & MARK_PASSAGE;
}

bool grid_shows_thin_wall(const Grid *grid, Cell from, Direction direction) {
    uint16_t here = grid_room(grid, from);
    uint16_t there = grid_room(grid, cell_step(from, direction));
    if (here == ROCK || there == ROCK) {
        return false;
    }
    Passage passage;
    return grid_passage(grid, from, direction, &passage) ? passage.hidden : here != there;
}
