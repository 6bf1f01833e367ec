#include "core/world/light.h"

#include <stdlib.h>

#include "core/world/ground.h"
#include "core/world/memory.h"

static const Bitplane *opaque_cells(const World *world) {
    return world->ground ? &world->ground->opaque : NULL;
}

bool world_view_from(const World *world, Cell origin, int radius, Sight *view) {
    return sight_compute_floor(view, &world->grid, opaque_cells(world), origin, radius);
}

bool world_sees(const World *world, Cell from, Cell to) {
    return sight_joins(&world->grid, opaque_cells(world), from, to);
}

// Cells that nothing has lit yet, laid out as a Sight's rows.
typedef struct Darkness {
    Cell origin;
    CellBox box; // round them all, in the map's cells
    uint64_t rows[SIGHT_SIDE];
} Darkness;

static int row_of(const Darkness *dark, int y) {
    return SIGHT_MIDDLE + y - dark->origin.y;
}

// The part of the box that is within `reach` rows of row `y`.
static CellBox rows_near(const Darkness *dark, int y, int reach) {
    CellBox box = dark->box;
    box.low.y = y - reach > box.low.y ? y - reach : box.low.y;
    box.high.y = y + reach < box.high.y ? y + reach : box.high.y;
    return box;
}

static uint64_t dark_columns(const Darkness *dark, CellBox box) {
    uint64_t columns = 0;
    for (int y = box.low.y; y <= box.high.y; y++) {
        columns |= dark->rows[row_of(dark, y)];
    }
    return columns;
}

// Lines up a row of a view from column `x`, which is within reach of the box, with the darkness.
static uint64_t aligned(const Darkness *dark, uint64_t row, int x) {
    int offset = x - dark->origin.x;
    return offset >= 0 ? row << offset : row >> -offset;
}

// The source's view is cast only if its disc covers a dark cell.
static void shine(Darkness *dark, const World *world, Cell source, int radius) {
    CellBox box = rows_near(dark, source.y, radius);
    const uint64_t *disc = sight_disc(radius);
    uint64_t covered = 0;
    for (int y = box.low.y; y <= box.high.y; y++) {
        covered |= dark->rows[row_of(dark, y)] & aligned(dark, disc[abs(y - source.y)], source.x);
    }
    Sight rays;
    if (!covered || !world_view_from(world, source, radius, &rays)) {
        return;
    }
    for (int y = box.low.y; y <= box.high.y; y++) {
        uint64_t lit = rays.rows[SIGHT_MIDDLE + y - source.y];
        dark->rows[row_of(dark, y)] &= ~aligned(dark, lit, source.x);
    }
}

static void shine_entities(Darkness *dark, const World *world) {
    const Entities *entities = world->entities;
    EntityId id = entities_first_glowing(entities);
    for (; id.slot; id = entities_next_glowing(entities, id)) {
        int tile = entities_tile(entities, id);
        Cell source = grid_cell(&world->grid, tile);
        int radius = entities_glow(entities, id);
        if (tile != NO_TILE && cell_box_contains(cell_box_grown(dark->box, radius), source)) {
            shine(dark, world, source, radius);
        }
    }
}

static int farthest_element_glow(const World *world) {
    int farthest = 0;
    for (int element = 0; world->ground && element < world->chemistry.element_count; element++) {
        int glow = world->chemistry.elements[element].glow;
        if (glow > farthest && world->ground->holders[element].count > 0) {
            farthest = glow;
        }
    }
    return farthest;
}

// `columns` has a bit for each glowing cell from `first` eastward. Most of a blaze has no dark
// cell in the square round it, which is quick to tell.
static void shine_row(Darkness *dark, const World *world, Cell first, uint64_t columns, int reach) {
    uint64_t wanted = dark_columns(dark, rows_near(dark, first.y, reach));
    uint64_t square = sight_disc(reach)[0];
    for (; wanted && columns; columns &= columns - 1) {
        Cell source = {first.x + __builtin_ctzll(columns), first.y};
        if (wanted & aligned(dark, square, source.x)) {
            shine(dark, world, source, ground_glow(world, grid_index(&world->grid, source)));
            wanted = dark_columns(dark, rows_near(dark, first.y, reach));
        }
    }
}

static void shine_elements(Darkness *dark, const World *world) {
    int reach = farthest_element_glow(world);
    CellBox box = grid_clip(&world->grid, cell_box_grown(dark->box, reach));
    for (int y = box.low.y; reach > 0 && y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x += 64) {
            uint64_t columns =
                bitplane_row(&world->ground->glowing, x, y) & lowest_bits(box.high.x - x + 1);
            if (columns) {
                shine_row(dark, world, (Cell){x, y}, columns, reach);
            }
        }
    }
}

bool world_is_glowing(const World *world, Cell cell) {
    if (grid_room(&world->grid, cell) == ROCK) {
        return false;
    }
    Darkness dark = {cell, {cell, cell}, {[SIGHT_MIDDLE] = (uint64_t)1 << SIGHT_MIDDLE}};
    shine_entities(&dark, world);
    shine_elements(&dark, world);
    return !dark.rows[SIGHT_MIDDLE];
}

// Takes from the view what is beyond the radius and lit by no source.
static void hide_the_dark(const World *world, Sight *view, int radius) {
    Cell origin = view->origin;
    int west = origin.x - SIGHT_MIDDLE;
    Darkness dark = {origin, {{0, origin.y + view->bottom}, {0, origin.y + view->top}}, {0}};
    const uint64_t *disc = sight_disc(radius);
    for (int y = dark.box.low.y; y <= dark.box.high.y; y++) {
        uint64_t glowing = world->ground ? bitplane_row(&world->ground->glowing, west, y) : 0;
        int row = row_of(&dark, y);
        dark.rows[row] = view->rows[row] & ~disc[abs(y - origin.y)] & ~glowing;
    }
    uint64_t columns = dark_columns(&dark, dark.box);
    if (!columns) {
        return;
    }
    dark.box.low.x = west + __builtin_ctzll(columns);
    dark.box.high.x = west + 63 - __builtin_clzll(columns);
    shine_entities(&dark, world);
    shine_elements(&dark, world);
    for (int y = dark.box.low.y; y <= dark.box.high.y; y++) {
        view->rows[row_of(&dark, y)] &= ~dark.rows[row_of(&dark, y)];
    }
}

bool world_look(World *world, Look look) {
    Sight view;
    if (!sight_check_radius(look.radius) ||
        !world_view_from(world, look.origin, look.range, &view) ||
        !memory_ensure(world, look.recalled_bits)) {
        return false;
    }
    if (grid_room(&world->grid, look.origin) != ROCK) {
        hide_the_dark(world, &view, look.radius);
        sight_show_rock(&view, &world->grid);
        view.radius = look.radius;
    }
    world->light = view;
    world_take_in_light(world);
    return true;
}
