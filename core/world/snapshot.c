#include "core/world/snapshot.h"

#include "core/base/error.h"
#include "core/world/snapshot_layers.h"

enum { PASSAGE_CLEAR = 1, PASSAGE_HIDDEN = 2 };

// No map is this wide. It comes first when the layers follow the entities.
enum { HAS_LAYERS = 0 };

// Runs of (length, room).
static void write_rooms(Writer *writer, const Grid *grid) {
    int area = grid_area(grid);
    for (int start = 0, end = 0; start < area; start = end) {
        while (end < area && grid->rooms[end] == grid->rooms[start]) {
            end++;
        }
        write_unsigned(writer, (uint64_t)(end - start));
        write_unsigned(writer, grid->rooms[start]);
    }
}

static bool read_rooms(Reader *reader, Grid *grid) {
    int area = grid_area(grid);
    for (int index = 0; index < area;) {
        int end = index + (int)read_unsigned(reader, (uint64_t)(area - index));
        uint16_t room = (uint16_t)read_unsigned(reader, GRID_MAX_ROOM);
        if (end == index) {
            return false;
        }
        for (; room != ROCK && index < end; index++) {
            grid_set_room(grid, grid_cell(grid, index), room);
        }
        index = end;
    }
    return true;
}

// (cell + 1, direction, who, flags) for each, then 0.
static void write_passages(Writer *writer, const Grid *grid) {
    for (int index = 0; index < grid_area(grid); index++) {
        const uint8_t *marks = grid->marks[index];
        if (!(marks[NORTH] | marks[EAST] | marks[SOUTH] | marks[WEST])) {
            continue;
        }
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Passage passage;
            if (grid_passage(grid, grid_cell(grid, index), direction, &passage)) {
                write_unsigned(writer, (uint64_t)index + 1);
                write_unsigned(writer, direction);
                write_unsigned(writer, passage.who);
                write_unsigned(writer, (passage.clear ? PASSAGE_CLEAR : 0U) |
                                           (passage.hidden ? PASSAGE_HIDDEN : 0U));
            }
        }
    }
    write_unsigned(writer, 0);
}

// Reads a cell's index + 1. The 0 that ends a list gives NO_TILE.
static int read_tile(Reader *reader, const Grid *grid) {
    return (int)read_unsigned(reader, (uint64_t)grid_area(grid)) - 1;
}

static bool read_passages(Reader *reader, Grid *grid) {
    for (int index = read_tile(reader, grid); index != NO_TILE; index = read_tile(reader, grid)) {
        Direction direction = (Direction)read_unsigned(reader, DIRECTION_COUNT - 1);
        uint8_t who = (uint8_t)read_unsigned(reader, UINT8_MAX);
        uint64_t flags = read_unsigned(reader, PASSAGE_CLEAR | PASSAGE_HIDDEN);
        Passage passage = {who, flags & PASSAGE_CLEAR, flags & PASSAGE_HIDDEN};
        if (!grid_set_passage(grid, grid_cell(grid, index), direction, &passage)) {
            return false;
        }
    }
    return true;
}

// The seen cells, 64 to a number; then the light's origin, radius and rows.
static void write_light(Writer *writer, const World *world) {
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x += 64) {
            write_unsigned(writer, bitplane_row(&world->seen, x, y));
        }
    }
    write_unsigned(writer, (uint64_t)grid_index(&world->grid, world->light.origin));
    write_unsigned(writer, (uint64_t)world->light.radius);
    for (int row = 0; row < SIGHT_SIDE; row++) {
        write_unsigned(writer, world->light.rows[row]);
    }
}

static void read_light(Reader *reader, World *world) {
    const Grid *grid = &world->grid;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += 64) {
            uint64_t on_map = lowest_bits(grid->width - x);
            band_add_row(bitplane_band(&world->seen, x, y), 0, read_unsigned(reader, on_map));
        }
    }
    world->light.origin =
        grid_cell(grid, (int)read_unsigned(reader, (uint64_t)grid_area(grid) - 1));
    world->light.radius = (int)read_unsigned(reader, SIGHT_MAX_RADIUS);
    for (int row = 0; row < SIGHT_SIDE; row++) {
        world->light.rows[row] = read_unsigned(reader, UINT64_MAX);
    }
}

// The count; (generation, blocks) for each by age; the newest generation; then
// (cell + 1, generation) for each resident of each tile in order, and 0.
static void write_entities(Writer *writer, const World *world) {
    const Entities *entities = world->entities;
    write_unsigned(writer, (uint64_t)entities_count(entities));
    EntityId id = entities_oldest(entities);
    for (; id.slot; id = entities_next_younger(entities, id)) {
        write_unsigned(writer, id.generation);
        write_unsigned(writer, entities_blocks(entities, id));
    }
    write_unsigned(writer, entities_generation(entities));

    // A tile's turn comes with its first resident, which spares a walk over the map.
    EntityId first = entities_oldest(entities);
    for (; first.slot; first = entities_next_younger(entities, first)) {
        int tile = entities_tile(entities, first);
        if (tile == NO_TILE || entities_first_on(entities, tile).slot != first.slot) {
            continue;
        }
        for (id = first; id.slot; id = entities_next_on_tile(entities, id)) {
            write_unsigned(writer, (uint64_t)tile + 1);
            write_unsigned(writer, id.generation);
        }
    }
    write_unsigned(writer, 0);
}

static bool read_entities(Reader *reader, World *world) {
    Entities *entities = world->entities;
    for (uint64_t count = read_unsigned(reader, ENTITIES_MAX); count > 0; count--) {
        uint32_t generation = (uint32_t)read_unsigned(reader, UINT32_MAX);
        uint8_t blocks = (uint8_t)read_unsigned(reader, UINT8_MAX);
        EntityId id;
        if (generation == 0 || !entities_skip_to_generation(entities, generation - 1) ||
            !entities_spawn(entities, NO_TILE, blocks, &id)) {
            return false;
        }
    }
    if (!entities_skip_to_generation(entities, (uint32_t)read_unsigned(reader, UINT32_MAX))) {
        return false;
    }
    const Grid *grid = &world->grid;
    for (int tile = read_tile(reader, grid); tile != NO_TILE; tile = read_tile(reader, grid)) {
        EntityId id = entities_find_restored(entities, (uint32_t)read_unsigned(reader, UINT32_MAX));
        if (!entities_move(entities, id, tile)) {
            return false;
        }
    }
    return true;
}

// The grid seldom changes, so its bytes are kept until it does.
static void write_grid(Writer *writer, const Grid *grid) {
    Writer *encoded = grid->encoded;
    if (encoded->size == 0) {
        write_unsigned(encoded, (uint64_t)grid->width);
        write_unsigned(encoded, (uint64_t)grid->height);
        write_rooms(encoded, grid);
        write_passages(encoded, grid);
    }
    if (encoded->failed) {
        writer->failed = true;
        writer_free(encoded);
    }
    write_bytes(writer, encoded->data, encoded->size);
}

void snapshot_write(Writer *writer, const World *world) {
    bool has_layers = world_has_layers(world);
    if (has_layers) {
        write_unsigned(writer, HAS_LAYERS);
    }
    write_grid(writer, &world->grid);
    write_light(writer, world);
    write_entities(writer, world);
    if (has_layers) {
        snapshot_write_layers(writer, world);
    }
}

bool snapshot_read(Reader *reader, World *world) {
    int64_t width = (int64_t)read_unsigned(reader, GRID_MAX_SIDE);
    bool has_layers = width == HAS_LAYERS;
    if (has_layers) {
        width = (int64_t)read_unsigned(reader, GRID_MAX_SIDE);
    }
    int64_t height = (int64_t)read_unsigned(reader, GRID_MAX_SIDE);
    bool whole = world_reset_map(world, width, height) && read_rooms(reader, &world->grid) &&
                 read_passages(reader, &world->grid);
    if (whole) {
        read_light(reader, world);
        whole =
            read_entities(reader, world) && (!has_layers || snapshot_read_layers(reader, world));
    }
    return (whole && !reader->failed) || FAIL("the stored world is damaged");
}
