#include "core/world/regions.h"

#include <stdlib.h>

#include "core/base/error.h"

static void label_region(Regions *regions, const World *world, Traveller traveller, int *pending) {
    const Grid *grid = &world->grid;
    const uint8_t *obstacles = traveller_obstacles(traveller, world);
    regions->labels[pending[0]] = ++regions->count;
    for (int pending_count = 1; pending_count > 0;) {
        int index = pending[--pending_count];
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            int neighbour = index + grid_stride(grid, direction);
            bool joined = (grid->exits[index][direction] & traveller.who) &&
                          (grid->exits[neighbour][direction_opposite(direction)] & traveller.who);
            if (joined && !regions->labels[neighbour] &&
                traveller_passes(traveller, world, obstacles, neighbour)) {
                regions->labels[neighbour] = regions->count;
                pending[pending_count++] = neighbour;
            }
        }
    }
}

bool regions_find(Regions *regions, const World *world, Traveller traveller) {
    const Grid *grid = &world->grid;
    int area = grid_area(grid);
    regions_free(regions);
    int *labels = calloc((size_t)area, sizeof *labels);
    int *pending = calloc((size_t)area, sizeof *pending);
    if (!labels || !pending) {
        free(labels);
        free(pending);
        return FAIL_NO_MEMORY();
    }
    regions->width = grid->width;
    regions->height = grid->height;
    regions->labels = labels;

    const uint8_t *obstacles = traveller_obstacles(traveller, world);
    for (int index = 0; index < area; index++) {
        if (grid->rooms[index] != ROCK && !labels[index] &&
            traveller_passes(traveller, world, obstacles, index)) {
            pending[0] = index;
            label_region(regions, world, traveller, pending);
        }
    }
    free(pending);
    return true;
}

void regions_free(Regions *regions) {
    free(regions->labels);
    *regions = (Regions){0};
}

int regions_label(const Regions *regions, Cell cell) {
    bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < regions->width && cell.y < regions->height;
    return inside ? regions->labels[cell.y * regions->width + cell.x] : 0;
}

bool world_is_frontier(const World *world, Traveller traveller, Cell cell) {
    if (!world_has_seen(world, cell)) {
        return false;
    }
    const uint8_t *exits = world->grid.exits[grid_index(&world->grid, cell)];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if ((exits[direction] & traveller.who) &&
            !world_has_seen(world, cell_step(cell, direction))) {
            return true;
        }
    }
    return false;
}
