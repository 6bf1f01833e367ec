#include "core/world/elements.h"
#include "core/world/ground.h"
#include "core/world/paths.h"
#include "core/world/roster.h"
#include "tests/c/support.h"

enum { LONGEST_SIDE = 16, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE };
enum { FIRE, OIL, GAS };

// One step done the slow way, over every cell.
typedef struct Model {
    const World *world;
    int amounts[ELEMENTS_MAX][MOST_CELLS];
    int made[ELEMENTS_MAX][MOST_CELLS];
    bool fires[REACTIONS_MAX][MOST_CELLS];
} Model;

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static bool is_set_off(const Model *model, int number, Cell cell) {
    const World *world = model->world;
    const Reaction *reaction = &world->chemistry.reactions[number];
    bool is_touched = world_amount(world, cell, reaction->agent) > 0;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Cell next = cell_step(cell, side);
        if (edge_is_clear(&world->grid, cell, side)) {
            is_touched |= reaction->beside && world_amount(world, next, reaction->agent) > 0;
            is_touched |= reaction->chains && model->fires[number][grid_index(&world->grid, next)];
        }
    }
    return is_touched && world_amount(world, cell, reaction->target) > 0;
}

static void model_firing(Model *model, int number) {
    const Grid *grid = &model->world->grid;
    for (bool grew = true; grew;) {
        grew = false;
        for (int index = 0; index < grid_area(grid); index++) {
            if (!model->fires[number][index] && is_set_off(model, number, grid_cell(grid, index))) {
                model->fires[number][index] = grew = true;
            }
        }
    }
}

static void model_effects(Model *model, const Reaction *reaction, int index) {
    model->amounts[reaction->target][index] *= reaction->keeps_target;
    model->amounts[reaction->agent][index] *= !reaction->spends_agent;
    for (int i = 0; i < reaction->product_count; i++) {
        model->made[reaction->products[i].element][index] += reaction->products[i].amount;
    }
}

static int flow(const Element *traits, int from, int to) {
    return larger(from - larger(to, traits->settles), 0) * traits->spread / 500;
}

static void model_spreading_and_fading(Model *model, int element) {
    const Grid *grid = &model->world->grid;
    const Element *traits = &model->world->chemistry.elements[element];
    int before[MOST_CELLS] = {0};
    for (int index = 0; index < grid_area(grid); index++) {
        before[index] = smaller(model->amounts[element][index] + model->made[element][index], 255);
    }
    for (int index = 0; index < grid_area(grid); index++) {
        int held = before[index];
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            if (edge_is_clear(grid, grid_cell(grid, index), side)) {
                int there = before[index + grid_stride(grid, side)];
                held += flow(traits, there, before[index]) - flow(traits, before[index], there);
            }
        }
        int old = larger(held - model->made[element][index], 0);
        model->amounts[element][index] = held - smaller(old, traits->fade);
    }
}

static void model_step(Model *model, const World *world) {
    const Grid *grid = &world->grid;
    *model = (Model){.world = world};
    for (int element = 0; element < ELEMENTS_MAX; element++) {
        for (int index = 0; index < grid_area(grid); index++) {
            model->amounts[element][index] = world_amount(world, grid_cell(grid, index), element);
        }
    }
    for (int number = 0; number < world->chemistry.reaction_count; number++) {
        model_firing(model, number);
        for (int index = 0; index < grid_area(grid); index++) {
            if (model->fires[number][index]) {
                model_effects(model, &world->chemistry.reactions[number], index);
            }
        }
    }
    for (int element = 0; element < world->chemistry.element_count; element++) {
        model_spreading_and_fading(model, element);
    }
}

static void assert_firings(const Model *model, const Firings *firings) {
    size_t next = 0;
    for (int number = 0; number < model->world->chemistry.reaction_count; number++) {
        for (int index = 0; index < MOST_CELLS; index++) {
            if (model->fires[number][index]) {
                assert_true(next < firings->count);
                assert_int_equal(firings->items[next].reaction, number);
                assert_int_equal(firings->items[next++].index, index);
            }
        }
    }
    assert_int_equal(next, firings->count);
}

// The cell's mask and obstacle bits must follow from its amounts and residents.
static void assert_consistent(const World *world, int index) {
    Cell cell = grid_cell(&world->grid, index);
    ElementMask mask = 0;
    unsigned blocks = 0;
    for (int element = 0; element < ELEMENTS_MAX; element++) {
        if (world_amount(world, cell, element) > 0) {
            mask |= element_bit(element);
            blocks |= world->chemistry.elements[element].blocks;
        }
    }
    EntityId id = entities_first_on(world->entities, index);
    for (; id.slot; id = entities_next_on_tile(world->entities, id)) {
        blocks |= entities_blocks(world->entities, id);
    }
    assert_int_equal(world_elements_at(world, cell), mask);
    assert_int_equal(entities_obstacles(world->entities)[index], blocks);
    assert_true(mask == 0 || world->grid.rooms[index] != ROCK);
}

static void assert_amounts(const Model *model) {
    const World *world = model->world;
    for (int index = 0; index < grid_area(&world->grid); index++) {
        for (int element = 0; element < ELEMENTS_MAX; element++) {
            assert_int_equal(world_amount(world, grid_cell(&world->grid, index), element),
                             model->amounts[element][index]);
        }
        assert_consistent(world, index);
    }
}

static void a_step_agrees_with_working_out_every_cell(void **state) {
    static Model model;
    Random random = {1};
    Firings firings = {0};
    size_t fired = 0;
    for (int map = 0; map < 150; map++) {
        World world = random_layered_world(&random, LONGEST_SIDE);
        for (int step = 0; step < 6; step++) {
            disturb(&random, &world);
            model_step(&model, &world);
            assert_true(world_step_elements(&world, &firings));
            assert_firings(&model, &firings);
            assert_amounts(&model);
            fired += firings.count;
        }
        world_free(&world);
    }
    assert_true(fired > 5000);
    firings_free(&firings);
}

static void step(World *world, int count) {
    Firings firings = {0};
    for (; count > 0; count--) {
        assert_true(world_step_elements(world, &firings));
    }
    firings_free(&firings);
}

static int total(const World *world, int element) {
    int sum = 0;
    for (int index = 0; index < grid_area(&world->grid); index++) {
        sum += world_amount(world, grid_cell(&world->grid, index), element);
    }
    return sum;
}

// The maps have more than the 4,096 cells of a CellSet's group.
static void spreading_conserves_the_amount(void **state) {
    Random random = {2};
    for (int map = 0; map < 20; map++) {
        World world = random_layered_world(&random, 120);
        Chemistry chemistry = {.element_count = 1};
        chemistry.elements[0].spread = (uint8_t)roll(&random, 30, FULL_SPREAD);
        chemistry.elements[0].settles = (uint8_t)roll(&random, 0, 40);
        world_define_elements(&world, &chemistry);
        int before = total(&world, 0);
        step(&world, 20);
        assert_int_equal(total(&world, 0), before);
        world_free(&world);
    }
}

static Chemistry fire_oil_and_gas(void) {
    Chemistry chemistry = {.element_count = 3, .reaction_count = 1};
    chemistry.elements[FIRE] = (Element){.fade = 1, .blocks = 4};
    chemistry.elements[GAS].spread = FULL_SPREAD;
    chemistry.reactions[0] = (Reaction){
        .agent = FIRE, .target = OIL, .beside = true, .product_count = 1, .products = {{FIRE, 3}}};
    return chemistry;
}

static World world_with(const char *const *rows, int height, Chemistry chemistry) {
    World world = world_from_picture(rows, height);
    world_define_elements(&world, &chemistry);
    return world;
}

static void set_door(World *world, Cell west, bool is_open) {
    Passage door = {.who = EVERYONE, .clear = is_open};
    grid_set_passage(&world->grid, west, EAST, &door);
    grid_set_passage(&world->grid, cell_step(west, EAST), WEST, &door);
}

static void nothing_spreads_or_reacts_through_a_wall_or_a_shut_door(void **state) {
    Chemistry chemistry = fire_oil_and_gas();
    chemistry.elements[FIRE].fade = 0;
    chemistry.reactions[0].chains = true;
    World world = world_with((const char *[]){"abcc"}, 1, chemistry);
    set_door(&world, (Cell){1, 0}, false);
    for (int x = 0; x < 4; x++) {
        world_set_amount(&world, (Cell){x, 0}, OIL, 1);
    }
    world_set_amount(&world, (Cell){1, 0}, FIRE, 9);
    world_set_amount(&world, (Cell){1, 0}, GAS, 200);
    step(&world, 5);
    assert_int_equal(total(&world, OIL), 3);
    assert_int_equal(world_amount(&world, (Cell){1, 0}, GAS), 200);

    set_door(&world, (Cell){1, 0}, true);
    step(&world, 1);
    assert_int_equal(world_elements_at(&world, (Cell){0, 0}), element_bit(OIL));
    assert_int_equal(world_amount(&world, (Cell){2, 0}, GAS), 40);
    assert_int_equal(world_elements_at(&world, (Cell){3, 0}), element_bit(FIRE));
    world_free(&world);
}

static void fire_and_gas_go_every_way_alike(void **state) {
    const char *rows[] = {"aaaaaaa", "aaaaaaa", "aaaaaaa", "aaaaaaa",
                          "aaaaaaa", "aaaaaaa", "aaaaaaa"};
    World world = world_with(rows, 7, fire_oil_and_gas());
    for (int index = 0; index < 49; index++) {
        world_set_amount(&world, grid_cell(&world.grid, index), OIL, 1);
    }
    world_set_amount(&world, (Cell){3, 3}, FIRE, 1);
    world_set_amount(&world, (Cell){3, 3}, GAS, UINT8_MAX);
    step(&world, 3);
    int cells_within_three_steps = 25;
    assert_int_equal(total(&world, OIL), 49 - cells_within_three_steps);
    assert_int_equal(world_amount(&world, (Cell){0, 3}, FIRE), 3);
    assert_int_equal(world_amount(&world, (Cell){1, 3}, FIRE), 2);
    for (int index = 0; index < 49; index++) {
        Cell cell = grid_cell(&world.grid, index);
        for (int element = FIRE; element <= GAS; element++) {
            int amount = world_amount(&world, cell, element);
            assert_int_equal(world_amount(&world, (Cell){cell.y, cell.x}, element), amount);
            assert_int_equal(world_amount(&world, (Cell){6 - cell.x, cell.y}, element), amount);
        }
    }
    world_free(&world);
}

static void searches_go_round_an_element_that_blocks(void **state) {
    World world = world_with((const char *[]){"aaa", "aaa"}, 2, fire_oil_and_gas());
    world_set_amount(&world, (Cell){1, 0}, FIRE, 1);
    Search search = {0};
    Traveller wary = {.who = EVERYONE, .avoids = 4};
    Route route;
    assert_true(search_route(&search, &world, wary, (Cell){0, 0}, (Cell){2, 0}, &route));
    assert_int_equal(route.length, 4);
    step(&world, 1);
    assert_true(search_route(&search, &world, wary, (Cell){0, 0}, (Cell){2, 0}, &route));
    assert_int_equal(route.length, 2);
    search_free(&search);
    world_free(&world);
}

static void defining_again_keeps_the_amounts_and_changes_what_they_mean(void **state) {
    Random random = {3};
    for (int map = 0; map < 30; map++) {
        World world = random_layered_world(&random, LONGEST_SIDE);
        int before = total(&world, 4);
        Chemistry chemistry = fire_oil_and_gas();
        world_define_elements(&world, &chemistry);
        assert_int_equal(total(&world, 4), before);
        for (int index = 0; index < grid_area(&world.grid); index++) {
            assert_consistent(&world, index);
        }
        world_free(&world);
    }
}

static bool is_stirred(const World *world, int tile) {
    bool stirs = false;
    for (int element = 0; tile != NO_TILE && element < ELEMENTS_MAX; element++) {
        stirs |= world->chemistry.elements[element].stirs &&
                 world_amount(world, grid_cell(&world->grid, tile), element) > 0;
    }
    return stirs;
}

static void all_in_an_element_that_stirs_are_listed_once_by_age(void **state) {
    Random random = {4};
    Roster roster = {0};
    size_t listed = 0;
    for (int map = 0; map < 60; map++) {
        World world = random_layered_world(&random, 30);
        step(&world, 2);
        assert_true(roster_stirred(&roster, &world));
        size_t next = 0;
        EntityId id = entities_oldest(world.entities);
        for (; id.slot; id = entities_next_younger(world.entities, id)) {
            if (is_stirred(&world, entities_tile(world.entities, id))) {
                assert_true(next < roster.count);
                assert_int_equal(roster.entries[next++].id.generation, id.generation);
            }
        }
        assert_int_equal(next, roster.count);
        listed += next;
        world_free(&world);
    }
    assert_true(listed > 50);
    roster_free(&roster);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_agrees_with_working_out_every_cell),
        cmocka_unit_test(spreading_conserves_the_amount),
        cmocka_unit_test(nothing_spreads_or_reacts_through_a_wall_or_a_shut_door),
        cmocka_unit_test(fire_and_gas_go_every_way_alike),
        cmocka_unit_test(searches_go_round_an_element_that_blocks),
        cmocka_unit_test(defining_again_keeps_the_amounts_and_changes_what_they_mean),
        cmocka_unit_test(all_in_an_element_that_stirs_are_listed_once_by_age),
    };
    return RUN_TESTS(tests);
}
