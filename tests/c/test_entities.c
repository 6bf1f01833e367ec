#include "tests/c/support.h"

enum { TILES = 12, MODEL_SIZE = 48, OPERATIONS = 100000 };

// The simple model: a row for each id, living or stale, that says where it is.
typedef struct Row {
    EntityId id;
    bool alive;
    int tile;
    uint8_t blocks;
    int arrived;
} Row;

typedef struct Model {
    Entities *entities;
    Random random;
    Row rows[MODEL_SIZE];
    int operations;
    int stale_calls;
} Model;

static const Row *row_of(const Model *model, EntityId id) {
    const Row *row = model->rows;
    while (row < &model->rows[MODEL_SIZE - 1] && row->id.generation != id.generation) {
        row++;
    }
    assert_int_equal(row->id.generation, id.generation);
    return row;
}

static int assert_tile_matches(const Model *model, int tile) {
    int count = 0;
    int last_arrival = -1;
    uint8_t blocks = 0;
    EntityId id = entities_first_on(model->entities, tile);
    for (; id.slot; id = entities_next_on_tile(model->entities, id)) {
        const Row *row = row_of(model, id);
        assert_true(row->alive && row->tile == tile && row->arrived > last_arrival);
        last_arrival = row->arrived;
        blocks |= row->blocks;
        count++;
    }
    assert_int_equal(entities_obstacles(model->entities)[tile], blocks);
    return count;
}

static void assert_invariant(const Model *model) {
    int alive = 0;
    int unlisted = 0;
    for (const Row *row = model->rows; row < model->rows + MODEL_SIZE; row++) {
        assert_int_equal(entities_exists(model->entities, row->id), row->alive);
        if (row->alive) {
            assert_int_equal(entities_tile(model->entities, row->id), row->tile);
            alive++;
            unlisted += row->tile != NO_TILE;
        }
    }
    for (int tile = 0; tile < TILES; tile++) {
        unlisted -= assert_tile_matches(model, tile);
    }
    assert_int_equal(unlisted, 0);
    assert_int_equal(entities_count(model->entities), alive);

    uint32_t generation = 0;
    EntityId id = entities_oldest(model->entities);
    for (; id.slot; id = entities_next_younger(model->entities, id), alive--) {
        assert_true(id.generation > generation);
        generation = id.generation;
    }
    assert_int_equal(alive, 0);
}

static void operate_on(Model *model, Row *row) {
    int tile = roll(&model->random, NO_TILE, TILES - 1);
    int choice = roll(&model->random, 0, 3);
    int now = model->operations++;
    if (!row->alive && choice < 2) {
        *row = (Row){.alive = true, .tile = tile, .arrived = now};
        row->blocks = (uint8_t)roll(&model->random, 0, 7);
        assert_true(entities_spawn(model->entities, tile, row->blocks, &row->id));
    } else if (!row->alive) {
        assert_false(entities_move(model->entities, row->id, tile));
        assert_false(entities_remove(model->entities, row->id));
        assert_error_mentions("stale handle");
        model->stale_calls++;
    } else if (choice == 0) {
        assert_true(entities_remove(model->entities, row->id));
        row->alive = false;
    } else {
        assert_true(entities_move(model->entities, row->id, tile));
        row->arrived = tile == row->tile ? row->arrived : now;
        row->tile = tile;
    }
    assert_invariant(model);
}

static void the_invariant_holds_through_random_operations(void **state) {
    Model model = {.entities = entities_new(TILES), .random = {7}};
    while (model.operations < OPERATIONS) {
        operate_on(&model, &model.rows[roll(&model.random, 0, MODEL_SIZE - 1)]);
    }
    assert_true(model.stale_calls > OPERATIONS / 10);
    entities_free(model.entities);
}

static void the_entity_after_the_limit_is_refused(void **state) {
    Entities *entities = entities_new(1);
    EntityId id;
    for (int i = 0; i < ENTITIES_MAX; i++) {
        assert_true(entities_spawn(entities, 0, 1, &id));
    }
    EntityId extra;
    assert_false(entities_spawn(entities, 0, 1, &extra));
    assert_error_mentions("at most 100000 entities");
    assert_true(entities_remove(entities, id));
    assert_true(entities_spawn(entities, 0, 1, &extra));
    entities_free(entities);
}

static void a_move_off_the_map_changes_nothing(void **state) {
    Entities *entities = entities_new(2);
    EntityId id;
    entities_spawn(entities, 1, 0, &id);
    assert_false(entities_move(entities, id, 2));
    assert_false(entities_move(entities, id, -2));
    assert_int_equal(entities_tile(entities, id), 1);
    entities_free(entities);
}

static void a_new_map_keeps_entities_on_no_tile(void **state) {
    World world = world_from_picture((const char *[]){"aaa"}, 1);
    EntityId id;
    entities_spawn(world.entities, 2, 1, &id);
    assert_true(world_reset_map(&world, 4, 4));
    assert_int_equal(entities_tile(world.entities, id), NO_TILE);
    assert_int_equal(entities_first_on(world.entities, 2).slot, 0);
    assert_true(entities_move(world.entities, id, 15));
    world_free(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_invariant_holds_through_random_operations),
        cmocka_unit_test(the_entity_after_the_limit_is_refused),
        cmocka_unit_test(a_move_off_the_map_changes_nothing),
        cmocka_unit_test(a_new_map_keeps_entities_on_no_tile),
    };
    return RUN_TESTS(tests);
}
