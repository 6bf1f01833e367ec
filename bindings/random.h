#pragma once

#include "bindings/binding.h"
#include "core/base/random.h"

#define RANDOM_TYPE "Random"

void push_random(lua_State *L, Random random);
