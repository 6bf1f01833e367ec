// A World's entity methods, and the Handle type. Lists are copies, so a script may move or
// remove things while it walks one.
#include "bindings/world.h"

static const EntityId *check_handle(lua_State *L, int index) {
    static const void *known;
    return check_frequent(L, index, HANDLE_TYPE, &known);
}

static int handle_serial(lua_State *L) {
    lua_pushinteger(L, check_handle(L, 1)->generation);
    return 1;
}

static int handle_is_older(lua_State *L) {
    lua_pushboolean(L, check_handle(L, 1)->generation < check_handle(L, 2)->generation);
    return 1;
}

static int handle_order(lua_State *L) {
    lua_pushliteral(L, HANDLE_TYPE);
    handle_serial(L);
    return 2;
}

static int handle_to_string(lua_State *L) {
    lua_pushfstring(L, "entity %I", (lua_Integer)check_handle(L, 1)->generation);
    return 1;
}

static void push_new_handle(lua_State *L, int world_index, EntityId id) {
    static const luaL_Reg metamethods[] = {{"__lt", handle_is_older},
                                           {"__order", handle_order},
                                           {"__tostring", handle_to_string},
                                           {NULL, NULL}};
    define_type(L, HANDLE_TYPE, metamethods,
                (const luaL_Reg[]){{"serial", handle_serial}, {NULL, NULL}});
    *(EntityId *)new_object(L, HANDLE_TYPE, sizeof id, 1) = id;
    lua_pushvalue(L, world_index);
    lua_setiuservalue(L, -2, 1);
}

void push_handle(lua_State *L, int world_index, EntityId id) {
    const BoundWorld *bound = lua_touserdata(L, world_index);
    if (!entities_exists(bound->world.entities, id)) {
        push_new_handle(L, world_index, id);
        return;
    }
    lua_getiuservalue(L, world_index, 1);
    if (lua_rawgeti(L, -1, id.slot) == LUA_TNIL) {
        lua_pop(L, 1);
        push_new_handle(L, world_index, id);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, id.slot);
    }
    lua_remove(L, -2);
}

bool handle_belongs_to(lua_State *L, int handle_index, int world_index) {
    lua_getiuservalue(L, handle_index, 1);
    bool belongs = lua_rawequal(L, -1, world_index);
    lua_pop(L, 1);
    return belongs;
}

static EntityId check_own_handle(lua_State *L) {
    EntityId id = *check_handle(L, 2);
    luaL_argcheck(L, handle_belongs_to(L, 2, 1), 2, "this handle belongs to another world");
    return id;
}

EntityId check_living_handle(lua_State *L, const World *world) {
    EntityId id = check_own_handle(L);
    if (!entities_exists(world->entities, id)) {
        luaL_error(L, "stale handle: entity %I has been removed", (lua_Integer)id.generation);
    }
    return id;
}

// A cell on the map, or no arguments for no tile.
static int check_tile(lua_State *L, const World *world, int index) {
    if (lua_isnoneornil(L, index) && lua_isnoneornil(L, index + 1)) {
        return NO_TILE;
    }
    Cell cell = check_cell(L, index);
    if (!grid_contains(&world->grid, cell)) {
        luaL_error(L, "cell (%d, %d) is off the map", cell.x, cell.y);
    }
    return grid_index(&world->grid, cell);
}

// (world, pointer to the id) -> handle
static int push_first_handle(lua_State *L) {
    push_handle(L, 1, *(const EntityId *)lua_touserdata(L, 2));
    return 1;
}

// With no memory for its handle the entity is removed again, or it would block a tile unowned.
static int spawn(lua_State *L) {
    World *world = check_world(L, 1);
    uint8_t blocks = (uint8_t)check_range(L, 2, 0, UINT8_MAX);
    EntityId id;
    check_core(L, entities_spawn(world->entities, check_tile(L, world, 3), blocks, &id));
    lua_pushcfunction(L, push_first_handle);
    lua_pushvalue(L, 1);
    lua_pushlightuserdata(L, &id);
    if (lua_pcall(L, 2, 1, 0) != LUA_OK) {
        entities_remove(world->entities, id);
        return lua_error(L);
    }
    return 1;
}

static int move(lua_State *L) {
    World *world = check_world(L, 1);
    EntityId id = check_living_handle(L, world);
    check_core(L, entities_move(world->entities, id, check_tile(L, world, 3)));
    return 0;
}

static int remove_entity(lua_State *L) {
    World *world = check_world(L, 1);
    EntityId id = check_living_handle(L, world);
    lua_getiuservalue(L, 1, 1);
    lua_pushnil(L);
    lua_rawseti(L, -2, id.slot);
    check_core(L, entities_remove(world->entities, id));
    return 0;
}

static int exists(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushboolean(L, entities_exists(world->entities, check_own_handle(L)));
    return 1;
}

static int position(lua_State *L) {
    const World *world = check_world(L, 1);
    int tile = entities_tile(world->entities, check_living_handle(L, world));
    if (tile == NO_TILE) {
        lua_pushnil(L);
        return 1;
    }
    Cell cell = grid_cell(&world->grid, tile);
    lua_pushinteger(L, cell.x);
    lua_pushinteger(L, cell.y);
    return 2;
}

static void append_handle(lua_State *L, EntityId id) {
    push_handle(L, 1, id);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

void push_roster(lua_State *L) {
    const Roster *roster = &((BoundWorld *)lua_touserdata(L, 1))->roster;
    lua_createtable(L, (int)roster->count, 0);
    for (size_t i = 0; i < roster->count; i++) {
        append_handle(L, roster->entries[i].id);
    }
}

static int push_residents(lua_State *L, const World *world, CellBox box) {
    lua_createtable(L, 1, 0);
    box = grid_clip(&world->grid, box);
    for (int y = box.high.y; y >= box.low.y; y--) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            EntityId id =
                entities_first_on(world->entities, grid_index(&world->grid, (Cell){x, y}));
            for (; id.slot; id = entities_next_on_tile(world->entities, id)) {
                append_handle(L, id);
            }
        }
    }
    return 1;
}

static int residents(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    return push_residents(L, world, (CellBox){cell, cell});
}

static int residents_within(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell low = check_cell(L, 2);
    return push_residents(L, world, (CellBox){low, check_cell(L, 4)});
}

static int all_entities(lua_State *L) {
    const Entities *entities = check_world(L, 1)->entities;
    lua_createtable(L, entities_count(entities), 0);
    for (EntityId id = entities_oldest(entities); id.slot;
         id = entities_next_younger(entities, id)) {
        append_handle(L, id);
    }
    return 1;
}

const luaL_Reg ENTITY_METHODS[] = {
    {"spawn", spawn},
    {"move", move},
    {"remove", remove_entity},
    {"exists", exists},
    {"position", position},
    {"residents", residents},
    {"residentsWithin", residents_within},
    {"entities", all_entities},
    {NULL, NULL},
};
