#include <stdlib.h>

#include "core/world/ground.h"
#include "core/world/light.h"
#include "core/world/noise.h"
#include "tests/c/support.h"

enum { LONGEST_SIDE = 80, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE };

// The opacity and the glow of all of a cell's elements.
static Element traits_at(const World *world, Cell cell) {
    Element sum = {0};
    for (int element = 0; element < world->chemistry.element_count; element++) {
        const Element *traits = &world->chemistry.elements[element];
        if (world_amount(world, cell, element) > 0) {
            sum.opaque |= traits->opaque;
            sum.glow = traits->glow > sum.glow ? traits->glow : sum.glow;
        }
    }
    return sum;
}

static bool walk(const World *world, Cell from, Cell to, bool x_first) {
    int width = abs(to.x - from.x);
    int height = abs(to.y - from.y);
    Direction along_x = to.x > from.x ? EAST : WEST;
    Direction along_y = to.y > from.y ? NORTH : SOUTH;
    for (int x_steps = 0, y_steps = 0; x_steps < width || y_steps < height;) {
        bool takes_x = (2 * x_steps + 1) * height < (2 * y_steps + 1) * width + x_first;
        Direction direction = takes_x ? along_x : along_y;
        bool is_veiled = x_steps + y_steps > 0 && traits_at(world, from).opaque;
        if (is_veiled || !edge_is_clear(&world->grid, from, direction)) {
            return false;
        }
        x_steps += takes_x;
        y_steps += !takes_x;
        from = cell_step(from, direction);
    }
    return true;
}

static bool is_in_line(const World *world, Cell from, Cell to, int radius) {
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    return dx * dx + dy * dy <= radius * radius && grid_room(&world->grid, from) != ROCK &&
           grid_room(&world->grid, to) != ROCK &&
           (walk(world, from, to, true) || walk(world, from, to, false));
}

static void the_view_and_each_line_agree_with_walking_among_opaque_cells(void **state) {
    Random random = {1};
    int seen = 0;
    for (int map = 0; map < 120; map++) {
        World world = random_layered_world(&random, LONGEST_SIDE);
        for (int trial = 0; trial < 4; trial++) {
            Cell origin = random_cell(&random, &world.grid);
            int radius = roll(&random, 0, SIGHT_MAX_RADIUS);
            Sight view;
            assert_true(world_view_from(&world, origin, radius, &view));
            for (int index = 0; index < grid_area(&world.grid); index++) {
                Cell cell = grid_cell(&world.grid, index);
                bool expected = is_in_line(&world, origin, cell, SIGHT_MAX_RADIUS);
                assert_int_equal(world_sees(&world, origin, cell), expected);
                assert_int_equal(world_sees(&world, cell, origin), expected);
                assert_int_equal(sight_sees(&view, cell),
                                 expected && is_in_line(&world, origin, cell, radius));
                seen += expected;
            }
        }
        world_free(&world);
    }
    assert_true(seen > 20000);
}

static void shine(const World *world, Cell source, int radius, bool *glowing) {
    CellBox box = grid_clip(&world->grid, cell_box_grown((CellBox){source, source}, radius));
    for (int y = box.low.y; radius > 0 && y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            bool *is_lit = &glowing[grid_index(&world->grid, (Cell){x, y})];
            *is_lit = *is_lit || is_in_line(world, source, (Cell){x, y}, radius);
        }
    }
}

static void shine_every_source(const World *world, bool *glowing) {
    const Entities *entities = world->entities;
    for (int index = 0; index < grid_area(&world->grid); index++) {
        Cell cell = grid_cell(&world->grid, index);
        shine(world, cell, traits_at(world, cell).glow, glowing);
        EntityId id = entities_first_on(entities, index);
        for (; id.slot; id = entities_next_on_tile(entities, id)) {
            shine(world, cell, entities_glow(entities, id), glowing);
        }
    }
}

static bool is_shown(const Grid *grid, const bool *shown_floor, Cell cell) {
    if (!grid_contains(grid, cell)) {
        return false;
    }
    int reach = grid_room(grid, cell) == ROCK;
    CellBox box = grid_clip(grid, cell_box_grown((CellBox){cell, cell}, reach));
    bool is_any_shown = false;
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            is_any_shown |= shown_floor[grid_index(grid, (Cell){x, y})];
        }
    }
    return is_any_shown;
}

// Returns how many cells only a glow showed.
static int check_look(World *world, Look look, const bool *glowing) {
    const Grid *grid = &world->grid;
    bool shown_floor[MOST_CELLS] = {0};
    int far_count = 0;
    for (int index = 0; index < grid_area(grid); index++) {
        Cell cell = grid_cell(grid, index);
        if (is_in_line(world, look.origin, cell, look.range)) {
            bool is_near = is_in_line(world, look.origin, cell, look.radius);
            shown_floor[index] = is_near || glowing[index];
            far_count += !is_near && glowing[index];
        }
    }
    assert_true(world_look(world, look));
    for (int y = -1; y <= grid->height; y++) {
        for (int x = -1; x <= grid->width; x++) {
            bool expected = is_shown(grid, shown_floor, (Cell){x, y});
            assert_int_equal(sight_sees(&world->light, (Cell){x, y}), expected);
            assert_true(!expected || world_has_seen(world, (Cell){x, y}));
        }
    }
    return far_count;
}

static void a_look_shows_what_is_near_or_lit_by_any_source(void **state) {
    Random random = {2};
    int far_count = 0;
    for (int map = 0; map < 80; map++) {
        World world = random_layered_world(&random, LONGEST_SIDE);
        bool glowing[MOST_CELLS] = {0};
        shine_every_source(&world, glowing);
        for (int index = 0; index < grid_area(&world.grid); index += 3) {
            Cell cell = grid_cell(&world.grid, index);
            assert_int_equal(world_is_glowing(&world, cell), glowing[index]);
        }
        for (int trial = 0; trial < 5; trial++) {
            Look look = {.origin = random_cell(&random, &world.grid)};
            look.radius = roll(&random, 0, 7);
            look.range = trial == 0 ? roll(&random, 0, 9) : SIGHT_MAX_RADIUS;
            far_count += check_look(&world, look, glowing);
        }
        world_free(&world);
    }
    assert_true(far_count > 5000);
}

static void a_source_beyond_the_range_lights_cells_within_it(void **state) {
    World world = {0};
    assert_true(world_reset_map(&world, 130, 1));
    for (int x = 0; x < 130; x++) {
        grid_set_room(&world.grid, (Cell){x, 0}, 1);
    }
    world_define_elements(&world, &(Chemistry){.element_count = 1, .elements = {{.glow = 30}}});
    world_set_amount(&world, (Cell){5, 0}, 0, 1);
    world_set_amount(&world, (Cell){125, 0}, 0, 1);
    assert_true(world_look(&world, (Look){.origin = {65, 0}, .range = 30}));
    for (int x = 0; x < 130; x++) {
        assert_int_equal(sight_sees(&world.light, (Cell){x, 0}), x == 35 || x == 65 || x == 95);
    }
    assert_false(world_look(&world, (Look){.radius = SIGHT_MAX_RADIUS + 1}));
    assert_false(world_look(&world, (Look){.range = -1}));
    world_free(&world);
}

static bool is_opening(const Grid *grid, Cell from, Direction side) {
    Passage passage;
    if (grid_passage(grid, from, side, &passage)) {
        return !passage.hidden;
    }
    uint16_t room = grid_room(grid, from);
    return room != ROCK && room == grid_room(grid, cell_step(from, side));
}

static int noise_cost(const Grid *grid, Cell from, Direction side) {
    if (edge_is_clear(grid, from, side)) {
        return 1;
    }
    bool is_door = is_opening(grid, from, side) &&
                   is_opening(grid, cell_step(from, side), direction_opposite(side));
    return is_door ? 5 : NOISE_MAX;
}

// Dijkstra's search, with a pass over the map for each strength.
static void spread_noise(const Grid *grid, Cell origin, int loudness, int *strengths) {
    strengths[grid_index(grid, origin)] = grid_room(grid, origin) == ROCK ? 0 : loudness;
    for (int strength = loudness; strength > 0; strength--) {
        for (int index = 0; index < grid_area(grid); index++) {
            for (Direction side = 0; strengths[index] == strength && side < DIRECTION_COUNT;
                 side++) {
                int left = strength - noise_cost(grid, grid_cell(grid, index), side);
                if (left > 0 && left > strengths[index + grid_stride(grid, side)]) {
                    strengths[index + grid_stride(grid, side)] = left;
                }
            }
        }
    }
}

// The roster must list, by age, the entities with one of `bits` on cells whose value is above 0.
static void assert_roster(const World *world, const Roster *roster, uint8_t bits, const int *values,
                          bool are_strengths) {
    const Entities *entities = world->entities;
    size_t next = 0;
    EntityId id = entities_oldest(entities);
    for (; id.slot; id = entities_next_younger(entities, id)) {
        int tile = entities_tile(entities, id);
        if (tile != NO_TILE && values[tile] > 0 && (entities_blocks(entities, id) & bits)) {
            assert_true(next < roster->count);
            assert_int_equal(roster->entries[next].id.generation, id.generation);
            assert_int_equal(roster->entries[next++].strength, are_strengths ? values[tile] : 0);
        }
    }
    assert_int_equal(next, roster->count);
}

static void noise_agrees_with_dijkstra(void **state) {
    Random random = {3};
    Roster hearers = {0};
    size_t heard = 0;
    for (int map = 0; map < 100; map++) {
        World world = random_layered_world(&random, LONGEST_SIDE);
        for (int index = grid_area(&world.grid) - 1; index >= 0; index--) {
            entities_spawn(world.entities, index, 8, &(EntityId){0});
        }
        Cell origin = random_cell(&random, &world.grid);
        int loudness = one_in(&random, 3) ? NOISE_MAX : roll(&random, 0, NOISE_MAX);
        uint8_t bits = (uint8_t)roll(&random, 6, 15);
        int strengths[MOST_CELLS] = {0};
        spread_noise(&world.grid, origin, loudness, strengths);
        assert_true(noise_hearers(&hearers, &world, origin, loudness, bits));
        assert_roster(&world, &hearers, bits, strengths, true);
        heard += hearers.count;
        assert_false(noise_hearers(&hearers, &world, origin, NOISE_MAX + 1, bits));
        world_free(&world);
    }
    assert_true(heard > 10000);
    roster_free(&hearers);
}

static void a_box_lists_its_entities_by_age(void **state) {
    Random random = {4};
    Roster roster = {0};
    size_t listed = 0;
    for (int map = 0; map < 60; map++) {
        World world = random_layered_world(&random, 40);
        Cell centre = {roll(&random, -9, 40), 0};
        centre.y = roll(&random, -9, 40);
        int range = roll(&random, 0, 25);
        int is_inside[MOST_CELLS] = {0};
        for (int index = 0; index < grid_area(&world.grid); index++) {
            Cell cell = grid_cell(&world.grid, index);
            is_inside[index] = abs(cell.x - centre.x) <= range && abs(cell.y - centre.y) <= range;
        }
        CellBox box = cell_box_grown((CellBox){centre, centre}, range);
        assert_true(roster_within(&roster, &world, 3, box));
        assert_roster(&world, &roster, 3, is_inside, false);
        listed += roster.count;
        world_free(&world);
    }
    assert_true(listed > 50);
    roster_free(&roster);
}

static void the_view_lists_its_entities_in_reading_order(void **state) {
    World world = world_from_picture((const char *[]){"aab", "aab"}, 2);
    const int tiles[] = {1, 0, 2, 4, 3, 4};
    const uint8_t blocks[] = {2, 3, 2, 2, 2, 1};
    for (int i = 0; i < 6; i++) {
        entities_spawn(world.entities, tiles[i], blocks[i], &(EntityId){0});
    }
    world_look(&world, (Look){.radius = 5, .range = 5});
    Roster roster = {0};
    assert_true(roster_in_view(&roster, &world, 2));
    const uint32_t generations[] = {5, 4, 2, 1};
    assert_int_equal(roster.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(roster.entries[i].id.generation, generations[i]);
    }
    roster_free(&roster);
    world_free(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_and_each_line_agree_with_walking_among_opaque_cells),
        cmocka_unit_test(a_look_shows_what_is_near_or_lit_by_any_source),
        cmocka_unit_test(a_source_beyond_the_range_lights_cells_within_it),
        cmocka_unit_test(noise_agrees_with_dijkstra),
        cmocka_unit_test(a_box_lists_its_entities_by_age),
        cmocka_unit_test(the_view_lists_its_entities_in_reading_order),
    };
    return RUN_TESTS(tests);
}
