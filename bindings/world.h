// The World type, whose methods are spread over world.c, entities.c and paths.c.
#pragma once

#include "bindings/binding.h"
#include "core/world/paths.h"

#define WORLD_TYPE "World"
#define HANDLE_TYPE "Handle"

typedef struct BoundWorld {
    World world;
    Search search; // for routes
} BoundWorld;

extern const luaL_Reg ENTITY_METHODS[];
extern const luaL_Reg PATH_METHODS[];

// Pushes a world with no map yet, to be filled at once.
World *push_world(lua_State *L);
// Counts the map toward Lua's memory. Call it once the world has one.
void charge_world(lua_State *L, int index);
World *check_world(lua_State *L, int index);

// Two integers from `index` on. The cell may be off the map.
Cell check_cell(lua_State *L, int index);

// Pushes the entity's one handle, or a new stale handle if it does not exist.
void push_handle(lua_State *L, int world_index, EntityId id);

// Whether the handle at `handle_index` was made by the world at `world_index`.
bool handle_belongs_to(lua_State *L, int handle_index, int world_index);
