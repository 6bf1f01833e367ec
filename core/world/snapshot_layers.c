// Lists of places give each as its distance on from the last, starting from -1, and end with 0.
#include "core/world/snapshot_layers.h"

#include "core/world/ground.h"
#include "core/world/memory.h"

enum { OPAQUE = 1, STIRS = 2, ELEMENT_FLAGS = 3 };
enum { BESIDE = 1, CHAINS = 2, KEEPS = 4, SPENDS = 8, REPORTED = 16, REACTION_FLAGS = 31 };

bool world_has_layers(const World *world) {
    return world->chemistry.element_count > 0 || world->memory || ground_present(world) ||
           entities_first_glowing(world->entities).slot;
}

static void write_place(Writer *writer, int *last, int place) {
    write_unsigned(writer, (uint64_t)(place - *last));
    *last = place;
}

// Moves `place` on, keeping it below `end`. False at the end of the list, or on failure.
static bool read_place(Reader *reader, int *place, int end) {
    int distance = (int)read_unsigned(reader, (uint64_t)(end - 1 - *place));
    *place += distance;
    return distance > 0;
}

static uint8_t read_small(Reader *reader, int most) {
    return (uint8_t)read_unsigned(reader, (uint64_t)most);
}

static void write_element(Writer *writer, const Element *element) {
    write_unsigned(writer, element->spread);
    write_unsigned(writer, element->settles);
    write_unsigned(writer, element->fade);
    write_unsigned(writer, element->blocks);
    write_unsigned(writer, element->glow);
    write_unsigned(writer, element->opaque * OPAQUE | element->stirs * STIRS);
}

static void read_element(Reader *reader, Element *element) {
    element->spread = read_small(reader, FULL_SPREAD);
    element->settles = read_small(reader, UINT8_MAX);
    element->fade = read_small(reader, UINT8_MAX);
    element->blocks = read_small(reader, UINT8_MAX);
    element->glow = read_small(reader, SIGHT_MAX_RADIUS);
    unsigned flags = read_small(reader, ELEMENT_FLAGS);
    element->opaque = flags & OPAQUE;
    element->stirs = flags & STIRS;
}

static void write_reaction(Writer *writer, const Reaction *reaction) {
    write_unsigned(writer, reaction->agent);
    write_unsigned(writer, reaction->target);
    write_unsigned(writer, reaction->beside * BESIDE | reaction->chains * CHAINS |
                               reaction->keeps_target * KEEPS | reaction->spends_agent * SPENDS |
                               reaction->is_reported * REPORTED);
    write_unsigned(writer, reaction->product_count);
    for (int i = 0; i < reaction->product_count; i++) {
        write_unsigned(writer, reaction->products[i].element);
        write_unsigned(writer, reaction->products[i].amount);
    }
}

static void read_reaction(Reader *reader, Reaction *reaction, int last_element) {
    reaction->agent = read_small(reader, last_element);
    reaction->target = read_small(reader, last_element);
    unsigned flags = read_small(reader, REACTION_FLAGS);
    reaction->beside = flags & BESIDE;
    reaction->chains = flags & CHAINS;
    reaction->keeps_target = flags & KEEPS;
    reaction->spends_agent = flags & SPENDS;
    reaction->is_reported = flags & REPORTED;
    reaction->product_count = read_small(reader, PRODUCTS_MAX);
    for (int i = 0; i < reaction->product_count; i++) {
        reaction->products[i].element = read_small(reader, last_element);
        reaction->products[i].amount = read_small(reader, UINT8_MAX);
    }
}

static void write_chemistry(Writer *writer, const Chemistry *chemistry) {
    write_unsigned(writer, (uint64_t)chemistry->element_count);
    for (int i = 0; i < chemistry->element_count; i++) {
        write_element(writer, &chemistry->elements[i]);
    }
    write_unsigned(writer, (uint64_t)chemistry->reaction_count);
    for (int i = 0; i < chemistry->reaction_count; i++) {
        write_reaction(writer, &chemistry->reactions[i]);
    }
}

static void read_chemistry(Reader *reader, Chemistry *chemistry) {
    int count = read_small(reader, ELEMENTS_MAX);
    chemistry->element_count = count;
    for (int i = 0; i < count; i++) {
        read_element(reader, &chemistry->elements[i]);
    }
    chemistry->reaction_count = (int)read_unsigned(reader, count > 0 ? REACTIONS_MAX : 0);
    for (int i = 0; i < chemistry->reaction_count; i++) {
        read_reaction(reader, &chemistry->reactions[i], count - 1);
    }
}

// A list of runs of cells that hold the element: (first cell, length, a byte for each).
static void write_runs(Writer *writer, const Ground *ground, int element) {
    const int *cells = ground->listed;
    int count = cell_set_list(&ground->holders[element], ground->listed);
    int last = -1;
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && cells[end] - cells[start] == end - start) {
            end++;
        }
        write_place(writer, &last, cells[start]);
        write_unsigned(writer, (uint64_t)(end - start));
        write_bytes(writer, &ground->amounts[element][cells[start]], (size_t)(end - start));
        last = cells[end - 1];
    }
    write_unsigned(writer, 0);
}

static bool read_runs(Reader *reader, World *world, int element) {
    int area = grid_area(&world->grid);
    for (int index = -1; read_place(reader, &index, area);) {
        int length = (int)read_unsigned(reader, (uint64_t)(area - index));
        const uint8_t *amounts = read_bytes(reader, (size_t)length);
        if (!amounts || length == 0) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (world->grid.rooms[index + i] == ROCK) {
                return false;
            }
            ground_put(world, index + i, element, amounts[i]);
        }
        index += length - 1;
    }
    return true;
}

// The mask of the elements that lie anywhere, then the runs of each.
static void write_amounts(Writer *writer, const World *world) {
    ElementMask present = ground_present(world);
    write_unsigned(writer, present);
    for (; present; present &= present - 1) {
        write_runs(writer, world->ground, __builtin_ctz(present));
    }
}

static bool read_amounts(Reader *reader, World *world) {
    ElementMask present = (ElementMask)read_unsigned(reader, UINT32_MAX);
    for (; present; present &= present - 1) {
        if (!ground_ensure(world) || !read_runs(reader, world, __builtin_ctz(present))) {
            return false;
        }
    }
    return true;
}

// (radius, generation) for each glowing entity by age, then 0.
static void write_glows(Writer *writer, const Entities *entities) {
    EntityId id = entities_first_glowing(entities);
    for (; id.slot; id = entities_next_glowing(entities, id)) {
        write_unsigned(writer, entities_glow(entities, id));
        write_unsigned(writer, id.generation);
    }
    write_unsigned(writer, 0);
}

// Insists on the order of age, in which each is quick to add.
static bool read_glows(Reader *reader, Entities *entities) {
    uint32_t last = 0;
    for (uint8_t radius = read_small(reader, SIGHT_MAX_RADIUS); radius > 0;
         radius = read_small(reader, SIGHT_MAX_RADIUS)) {
        uint32_t generation = (uint32_t)read_unsigned(reader, UINT32_MAX);
        if (generation <= last ||
            !entities_set_glow(entities, entities_find_restored(entities, generation), radius)) {
            return false;
        }
        last = generation;
    }
    return true;
}

// A list of the seen cells that are not as remembered: (cell, elements, obstacles).
static void write_stale_cells(Writer *writer, const World *world) {
    const Grid *grid = &world->grid;
    int last = -1;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += 64) {
            uint64_t stale = memory_stale_cells(world, (Cell){x, y});
            for (; stale; stale &= stale - 1) {
                int index = grid_index(grid, (Cell){x + __builtin_ctzll(stale), y});
                write_place(writer, &last, index);
                write_unsigned(writer, world->memory->elements[index]);
                write_unsigned(writer, world->memory->obstacles[index]);
            }
        }
    }
    write_unsigned(writer, 0);
}

static bool read_stale_cells(Reader *reader, World *world) {
    Memory *memory = world->memory;
    for (int index = -1; read_place(reader, &index, grid_area(&world->grid));) {
        memory->elements[index] = (ElementMask)read_unsigned(reader, UINT32_MAX);
        memory->obstacles[index] = read_small(reader, UINT8_MAX);
        if (!world_has_seen(world, grid_cell(&world->grid, index)) ||
            (memory->obstacles[index] & ~memory->recalled_bits)) {
            return false;
        }
    }
    return true;
}

// A list of the cells whose edge on that side is known, and is not as remembered.
static void write_stale_walls(Writer *writer, const World *world, Direction side) {
    const Grid *grid = &world->grid;
    const Bitplane *walls = side == NORTH ? &grid->wall_north : &grid->wall_east;
    const Memory *memory = world->memory;
    const Bitplane *recalled = side == NORTH ? &memory->wall_north : &memory->wall_east;
    int last = -1;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += 64) {
            uint64_t stale = bitplane_row(walls, x, y) ^ bitplane_row(recalled, x, y);
            for (; stale; stale &= stale - 1) {
                Cell cell = {x + __builtin_ctzll(stale), y};
                if (world_has_seen(world, cell) || world_has_seen(world, cell_step(cell, side))) {
                    write_place(writer, &last, grid_index(grid, cell));
                }
            }
        }
    }
    write_unsigned(writer, 0);
}

static bool read_stale_walls(Reader *reader, World *world, Direction side) {
    const Grid *grid = &world->grid;
    Bitplane *recalled = side == NORTH ? &world->memory->wall_north : &world->memory->wall_east;
    for (int index = -1; read_place(reader, &index, grid_area(grid));) {
        Cell cell = grid_cell(grid, index);
        if (!grid_contains(grid, cell_step(cell, side))) {
            return false;
        }
        band_flip_row(bitplane_band(recalled, cell.x, cell.y), 0, 1);
    }
    return true;
}

// Whether there is a memory. If so, its obstacle bits and where it differs from the truth.
static void write_memory(Writer *writer, const World *world) {
    write_unsigned(writer, world->memory != NULL);
    if (world->memory) {
        write_unsigned(writer, world->memory->recalled_bits);
        write_stale_cells(writer, world);
        write_stale_walls(writer, world, NORTH);
        write_stale_walls(writer, world, EAST);
    }
}

static bool read_memory(Reader *reader, World *world) {
    if (!read_small(reader, 1)) {
        return true;
    }
    return memory_ensure(world, read_small(reader, UINT8_MAX)) && read_stale_cells(reader, world) &&
           read_stale_walls(reader, world, NORTH) && read_stale_walls(reader, world, EAST);
}

void snapshot_write_layers(Writer *writer, const World *world) {
    write_chemistry(writer, &world->chemistry);
    write_amounts(writer, world);
    write_glows(writer, world->entities);
    write_memory(writer, world);
}

bool snapshot_read_layers(Reader *reader, World *world) {
    read_chemistry(reader, &world->chemistry);
    return read_amounts(reader, world) && read_glows(reader, world->entities) &&
           read_memory(reader, world);
}
