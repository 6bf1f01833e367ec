#include "core/world/snapshot.h"
#include "tests/c/support.h"

static void the_largest_map_works_and_a_larger_is_refused(void **state) {
    World world = {0};
    assert_true(world_reset_map(&world, GRID_MAX_SIDE, GRID_MAX_SIDE));
    Cell corner = {GRID_MAX_SIDE - 1, GRID_MAX_SIDE - 1};
    assert_true(grid_set_room(&world.grid, corner, 7));
    assert_true(world_illuminate(&world, corner, SIGHT_MAX_RADIUS));
    assert_true(world_has_seen(&world, corner));

    assert_false(world_reset_map(&world, GRID_MAX_SIDE + 1, 1));
    assert_error_mentions("2049 by 1 is refused");
    assert_false(world_reset_map(&world, 5, 0));
    assert_int_equal(grid_room(&world.grid, corner), 7);
    world_free(&world);
}

static void touching_rooms_have_a_thin_wall_until_a_passage_is_placed(void **state) {
    World world = world_from_picture((const char *[]){"aab#"}, 1);
    Grid *grid = &world.grid;
    Cell border = {1, 0};
    assert_int_equal(grid->exits[0][EAST], EVERYONE);
    assert_int_equal(grid->exits[1][EAST], 0);
    assert_true(grid_shows_thin_wall(grid, border, EAST));
    assert_false(grid_shows_thin_wall(grid, (Cell){2, 0}, EAST));

    assert_true(grid_set_passage(grid, border, EAST, &(Passage){.who = 2}));
    assert_int_equal(grid->exits[1][EAST], 2);
    assert_int_equal(grid->exits[2][WEST], 0);
    assert_false(grid_shows_thin_wall(grid, border, EAST));

    assert_true(grid_set_passage(grid, border, EAST, &(Passage){.hidden = true}));
    assert_true(grid_shows_thin_wall(grid, border, EAST));
    world_free(&world);
}

static void passages_need_floor_at_both_ends(void **state) {
    World world = world_from_picture((const char *[]){"ab#"}, 1);
    Grid *grid = &world.grid;
    Passage passage = {.who = EVERYONE};
    assert_false(grid_set_passage(grid, (Cell){1, 0}, EAST, &passage));
    assert_false(grid_set_passage(grid, (Cell){0, 0}, WEST, &passage));
    assert_true(grid_set_passage(grid, (Cell){0, 0}, EAST, &passage));
    grid_set_room(grid, (Cell){1, 0}, ROCK);
    assert_false(grid_passage(grid, (Cell){0, 0}, EAST, &passage));
    assert_int_equal(grid->exits[0][EAST], 0);
    world_free(&world);
}

static World lived_in_world(Random *random) {
    World world = random_world(random, 70);
    for (int count = 0; count < 30; count++) {
        EntityId id;
        int tile = roll(random, NO_TILE, grid_area(&world.grid) > 5 ? 5 : 0);
        entities_spawn(world.entities, tile, (uint8_t)count, &id);
        if (count % 3 == 0) {
            entities_remove(world.entities, entities_oldest(world.entities));
        } else if (count % 3 == 1) {
            entities_move(world.entities, entities_oldest(world.entities), tile);
        }
        world_illuminate(&world, random_cell(random, &world.grid), 4);
    }
    return world;
}

static void assert_same_cell(const World *a, const World *b, int index) {
    Cell cell = grid_cell(&a->grid, index);
    assert_int_equal(a->grid.rooms[index], b->grid.rooms[index]);
    assert_memory_equal(a->grid.exits[index], b->grid.exits[index], DIRECTION_COUNT);
    assert_memory_equal(a->grid.marks[index], b->grid.marks[index], DIRECTION_COUNT);
    assert_int_equal(world_has_seen(a, cell), world_has_seen(b, cell));
    assert_int_equal(sight_sees(&a->light, cell), sight_sees(&b->light, cell));
    EntityId in_a = entities_first_on(a->entities, index);
    EntityId in_b = entities_first_on(b->entities, index);
    while (in_a.slot && in_a.generation == in_b.generation) {
        in_a = entities_next_on_tile(a->entities, in_a);
        in_b = entities_next_on_tile(b->entities, in_b);
    }
    assert_int_equal(in_a.generation, in_b.generation);
}

static void a_snapshot_restores_the_same_world(void **state) {
    Random random = {8};
    for (int map = 0; map < 40; map++) {
        World world = lived_in_world(&random);
        World restored = {0};
        Writer first = {0};
        snapshot_write(&first, &world);
        assert_true(snapshot_read(&(Reader){first.data, first.size, false}, &restored));
        for (int index = 0; index < grid_area(&world.grid); index++) {
            assert_same_cell(&world, &restored, index);
        }
        assert_same_bytes(&world, &restored);
        writer_free(&first);
        world_free(&world);
        world_free(&restored);
    }
}

static void a_cut_snapshot_is_refused_and_a_changed_one_is_harmless(void **state) {
    Random random = {9};
    World world = lived_in_world(&random);
    Writer writer = {0};
    snapshot_write(&writer, &world);
    world_free(&world);
    for (int trial = 0; trial < 300; trial++) {
        size_t position = (size_t)roll(&random, 0, (int)writer.size - 1);
        assert_false(snapshot_read(&(Reader){writer.data, position, false}, &world));
        world_free(&world);

        uint8_t flip = (uint8_t)roll(&random, 1, UINT8_MAX);
        writer.data[position] ^= flip;
        if (!snapshot_read(&(Reader){writer.data, writer.size, false}, &world)) {
            assert_error_mentions("damaged");
        }
        writer.data[position] ^= flip;
        world_free(&world);
    }
    writer_free(&writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_map_works_and_a_larger_is_refused),
        cmocka_unit_test(touching_rooms_have_a_thin_wall_until_a_passage_is_placed),
        cmocka_unit_test(passages_need_floor_at_both_ends),
        cmocka_unit_test(a_snapshot_restores_the_same_world),
        cmocka_unit_test(a_cut_snapshot_is_refused_and_a_changed_one_is_harmless),
    };
    return RUN_TESTS(tests);
}
