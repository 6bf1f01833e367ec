// What a world remembers, and how its layers come back from a snapshot or from another world.
#include "core/world/elements.h"
#include "core/world/ground.h"
#include "core/world/light.h"
#include "core/world/memory.h"
#include "core/world/roster.h"
#include "core/world/snapshot.h"
#include "tests/c/support.h"

enum { LONGEST_SIDE = 70, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE, RECALLED_BITS = 0xFD };

typedef struct Recollection {
    ElementMask elements;
    uint8_t obstacles;
    bool walls[2]; // NORTH and EAST
} Recollection;

static void play_turn(Random *random, World *world) {
    Firings firings = {0};
    disturb(random, world);
    assert_true(world_step_elements(world, &firings));
    firings_free(&firings);
    Look look = {random_cell(random, &world->grid), 6, SIGHT_MAX_RADIUS, RECALLED_BITS};
    assert_true(world_look(world, look));
}

static void note_view(const World *world, Recollection *model) {
    const Grid *grid = &world->grid;
    for (int index = 0; index < grid_area(grid); index++) {
        Cell cell = grid_cell(grid, index);
        bool is_shown = sight_sees(&world->light, cell);
        if (is_shown) {
            model[index].elements = world_elements_at(world, cell);
            model[index].obstacles = entities_obstacles(world->entities)[index] & RECALLED_BITS;
        }
        for (Direction side = NORTH; side <= EAST; side++) {
            if (is_shown || sight_sees(&world->light, cell_step(cell, side))) {
                model[index].walls[side] = grid_shows_thin_wall(grid, cell, side);
            }
        }
    }
}

static void assert_recalls(const World *world, const Recollection *model) {
    for (int index = 0; index < grid_area(&world->grid); index++) {
        Cell cell = grid_cell(&world->grid, index);
        assert_int_equal(world_recalled_elements(world, cell), model[index].elements);
        assert_int_equal(world_recalled_obstacles(world)[index], model[index].obstacles);
        for (Direction side = NORTH; side <= EAST; side++) {
            Cell beyond = cell_step(cell, side);
            assert_int_equal(world_recalls_thin_wall(world, cell, side), model[index].walls[side]);
            assert_int_equal(world_recalls_thin_wall(world, beyond, direction_opposite(side)),
                             model[index].walls[side]);
        }
    }
}

static World restored_copy(const World *world) {
    Writer writer = {0};
    World copy = {0};
    snapshot_write(&writer, world);
    Reader reader = {writer.data, writer.size, false};
    assert_true(snapshot_read(&reader, &copy));
    assert_int_equal(reader.remaining, 0);
    writer_free(&writer);
    return copy;
}

static void cells_are_recalled_as_last_seen_also_when_restored_or_adopted(void **state) {
    Random random = {1};
    for (int map = 0; map < 50; map++) {
        World world = random_layered_world(&random, map % 4 == 0 ? LONGEST_SIDE : 12);
        Recollection model[MOST_CELLS] = {0};
        for (int turn = 0; turn < 12; turn++) {
            play_turn(&random, &world);
            note_view(&world, model);
            disturb(&random, &world);
            assert_recalls(&world, model);
        }
        World restored = restored_copy(&world);
        assert_recalls(&restored, model);
        World heir = {0};
        assert_true(world_adopt_map(&heir, &world));
        assert_recalls(&heir, model);
        world_free(&heir);
        world_free(&restored);
        world_free(&world);
    }
}

static void until_the_first_look_seen_cells_are_recalled_as_they_are(void **state) {
    World world = world_from_picture((const char *[]){"aab"}, 1);
    world_illuminate(&world, (Cell){0, 0}, 5);
    assert_int_equal(world_next_recalled(&world, 2, 0), 3);
    world_set_amount(&world, (Cell){1, 0}, 1, 9);
    world_set_amount(&world, (Cell){2, 0}, 1, 9);
    assert_int_equal(world_next_recalled(&world, 2, 0), 1);
    assert_int_equal(world_next_recalled(&world, 2, 2), 3);
    assert_true(world_recalls_thin_wall(&world, (Cell){1, 0}, EAST));

    world_look(&world, (Look){0});
    world_set_amount(&world, (Cell){1, 0}, 1, 0);
    world_set_room(&world, (Cell){2, 0}, 'a');
    assert_int_equal(world_recalled_elements(&world, (Cell){1, 0}), 2);
    assert_true(world_recalls_thin_wall(&world, (Cell){1, 0}, EAST));

    world_illuminate(&world, (Cell){0, 0}, 5);
    assert_int_equal(world_next_recalled(&world, 2, 0), 2);
    assert_false(world_recalls_thin_wall(&world, (Cell){1, 0}, EAST));
    world_free(&world);
}

static void revealing_shows_all_floor_and_its_rock_as_it_is_then(void **state) {
    World world = world_from_picture((const char *[]){"#####", "ab###"}, 2);
    world_set_amount(&world, (Cell){1, 0}, 0, 9);
    entities_spawn(world.entities, 1, 3, &(EntityId){0});
    assert_true(world_reveal(&world));
    world_set_amount(&world, (Cell){1, 0}, 0, 0);
    for (int index = 0; index < 10; index++) {
        Cell cell = grid_cell(&world.grid, index);
        assert_int_equal(world_has_seen(&world, cell), cell.x <= 2);
    }
    assert_int_equal(world_recalled_elements(&world, (Cell){1, 0}), 1);
    assert_true(world_recalls_thin_wall(&world, (Cell){1, 0}, WEST));
    assert_int_equal(world_recalled_obstacles(&world)[1], 3);
    world_look(&world, (Look){.recalled_bits = 1});
    assert_int_equal(world_recalled_obstacles(&world)[1], 1);
    world_free(&world);
}

static void a_restored_world_plays_on_as_the_original_does(void **state) {
    Random random = {2};
    for (int map = 0; map < 40; map++) {
        World world = random_layered_world(&random, map % 4 == 0 ? LONGEST_SIDE : 12);
        for (int turn = 0; turn < 8; turn++) {
            World restored = restored_copy(&world);
            assert_same_bytes(&world, &restored);
            Random same = random;
            play_turn(&random, &world);
            play_turn(&same, &restored);
            assert_same_bytes(&world, &restored);
            world_free(&restored);
        }
        world_free(&world);
    }
}

static void layers_that_are_empty_again_leave_no_trace_in_the_bytes(void **state) {
    World plain = world_from_picture((const char *[]){"aab"}, 1);
    World used = world_from_picture((const char *[]){"aab"}, 1);
    EntityId id;
    entities_spawn(plain.entities, 0, 0, &id);
    entities_spawn(used.entities, 0, 0, &id);
    entities_set_glow(used.entities, id, 3);
    entities_set_glow(used.entities, id, 0);
    world_set_amount(&used, (Cell){0, 0}, 0, 9);
    world_set_amount(&used, (Cell){0, 0}, 0, 0);
    assert_same_bytes(&plain, &used);

    Writer writer = {0};
    snapshot_write(&writer, &used);
    assert_int_equal(writer.data[0], used.grid.width);
    writer_free(&writer);
    world_free(&plain);
    world_free(&used);
}

// Whatever was accepted must be safe to use, and must itself survive a snapshot.
static void use(Random *random, World *world) {
    Roster roster = {0};
    assert_true(roster_in_view(&roster, world, UINT8_MAX));
    roster_free(&roster);
    play_turn(random, world);
    World restored = restored_copy(world);
    assert_same_bytes(world, &restored);
    world_free(&restored);
}

static void cut_layers_are_refused_and_changed_ones_are_harmless(void **state) {
    Random random = {3};
    int accepted = 0;
    for (int map = 0; map < 12; map++) {
        World world = random_layered_world(&random, 9);
        for (int turn = 0; turn < 6; turn++) {
            play_turn(&random, &world);
            disturb(&random, &world);
        }
        Writer writer = {0};
        snapshot_write(&writer, &world);
        world_free(&world);
        for (size_t position = 0; position < writer.size; position++) {
            assert_false(snapshot_read(&(Reader){writer.data, position, false}, &world));
            world_free(&world);

            uint8_t flip = (uint8_t)(1 << roll(&random, 0, 7));
            writer.data[position] ^= flip;
            if (snapshot_read(&(Reader){writer.data, writer.size, false}, &world)) {
                use(&random, &world);
                accepted++;
            }
            writer.data[position] ^= flip;
            world_free(&world);
        }
        writer_free(&writer);
    }
    assert_true(accepted > 100);
}

static void empty_the_map(World *world) {
    EntityId id = entities_oldest(world->entities);
    for (; id.slot; id = entities_next_younger(world->entities, id)) {
        entities_move(world->entities, id, NO_TILE);
    }
    world->light = (Sight){0};
}

// The keeper has no definitions, and is itself stored meanwhile.
static void a_kept_map_comes_back_as_it_was_left(void **state) {
    Random random = {4};
    for (int map = 0; map < 30; map++) {
        World world = random_layered_world(&random, 30);
        for (int turn = 0; turn < map % 5; turn++) {
            play_turn(&random, &world);
        }
        World expected = restored_copy(&world);
        empty_the_map(&expected);
        World keeper = {0};
        assert_true(world_adopt_map(&keeper, &world));
        assert_int_equal(keeper.chemistry.element_count, 0);
        World stored = restored_copy(&keeper);

        assert_true(world_reset_map(&world, 3, 3));
        assert_int_equal(ground_present(&world), 0);
        assert_true(world_adopt_map(&world, &stored));
        assert_true(world_adopt_map(&world, &world));
        assert_same_bytes(&world, &expected);
        assert_memory_equal(entities_obstacles(world.entities),
                            entities_obstacles(expected.entities), grid_area(&world.grid));
        Random same = random;
        play_turn(&random, &world);
        play_turn(&same, &expected);
        assert_same_bytes(&world, &expected);
        world_free(&stored);
        world_free(&keeper);
        world_free(&expected);
        world_free(&world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_recalled_as_last_seen_also_when_restored_or_adopted),
        cmocka_unit_test(until_the_first_look_seen_cells_are_recalled_as_they_are),
        cmocka_unit_test(revealing_shows_all_floor_and_its_rock_as_it_is_then),
        cmocka_unit_test(a_restored_world_plays_on_as_the_original_does),
        cmocka_unit_test(layers_that_are_empty_again_leave_no_trace_in_the_bytes),
        cmocka_unit_test(cut_layers_are_refused_and_changed_ones_are_harmless),
        cmocka_unit_test(a_kept_map_comes_back_as_it_was_left),
    };
    return RUN_TESTS(tests);
}
