#include "core/world/ground.h"

#include <stdlib.h>

#include "core/base/error.h"

static bool allocate(Ground *ground, const Grid *grid) {
    size_t area = (size_t)grid_area(grid);
    ground->amounts[0] = calloc(area, ELEMENTS_MAX);
    ground->masks = calloc(area, sizeof *ground->masks);
    ground->listed = calloc(area, sizeof *ground->listed);
    ground->gains = calloc(area, sizeof *ground->gains);
    ground->made = calloc(area, sizeof *ground->made);
    bool allocated = ground->amounts[0] && ground->masks && ground->listed && ground->gains &&
                     ground->made && cell_set_init(&ground->marked, grid_area(grid)) &&
                     bitplane_init(&ground->opaque, grid->width, grid->height) &&
                     bitplane_init(&ground->glowing, grid->width, grid->height);
    for (int element = 0; allocated && element < ELEMENTS_MAX; element++) {
        ground->amounts[element] = ground->amounts[0] + element * area;
        allocated = cell_set_init(&ground->holders[element], grid_area(grid));
    }
    return allocated;
}

bool ground_ensure(World *world) {
    if (world->ground) {
        return true;
    }
    Ground *ground = calloc(1, sizeof *ground);
    if (!ground || !allocate(ground, &world->grid)) {
        ground_free(ground);
        return FAIL_NO_MEMORY();
    }
    world->ground = ground;
    return true;
}

void ground_free(Ground *ground) {
    if (!ground) {
        return;
    }
    for (int element = 0; element < ELEMENTS_MAX; element++) {
        cell_set_free(&ground->holders[element]);
    }
    free(ground->amounts[0]);
    free(ground->masks);
    free(ground->listed);
    free(ground->gains);
    free(ground->made);
    cell_set_free(&ground->marked);
    bitplane_free(&ground->opaque);
    bitplane_free(&ground->glowing);
    free(ground);
}

// Brings the cell's obstacle bits, opacity and glow into line with its elements.
static void refresh_cell(World *world, int index) {
    Ground *ground = world->ground;
    Element sum = {0};
    for (ElementMask mask = ground->masks[index]; mask; mask &= mask - 1) {
        const Element *element = &world->chemistry.elements[__builtin_ctz(mask)];
        sum.blocks |= element->blocks;
        sum.opaque |= element->opaque;
        sum.glow |= element->glow;
    }
    Cell cell = grid_cell(&world->grid, index);
    bitplane_set(&ground->opaque, cell.x, cell.y, sum.opaque);
    bitplane_set(&ground->glowing, cell.x, cell.y, sum.glow != 0);
    entities_set_ground(world->entities, index, sum.blocks);
}

void ground_toggle(World *world, int index, int element) {
    world->ground->masks[index] ^= element_bit(element);
    cell_set_toggle(&world->ground->holders[element], index);
    const Element *traits = &world->chemistry.elements[element];
    if (traits->blocks || traits->opaque || traits->glow) {
        refresh_cell(world, index);
    }
}

void world_define_elements(World *world, const Chemistry *chemistry) {
    world->chemistry = *chemistry;
    Ground *ground = world->ground;
    for (int element = 0; ground && element < ELEMENTS_MAX; element++) {
        int count = cell_set_list(&ground->holders[element], ground->listed);
        for (int i = 0; i < count; i++) {
            refresh_cell(world, ground->listed[i]);
        }
    }
}

bool world_set_amount(World *world, Cell cell, int element, uint8_t amount) {
    if (grid_room(&world->grid, cell) == ROCK) {
        return true;
    }
    if (!ground_ensure(world)) {
        return false;
    }
    ground_put(world, grid_index(&world->grid, cell), element, amount);
    return true;
}

uint8_t world_amount(const World *world, Cell cell, int element) {
    if (!world->ground || !grid_contains(&world->grid, cell)) {
        return 0;
    }
    return world->ground->amounts[element][grid_index(&world->grid, cell)];
}

ElementMask world_elements_at(const World *world, Cell cell) {
    const Grid *grid = &world->grid;
    return grid_contains(grid, cell) ? ground_mask(world, grid_index(grid, cell)) : 0;
}

ElementMask ground_present(const World *world) {
    ElementMask present = 0;
    for (int element = 0; world->ground && element < ELEMENTS_MAX; element++) {
        present |= world->ground->holders[element].count > 0 ? element_bit(element) : 0;
    }
    return present;
}

int ground_glow(const World *world, int index) {
    int farthest = 0;
    for (ElementMask mask = ground_mask(world, index); mask; mask &= mask - 1) {
        int glow = world->chemistry.elements[__builtin_ctz(mask)].glow;
        farthest = glow > farthest ? glow : farthest;
    }
    return farthest;
}

bool ground_copy(World *world, const World *from) {
    if (!from->ground) {
        return true;
    }
    if (!ground_ensure(world)) {
        return false;
    }
    int *listed = world->ground->listed;
    for (int element = 0; element < ELEMENTS_MAX; element++) {
        int count = cell_set_list(&from->ground->holders[element], listed);
        for (int i = 0; i < count; i++) {
            ground_put(world, listed[i], element, from->ground->amounts[element][listed[i]]);
        }
    }
    return true;
}
