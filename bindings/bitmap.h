#pragma once

#include "bindings/binding.h"
#include "core/raster/bitmap.h"

Bitmap *check_bitmap(lua_State *L, int index);

// Pushes one with no pixels, for the caller to make.
Bitmap *push_bitmap(lua_State *L);

// Counts the pixels of the bitmap on top of the stack toward the cap on memory.
void charge_bitmap(lua_State *L, int width, int height);
