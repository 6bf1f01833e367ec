// A World's path methods, and the DistanceMap and Regions types.
#include "bindings/world.h"
#include "core/world/regions.h"

#define DISTANCE_MAP_TYPE "DistanceMap"
#define REGIONS_TYPE "Regions"

enum { SEARCH_BYTES_PER_CELL = 12 };

// The first user value is the world.
typedef struct DistanceMap {
    Search search;
    Traveller traveller;
} DistanceMap;

static Traveller check_traveller(lua_State *L, int index) {
    Traveller traveller = {0};
    traveller.who = (uint8_t)integer_field(L, index, "who", UINT8_MAX, EVERYONE);
    traveller.avoids = (uint8_t)integer_field(L, index, "avoids", UINT8_MAX, 0);
    lua_getfield(L, index, "seenOnly");
    traveller.seen_only = lua_toboolean(L, -1);
    lua_getfield(L, index, "recalled");
    traveller.recalled = lua_toboolean(L, -1);
    lua_pop(L, 2);
    return traveller;
}

static int route(lua_State *L) {
    const World *world = check_world(L, 1);
    Traveller traveller = check_traveller(L, 2);
    Cell from = check_cell(L, 3);
    Cell to = check_cell(L, 5);
    lua_newtable(L);
    BoundWorld *bound = lua_touserdata(L, 1);
    Route found;
    check_core(L, search_route(&bound->search, world, traveller, from, to, &found));
    if (found.length == UNREACHED) {
        lua_pushnil(L);
    }
    for (int i = 0; i < found.length; i++) {
        append_integer(L, found.steps[i] + 1);
    }
    return 1;
}

static int frontier(lua_State *L) {
    const World *world = check_world(L, 1);
    Traveller traveller = check_traveller(L, 2);
    lua_newtable(L);
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            if (world_is_frontier(world, traveller, (Cell){x, y})) {
                append_cell(L, (Cell){x, y});
            }
        }
    }
    return 1;
}

static const World *world_of_map(lua_State *L) {
    lua_getiuservalue(L, 1, 1);
    return check_world(L, -1);
}

// Reads {x1, y1, x2, y2, ...} into memory that Lua owns.
static const Cell *check_cells(lua_State *L, int index, int *count) {
    luaL_checktype(L, index, LUA_TTABLE);
    lua_Unsigned length = lua_rawlen(L, index);
    luaL_argcheck(L, length % 2 == 0 && length / 2 <= (lua_Unsigned)GRID_MAX_SIDE * GRID_MAX_SIDE,
                  index, "a list of x, y pairs expected");
    *count = (int)(length / 2);
    Cell *goals = lua_newuserdatauv(L, sizeof *goals * (size_t)*count, 0);
    for (lua_Integer i = 0; i < *count; i++) {
        lua_rawgeti(L, index, 2 * i + 1);
        lua_rawgeti(L, index, 2 * i + 2);
        luaL_argcheck(L, lua_isinteger(L, -2) && lua_isinteger(L, -1), index, "integers expected");
        goals[i] = check_cell(L, lua_gettop(L) - 1);
        lua_pop(L, 2);
    }
    return goals;
}

static int fill(lua_State *L) {
    DistanceMap *map = luaL_checkudata(L, 1, DISTANCE_MAP_TYPE);
    lua_settop(L, 6);
    Traveller traveller = check_traveller(L, 2);
    Flood flood = {.limit = lua_isnil(L, 4) ? NO_LIMIT : (int)check_range(L, 4, 0, NO_LIMIT)};
    Cell origin;
    if (!lua_isnil(L, 5) || !lua_isnil(L, 6)) {
        origin = check_cell(L, 5);
        flood.origin = &origin;
    }
    flood.goals = check_cells(L, 3, &flood.goal_count);
    const World *world = world_of_map(L);
    charge_memory(L, 1, 2, (size_t)grid_area(&world->grid) * SEARCH_BYTES_PER_CELL);
    check_core(L, search_distances(&map->search, world, traveller, flood));
    map->traveller = traveller;
    return 0;
}

static int push_unless(lua_State *L, int value, int nothing) {
    if (value == nothing) {
        lua_pushnil(L);
    } else {
        lua_pushinteger(L, value);
    }
    return 1;
}

static int distance(lua_State *L) {
    static const void *known;
    const DistanceMap *map = check_frequent(L, 1, DISTANCE_MAP_TYPE, &known);
    return push_unless(L, search_distance(&map->search, check_cell(L, 2)), UNREACHED);
}

static void push_directions(lua_State *L, unsigned directions) {
    lua_newtable(L);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (directions & (1U << direction)) {
            append_integer(L, direction + 1);
        }
    }
}

static int downhill(lua_State *L) {
    const DistanceMap *map = luaL_checkudata(L, 1, DISTANCE_MAP_TYPE);
    Cell from = check_cell(L, 2);
    push_directions(L, search_downhill(&map->search, world_of_map(L), map->traveller, from));
    return 1;
}

// (traveller, goals, x, y, spared, shunned) -> directions, distance
static int first_steps(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_settop(L, 7);
    Traveller traveller = check_traveller(L, 2);
    Cell from = check_cell(L, 4);
    Flood flood = {.limit = NO_LIMIT, .origin = &from};
    flood.goals = check_cells(L, 3, &flood.goal_count);
    Opinions opinions = {.recalled = traveller.recalled};
    opinions.spared = check_cells(L, 6, &opinions.spared_count);
    opinions.shunned = check_cells(L, 7, &opinions.shunned_count);
    uint8_t *obstacles = lua_newuserdatauv(L, (size_t)grid_area(&world->grid), 0);
    obstacles_by_opinion(world, opinions, obstacles);
    traveller.obstacles = obstacles;

    Search *search = &((BoundWorld *)lua_touserdata(L, 1))->search;
    check_core(L, search_distances(search, world, traveller, flood));
    push_directions(L, search_downhill(search, world, traveller, from));
    return 1 + push_unless(L, search_distance(search, from), UNREACHED);
}

static int free_distance_map(lua_State *L) {
    search_free(&((DistanceMap *)lua_touserdata(L, 1))->search);
    return 0;
}

static int new_distance_map(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"fill", fill}, {"distance", distance}, {"downhill", downhill}, {NULL, NULL}};
    check_world(L, 1);
    define_type(L, DISTANCE_MAP_TYPE, (const luaL_Reg[]){{"__gc", free_distance_map}, {NULL, NULL}},
                methods);
    new_object(L, DISTANCE_MAP_TYPE, sizeof(DistanceMap), 2);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    return 1;
}

static int region_label(lua_State *L) {
    const Regions *regions = luaL_checkudata(L, 1, REGIONS_TYPE);
    return push_unless(L, regions_label(regions, check_cell(L, 2)), 0);
}

static int region_count(lua_State *L) {
    const Regions *regions = luaL_checkudata(L, 1, REGIONS_TYPE);
    lua_pushinteger(L, regions->count);
    return 1;
}

static int free_regions(lua_State *L) {
    regions_free(lua_touserdata(L, 1));
    return 0;
}

static int find_regions(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"label", region_label}, {"count", region_count}, {NULL, NULL}};
    const World *world = check_world(L, 1);
    Traveller traveller = check_traveller(L, 2);
    define_type(L, REGIONS_TYPE, (const luaL_Reg[]){{"__gc", free_regions}, {NULL, NULL}}, methods);
    Regions *regions = new_object(L, REGIONS_TYPE, sizeof *regions, 1);
    charge_memory(L, -1, 1, (size_t)grid_area(&world->grid) * sizeof *regions->labels);
    check_core(L, regions_find(regions, world, traveller));
    return 1;
}

const luaL_Reg PATH_METHODS[] = {
    {"route", route},          {"frontier", frontier},      {"newDistanceMap", new_distance_map},
    {"regions", find_regions}, {"firstSteps", first_steps}, {NULL, NULL},
};
