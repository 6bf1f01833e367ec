// The broad-phase's vector instructions give what their portable forms do.
#include "core/collide/tick_box.h"
#include "tests/c/support.h"

enum { ROUNDS = 5000, LIST_LENGTH = 3 * BLOCK_LENGTH };

// Small whole numbers make ties.
static double awkward_number(Random *random) {
    static const double rare[] = {NAN, INFINITY, -INFINITY, -0.0, 1e-300, 1e12};
    if (roll(random, 0, 30) == 0) {
        return rare[roll(random, 0, sizeof rare / sizeof *rare - 1)];
    }
    return roll(random, 0, 1) ? roll(random, -3, 3) : 6 * random_fraction(random) - 3;
}

static RoughBox awkward_box(Random *random) {
    RoughBox box = {0};
    for (int side = 0; side < 4; side++) {
        box[side] = (float)awkward_number(random);
    }
    return box;
}

static void assert_same_box(RoughBox a, RoughBox b) {
    for (int side = 0; side < 4; side++) {
        assert_true(a[side] == b[side] || (isnan(a[side]) && isnan(b[side])));
    }
}

static void rough_boxes_agree(void **state) {
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        double x = awkward_number(&random);
        double y = awkward_number(&random);
        assert_same_box(rough_point(x, y), portable_point(x, y));
        RoughBox a = awkward_box(&random);
        RoughBox b = awkward_box(&random);
        assert_same_box(rough_union(a, b), portable_union(a, b));
        assert_int_equal(rough_is_inside(a, b), portable_is_inside(a, b));
    }
}

static Ruler random_ruler(Random *random) {
    Ruler ruler = {.origin = {-1, -2, 1, 2}, .scale = {0.5F, 0.25F, -0.5F, -0.25F}};
    ruler.columns = (uint16_t)roll(random, 1, (TICK_COUNT - 1) >> roll(random, 0, TICK_BITS - 1));
    ruler.rows = (uint16_t)roll(random, 1, (TICK_COUNT - 1) >> roll(random, 0, TICK_BITS - 1));
    return ruler;
}

// Within `spread` ticks of the last.
static TickBox random_ticks(Random *random, int spread) {
    int last = TICK_COUNT - 1;
    TickBox box;
    box.left = (int16_t)roll(random, last - spread, last);
    box.bottom = (int16_t)roll(random, last - spread, last);
    box.right = (int16_t)roll(random, box.left, (box.left + last) / 2);
    box.top = (int16_t)roll(random, box.bottom, (box.bottom + last) / 2);
    return box;
}

static void measurements_agree(void **state) {
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Ruler ruler = random_ruler(&random);
        TickBox wanted = random_ticks(&random, TICK_COUNT - 1);
        RoughBox ticks = {wanted.left, wanted.bottom, wanted.right, wanted.top};
        RoughBox box = (ticks + (float)roll(&random, 0, 3) / 4) / ruler.scale + ruler.origin;
        TickBox quick;
        TickBox portable;
        Placement quick_placement = ticks_measure(&ruler, box, &quick);
        Placement portable_placement = portable_measure(&ruler, box, &portable);
        assert_memory_equal(&quick, &wanted, sizeof wanted);
        assert_memory_equal(&portable, &wanted, sizeof wanted);
        assert_memory_equal(&quick_placement, &portable_placement, sizeof(Placement));
    }
}

static Sides sides_in(int16_t lists[4][LIST_LENGTH]) {
    return (Sides){lists[0], lists[1], lists[2], lists[3]};
}

static void blocks_agree(void **state) {
    Random random = {3};
    int reach_count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        TickBox boxes[LIST_LENGTH];
        uint32_t order[LIST_LENGTH];
        for (int i = 0; i < LIST_LENGTH; i++) {
            boxes[i] = random_ticks(&random, round % 2 ? 10 : TICK_COUNT - 1);
            order[i] = (uint32_t)roll(&random, 0, LIST_LENGTH - 1);
        }
        int16_t quick[4][LIST_LENGTH];
        int16_t portable[4][LIST_LENGTH];
        Sides sides = sides_in(quick);
        for (size_t place = 0; place < LIST_LENGTH; place += BLOCK_LENGTH) {
            ticks_gather(sides, place, boxes, order);
            portable_gather(sides_in(portable), place, boxes, order);
        }
        assert_memory_equal(quick, portable, sizeof quick);

        size_t others = (size_t)roll(&random, 1, BLOCK_LENGTH + 1);
        assert_int_equal(ticks_overlaps(sides, 0, others), portable_overlaps(sides, 0, others));
        Ruler ruler = random_ruler(&random);
        bool may_reach = portable_may_reach(&ruler, sides, 0, others);
        assert_int_equal(ticks_may_reach(&ruler, sides, 0, others), may_reach);
        reach_count += may_reach;
    }
    assert_in_range(reach_count, ROUNDS / 20, ROUNDS - ROUNDS / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rough_boxes_agree),
        cmocka_unit_test(measurements_agree),
        cmocka_unit_test(blocks_agree),
    };
    return RUN_TESTS(tests);
}
