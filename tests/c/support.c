#include "tests/c/support.h"

#include <string.h>

#include "core/world/ground.h"
#include "core/world/snapshot.h"
#include "tests/bench/grid/sight_oracle.h"

int roll(Random *random, int low, int high) {
    return (int)random_between(random, low, high);
}

bool one_in(Random *random, int count) {
    return roll(random, 1, count) == 1;
}

Cell random_cell(Random *random, const Grid *grid) {
    return grid_cell(grid, roll(random, 0, grid_area(grid) - 1));
}

void assert_error_mentions(const char *text) {
    if (!strstr(error_message(), text)) {
        fail_msg("\"%s\" does not mention \"%s\"", error_message(), text);
    }
}

World world_from_picture(const char *const *rows, int height) {
    World world = {0};
    assert_true(world_reset_map(&world, (int64_t)strlen(rows[0]), height));
    for (int index = 0; index < grid_area(&world.grid); index++) {
        Cell cell = grid_cell(&world.grid, index);
        char symbol = rows[height - 1 - cell.y][cell.x];
        assert_true(grid_set_room(&world.grid, cell, symbol == '#' ? ROCK : (uint16_t)symbol));
    }
    return world;
}

static void paint_room(Grid *grid, CellBox box, uint16_t room) {
    box = grid_clip(grid, box);
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            grid_set_room(grid, (Cell){x, y}, room);
        }
    }
}

static void scatter_passages(Random *random, Grid *grid) {
    for (int count = roll(random, 0, grid_area(grid) / 4); count > 0; count--) {
        Cell from = random_cell(random, grid);
        Direction direction = (Direction)roll(random, 0, DIRECTION_COUNT - 1);
        Passage passage = {0};
        passage.who = (uint8_t)roll(random, 0, 3);
        passage.clear = roll(random, 0, 3) > 0;
        passage.hidden = roll(random, 0, 5) == 0;
        bool both_ways = roll(random, 0, 3) > 0;
        if (grid_set_passage(grid, from, direction, &passage) && both_ways) {
            grid_set_passage(grid, cell_step(from, direction), direction_opposite(direction),
                             &passage);
        }
    }
}

World random_world(Random *random, int longest_side) {
    World world = {0};
    int width = roll(random, 1, longest_side);
    int height = roll(random, 1, longest_side);
    assert_true(world_reset_map(&world, width, height));
    Grid *grid = &world.grid;

    paint_room(grid, (CellBox){{0, 0}, {width, height}}, 1);
    for (int room = roll(random, 1, 2 + grid_area(grid) / 80); room > 1; room--) {
        Cell low = random_cell(random, grid);
        Cell high = low;
        high.x += roll(random, 0, 6);
        high.y += roll(random, 0, 6);
        paint_room(grid, (CellBox){low, high}, (uint16_t)room);
    }
    scatter_passages(random, grid);
    int sparseness = roll(random, 4, 60);
    for (int count = grid_area(grid) / sparseness; count > 0; count--) {
        grid_set_room(grid, random_cell(random, grid), ROCK);
    }
    return world;
}

// The elements from this one on are left undefined.
enum { DEFINED_ELEMENTS = 6 };

static uint8_t sometimes_up_to(Random *random, int most) {
    return one_in(random, 2) ? 0 : (uint8_t)roll(random, 1, most);
}

static Element random_element(Random *random) {
    Element element = {0};
    element.spread = one_in(random, 4) ? FULL_SPREAD : sometimes_up_to(random, FULL_SPREAD);
    element.settles = sometimes_up_to(random, 60);
    element.fade = sometimes_up_to(random, 9);
    element.blocks = sometimes_up_to(random, UINT8_MAX);
    element.glow = sometimes_up_to(random, one_in(random, 8) ? SIGHT_MAX_RADIUS : 4);
    element.opaque = one_in(random, 4);
    element.stirs = one_in(random, 3);
    return element;
}

static Reaction random_reaction(Random *random) {
    Reaction reaction = {0};
    reaction.agent = (uint8_t)roll(random, 0, DEFINED_ELEMENTS - 1);
    reaction.target = (uint8_t)roll(random, 0, DEFINED_ELEMENTS - 1);
    reaction.beside = one_in(random, 2);
    reaction.chains = one_in(random, 3);
    reaction.keeps_target = one_in(random, 3);
    reaction.spends_agent = one_in(random, 3);
    reaction.is_reported = one_in(random, 2);
    reaction.product_count = (uint8_t)roll(random, 0, PRODUCTS_MAX);
    for (int i = 0; i < reaction.product_count; i++) {
        reaction.products[i].element = (uint8_t)roll(random, 0, DEFINED_ELEMENTS - 1);
        reaction.products[i].amount = (uint8_t)roll(random, 0, 150);
    }
    return reaction;
}

static void pour_patch(Random *random, World *world) {
    int element = one_in(random, 10) ? ELEMENTS_MAX - 1 : roll(random, 0, DEFINED_ELEMENTS - 1);
    Cell cell = random_cell(random, &world->grid);
    for (int count = roll(random, 1, 12); count > 0; count--) {
        uint8_t amount = one_in(random, 4) ? UINT8_MAX : (uint8_t)roll(random, 0, UINT8_MAX);
        assert_true(world_set_amount(world, cell, element, amount));
        cell = cell_step(cell, (Direction)roll(random, 0, DIRECTION_COUNT - 1));
    }
}

static EntityId spawn_somewhere(Random *random, World *world) {
    int tile = roll(random, NO_TILE, grid_area(&world->grid) - 1);
    EntityId id;
    assert_true(entities_spawn(world->entities, tile, (uint8_t)roll(random, 0, 7), &id));
    return id;
}

static void disturb_entity(Random *random, World *world) {
    Entities *entities = world->entities;
    EntityId id = entities_oldest(entities);
    for (int skipped = roll(random, 0, entities_count(entities)); skipped > 0; skipped--) {
        id = entities_next_younger(entities, id);
    }
    if (!id.slot) {
        id = spawn_somewhere(random, world);
    }
    if (one_in(random, 6)) {
        assert_true(entities_remove(entities, id));
        return;
    }
    uint8_t glow = sometimes_up_to(random, one_in(random, 8) ? SIGHT_MAX_RADIUS : 5);
    assert_true(entities_set_glow(entities, id, glow));
    assert_true(entities_move(entities, id, roll(random, NO_TILE, grid_area(&world->grid) - 1)));
}

void disturb(Random *random, World *world) {
    pour_patch(random, world);
    for (int count = 0; count < 4; count++) {
        disturb_entity(random, world);
    }
    if (one_in(random, 2)) {
        Cell cell = random_cell(random, &world->grid);
        assert_true(world_set_room(world, cell, (uint16_t)roll(random, ROCK, 2)));
    }
    if (one_in(random, 2)) {
        Cell from = random_cell(random, &world->grid);
        Direction direction = (Direction)roll(random, 0, DIRECTION_COUNT - 1);
        Passage passage = {.who = EVERYONE, .hidden = one_in(random, 2)};
        grid_set_passage(&world->grid, from, direction, &passage);
    }
}

World random_layered_world(Random *random, int longest_side) {
    World world = random_world(random, longest_side);
    Chemistry chemistry = {.element_count = DEFINED_ELEMENTS, .reaction_count = roll(random, 0, 6)};
    for (int i = 0; i < chemistry.element_count; i++) {
        chemistry.elements[i] = random_element(random);
    }
    for (int i = 0; i < chemistry.reaction_count; i++) {
        chemistry.reactions[i] = random_reaction(random);
    }
    world_define_elements(&world, &chemistry);
    for (int count = roll(random, 1, 2 + grid_area(&world.grid) / 20); count > 0; count--) {
        pour_patch(random, &world);
        spawn_somewhere(random, &world);
    }
    for (int count = roll(random, 0, 12); count > 0; count--) {
        disturb_entity(random, &world);
    }
    return world;
}

bool edge_is_clear(const Grid *grid, Cell from, Direction direction) {
    return lets_light_out(grid, from, direction) &&
           lets_light_out(grid, cell_step(from, direction), direction_opposite(direction));
}

void assert_same_bytes(const World *a, const World *b) {
    Writer first = {0};
    Writer second = {0};
    snapshot_write(&first, a);
    snapshot_write(&second, b);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    writer_free(&first);
    writer_free(&second);
}
