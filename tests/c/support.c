#include "tests/c/support.h"

#include <string.h>

int roll(Random *random, int low, int high) {
    return (int)random_between(random, low, high);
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
