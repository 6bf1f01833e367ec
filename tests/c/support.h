// What every C test includes: cmocka, and worlds to test on.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/world/world.h"

// Like cmocka_run_group_tests, but the exit status cannot wrap round to 0.
#define RUN_TESTS(tests) (cmocka_run_group_tests(tests, NULL, NULL) == 0 ? 0 : 1)

// Rows run north to south. '#' is rock and any other character names a room.
World world_from_picture(const char *const *rows, int height);

// Patches of rooms, scattered rock, and passages of every sort, some one-way.
World random_world(Random *random, int longest_side);

// A random_world with elements of every sort, reactions among them, and entities, some glowing.
World random_layered_world(Random *random, int longest_side);

// Changes a few of its amounts, rooms, passages and entities.
void disturb(Random *random, World *world);

// Whether light passes both ways, worked out from rooms and passages alone.
bool edge_is_clear(const Grid *grid, Cell from, Direction direction);

// Fails unless both give the same snapshot.
void assert_same_bytes(const World *a, const World *b);

bool one_in(Random *random, int count);
int roll(Random *random, int low, int high);
Cell random_cell(Random *random, const Grid *grid);

void assert_error_mentions(const char *text);
