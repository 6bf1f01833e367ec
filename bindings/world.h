// The World type, whose methods are spread over world.c, entities.c, paths.c, layers.c and
// senses.c.
#pragma once

#include "bindings/binding.h"
#include "core/world/paths.h"
#include "core/world/reactions.h"
#include "core/world/roster.h"

#define WORLD_TYPE "World"
#define HANDLE_TYPE "Handle"

// Far enough off any map to be useful, near enough that sums cannot overflow.
enum { FARTHEST_CELL = 1000000 };

// Beside the world is working memory, which is here so that an error leaks none.
typedef struct BoundWorld {
    World world;
    Search search; // for routes
    Firings firings;
    Roster roster;
} BoundWorld;

extern const luaL_Reg ENTITY_METHODS[];
extern const luaL_Reg PATH_METHODS[];
extern const luaL_Reg LAYER_METHODS[];
extern const luaL_Reg SENSE_METHODS[];

// Pushes a world with no map yet, to be filled at once.
World *push_world(lua_State *L);
// Counts the map toward Lua's memory. Call it once the world has one.
void charge_world(lua_State *L, int index);
World *check_world(lua_State *L, int index);

// Counts layers that the world at index 1 is about to need, unless it has them.
enum { WITH_GROUND = 1, WITH_MEMORY = 2 };
void charge_layers(lua_State *L, unsigned layers);

// Two integers from `index` on. The cell may be off the map.
Cell check_cell(lua_State *L, int index);
// Lua numbers directions from 1.
Direction check_direction(lua_State *L, int index);
// The handle at index 2, of the world at index 1.
EntityId check_living_handle(lua_State *L, const World *world);

// To the list on top of the stack.
void append_integer(lua_State *L, lua_Integer value);
void append_cell(lua_State *L, Cell cell);

// Pushes a list of the handles in the roster of the world at index 1.
void push_roster(lua_State *L);

// Pushes the entity's one handle, or a new stale handle if it does not exist.
void push_handle(lua_State *L, int world_index, EntityId id);

// Whether the handle at `handle_index` was made by the world at `world_index`.
bool handle_belongs_to(lua_State *L, int handle_index, int world_index);
