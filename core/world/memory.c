#include "core/world/memory.h"

#include <stdlib.h>

#include "core/base/error.h"
#include "core/world/ground.h"

static bool allocate(World *world) {
    const Grid *grid = &world->grid;
    Memory *memory = calloc(1, sizeof *memory);
    if (!memory) {
        return FAIL_NO_MEMORY();
    }
    memory->elements = calloc((size_t)grid_area(grid), sizeof *memory->elements);
    memory->obstacles = calloc((size_t)grid_area(grid), sizeof *memory->obstacles);
    if (!memory->elements || !memory->obstacles ||
        !bitplane_init(&memory->wall_north, grid->width, grid->height) ||
        !bitplane_init(&memory->wall_east, grid->width, grid->height)) {
        memory_free(memory);
        return FAIL_NO_MEMORY();
    }
    world->memory = memory;
    return true;
}

void memory_free(Memory *memory) {
    if (memory) {
        free(memory->elements);
        free(memory->obstacles);
        bitplane_free(&memory->wall_north);
        bitplane_free(&memory->wall_east);
        free(memory);
    }
}

// Nearly every cell is as remembered, so cells are compared a word of obstacle bytes at a time.
enum { BLOCK = sizeof(uint64_t) };

static bool block_is_current(const World *world, const uint8_t *obstacles, int index) {
    static const ElementMask bare[BLOCK];
    const Memory *memory = world->memory;
    const ElementMask *masks = world->ground ? &world->ground->masks[index] : bare;
    uint64_t actual;
    uint64_t recalled;
    memcpy(&actual, &obstacles[index], BLOCK);
    memcpy(&recalled, &memory->obstacles[index], BLOCK);
    return (actual & UINT64_MAX / UINT8_MAX * memory->recalled_bits) == recalled &&
           memcmp(masks, &memory->elements[index], sizeof bare) == 0;
}

// `columns` has a bit for each cell from the index `start` on. Returns those that have changed.
static uint64_t stale_among(const World *world, int start, uint64_t columns) {
    const Memory *memory = world->memory;
    const uint8_t *obstacles = entities_obstacles(world->entities);
    int last_block = grid_area(&world->grid) - BLOCK;
    uint64_t stale = 0;
    while (columns) {
        int first = __builtin_ctzll(columns);
        uint64_t block = columns & lowest_bits(BLOCK) << first;
        columns ^= block;
        if (start + first <= last_block && block_is_current(world, obstacles, start + first)) {
            continue;
        }
        for (; block; block &= block - 1) {
            int index = start + __builtin_ctzll(block);
            bool differs = memory->elements[index] != ground_mask(world, index) ||
                           memory->obstacles[index] != (obstacles[index] & memory->recalled_bits);
            stale |= (uint64_t)differs << (index - start);
        }
    }
    return stale;
}

uint64_t memory_stale_cells(const World *world, Cell first) {
    uint64_t seen = bitplane_row(&world->seen, first.x, first.y);
    return stale_among(world, grid_index(&world->grid, first), seen);
}

// `columns` has a bit for each cell from `first` eastward.
static void note_contents(World *world, Cell first, uint64_t columns) {
    Memory *memory = world->memory;
    int start = grid_index(&world->grid, first);
    for (uint64_t stale = stale_among(world, start, columns); stale; stale &= stale - 1) {
        int index = start + __builtin_ctzll(stale);
        memory->elements[index] = ground_mask(world, index);
        memory->obstacles[index] =
            entities_obstacles(world->entities)[index] & memory->recalled_bits;
    }
}

static void note_all_seen(World *world) {
    const Grid *grid = &world->grid;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += 64) {
            note_contents(world, (Cell){x, y}, bitplane_row(&world->seen, x, y));
        }
    }
    bitplane_copy(&world->memory->wall_north, &grid->wall_north);
    bitplane_copy(&world->memory->wall_east, &grid->wall_east);
}

bool memory_ensure(World *world, uint8_t recalled_bits) {
    if (!world->memory) {
        if (!allocate(world)) {
            return false;
        }
        world->memory->recalled_bits = recalled_bits;
        note_all_seen(world);
    }
    Memory *memory = world->memory;
    if (memory->recalled_bits & ~recalled_bits) {
        for (int index = 0; index < grid_area(&world->grid); index++) {
            memory->obstacles[index] &= recalled_bits;
        }
    }
    memory->recalled_bits = recalled_bits;
    return true;
}

bool memory_copy(World *world, const World *from) {
    const Memory *original = from->memory;
    if (!original) {
        return true;
    }
    if (!allocate(world)) {
        return false;
    }
    Memory *memory = world->memory;
    size_t area = (size_t)grid_area(&world->grid);
    memory->recalled_bits = original->recalled_bits;
    memcpy(memory->elements, original->elements, area * sizeof *memory->elements);
    memcpy(memory->obstacles, original->obstacles, area * sizeof *memory->obstacles);
    bitplane_copy(&memory->wall_north, &original->wall_north);
    bitplane_copy(&memory->wall_east, &original->wall_east);
    return true;
}

static void note_walls(Bitplane *recalled, const Bitplane *walls, Cell first, uint64_t columns) {
    Band band = bitplane_band(recalled, first.x, first.y);
    band_flip_row(band, 0, (band_row(band, 0) ^ bitplane_row(walls, first.x, first.y)) & columns);
}

void memory_note_light(World *world) {
    const Sight *light = &world->light;
    Memory *memory = world->memory;
    for (int row = SIGHT_MIDDLE + light->bottom; row <= SIGHT_MIDDLE + light->top; row++) {
        Cell first = sight_cell(light, row, 0);
        uint64_t shown = light->rows[row];
        note_contents(world, first, shown);
        note_walls(&memory->wall_east, &world->grid.wall_east, first, shown | shown >> 1);
        note_walls(&memory->wall_north, &world->grid.wall_north, first, shown);
        note_walls(&memory->wall_north, &world->grid.wall_north, cell_step(first, SOUTH), shown);
    }
}

static void see_all_round(World *world, Cell cell) {
    CellBox box = grid_clip(&world->grid, cell_box_grown((CellBox){cell, cell}, 1));
    for (int y = box.low.y; y <= box.high.y; y++) {
        band_add_row(bitplane_band(&world->seen, box.low.x, y), 0,
                     lowest_bits(box.high.x - box.low.x + 1));
    }
}

bool world_reveal(World *world) {
    if (!world->memory && !memory_ensure(world, UINT8_MAX)) {
        return false;
    }
    const Grid *grid = &world->grid;
    for (int index = 0; index < grid_area(grid); index++) {
        if (grid->rooms[index] != ROCK) {
            see_all_round(world, grid_cell(grid, index));
        }
    }
    note_all_seen(world);
    return true;
}

ElementMask world_recalled_elements(const World *world, Cell cell) {
    if (!world_has_seen(world, cell)) {
        return 0;
    }
    int index = grid_index(&world->grid, cell);
    return world->memory ? world->memory->elements[index] : ground_mask(world, index);
}

int world_next_recalled(const World *world, ElementMask mask, int index) {
    int area = grid_area(&world->grid);
    if (!world->memory && !world->ground) {
        return area;
    }
    const ElementMask *masks = world->memory ? world->memory->elements : world->ground->masks;
    for (; index < area; index++) {
        if ((masks[index] & mask) && world_has_seen(world, grid_cell(&world->grid, index))) {
            return index;
        }
    }
    return area;
}

bool world_recalls_thin_wall(const World *world, Cell cell, Direction direction) {
    Cell beyond = cell_step(cell, direction);
    if (!world_has_seen(world, cell) && !world_has_seen(world, beyond)) {
        return false;
    }
    const Memory *memory = world->memory;
    const Bitplane *north = memory ? &memory->wall_north : &world->grid.wall_north;
    const Bitplane *east = memory ? &memory->wall_east : &world->grid.wall_east;
    Cell owner = direction == NORTH || direction == EAST ? cell : beyond;
    return bitplane_get(direction == NORTH || direction == SOUTH ? north : east, owner.x, owner.y);
}
