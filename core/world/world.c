#include "core/world/world.h"

#include "core/base/error.h"
#include "core/world/ground.h"
#include "core/world/memory.h"

static bool fit_entities(World *world, int tile_count) {
    if (world->entities) {
        return entities_retile(world->entities, tile_count);
    }
    world->entities = entities_new(tile_count);
    return world->entities != NULL;
}

// Starts a zeroed World, but for its entities.
static bool make_map(World *fresh, int64_t width, int64_t height) {
    return grid_init(&fresh->grid, width, height) &&
           (bitplane_init(&fresh->seen, fresh->grid.width, fresh->grid.height) || FAIL_NO_MEMORY());
}

// Takes over the map of `fresh`, which has no entities and no chemistry.
static bool move_in(World *world, World *fresh) {
    if (!fit_entities(world, grid_area(&fresh->grid))) {
        return false;
    }
    fresh->entities = world->entities;
    world->entities = NULL;
    world_define_elements(fresh, &world->chemistry);
    world_free(world);
    *world = *fresh;
    return true;
}

bool world_reset_map(World *world, int64_t width, int64_t height) {
    World fresh = {0};
    if (!make_map(&fresh, width, height) || !move_in(world, &fresh)) {
        world_free(&fresh);
        return false;
    }
    return true;
}

static bool copy_map(World *fresh, const World *from) {
    if (!make_map(fresh, from->grid.width, from->grid.height)) {
        return false;
    }
    grid_copy(&fresh->grid, &from->grid);
    bitplane_copy(&fresh->seen, &from->seen);
    return ground_copy(fresh, from) && memory_copy(fresh, from);
}

bool world_adopt_map(World *world, const World *from) {
    World fresh = {0};
    if (!copy_map(&fresh, from) || !move_in(world, &fresh)) {
        world_free(&fresh);
        return false;
    }
    return true;
}

void world_free(World *world) {
    grid_free(&world->grid);
    entities_free(world->entities);
    bitplane_free(&world->seen);
    ground_free(world->ground);
    memory_free(world->memory);
    *world = (World){0};
}

bool world_set_room(World *world, Cell cell, uint16_t room) {
    ElementMask buried = room == ROCK ? world_elements_at(world, cell) : 0;
    for (; buried; buried &= buried - 1) {
        ground_put(world, grid_index(&world->grid, cell), __builtin_ctz(buried), 0);
    }
    return grid_set_room(&world->grid, cell, room);
}

void world_take_in_light(World *world) {
    const Sight *light = &world->light;
    Band seen = bitplane_band(&world->seen, light->origin.x - SIGHT_MIDDLE, light->origin.y);
    for (int row = light->bottom, top = light->top; row <= top; row += 2) {
        band_add_pair(seen, row, row_pair_load(&light->rows[SIGHT_MIDDLE + row]));
    }
    if (world->memory) {
        memory_note_light(world);
    }
}

bool world_illuminate(World *world, Cell origin, int radius) {
    if (!sight_compute(&world->light, &world->grid, origin, radius)) {
        return false;
    }
    world_take_in_light(world);
    return true;
}

bool world_has_seen(const World *world, Cell cell) {
    return grid_contains(&world->grid, cell) && bitplane_get(&world->seen, cell.x, cell.y);
}
