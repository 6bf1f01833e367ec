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

int roll(Random *random, int low, int high);
Cell random_cell(Random *random, const Grid *grid);

void assert_error_mentions(const char *text);
