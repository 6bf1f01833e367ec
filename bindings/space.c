#include "core/space/space.h"

#include <math.h>

#include "bindings/binding.h"
#include "bindings/modules.h"

#define SPACE_TYPE "Space"

// A Space's user values.
enum { CHARGE = 1, BODY_BUFFER = 2 };

// A field of the table on top. Anything but a number gives NAN, which the core refuses by name.
static double body_number(lua_State *L, const char *name, double fallback) {
    int type = lua_getfield(L, -1, name);
    double value = type == LUA_TNIL ? fallback : NAN;
    if (type == LUA_TNUMBER) {
        value = lua_tonumber(L, -1);
    }
    lua_pop(L, 1);
    return value;
}

static uint32_t body_bits(lua_State *L, int number, const char *name, uint32_t fallback) {
    double value = body_number(L, name, fallback);
    if (!(value >= 0 && value <= UINT32_MAX && value == (uint32_t)value)) {
        luaL_error(L, "body %d: '%s' must be a whole number from 0 to 0xFFFFFFFF", number, name);
    }
    return (uint32_t)value;
}

static void read_body(lua_State *L, int list, int number, Body *body) {
    if (lua_rawgeti(L, list, number) != LUA_TTABLE) {
        luaL_error(L, "body %d: table expected, got %s", number, luaL_typename(L, -1));
    }
    body->x = body_number(L, "x", NAN);
    body->y = body_number(L, "y", NAN);
    body->dx = body_number(L, "dx", 0);
    body->dy = body_number(L, "dy", 0);
    body->radius = body_number(L, "radius", NAN);
    body->filter.layers = body_bits(L, number, "layers", 1);
    body->filter.mask = body_bits(L, number, "mask", UINT32_MAX);
    lua_pop(L, 1);
}

// Moves the space's buffer to the stack, so that a call from a body's __index makes its own.
static Body *take_buffer(lua_State *L, size_t capacity) {
    size_t size = capacity * sizeof(Body);
    if (lua_getiuservalue(L, 1, BODY_BUFFER) != LUA_TUSERDATA || lua_rawlen(L, -1) < size) {
        lua_pop(L, 1);
        lua_newuserdatauv(L, size, 0);
    }
    lua_pushnil(L);
    lua_setiuservalue(L, 1, BODY_BUFFER);
    return lua_touserdata(L, -1);
}

// Raw writes run no script, so the pairs cannot change meanwhile.
static void write_pairs(lua_State *L, int found, const Space *space) {
    lua_Integer written = 0;
    for (size_t i = 0; i < space->pair_count; i++) {
        lua_pushinteger(L, space->pairs[i].first + 1);
        lua_rawseti(L, found, ++written);
        lua_pushinteger(L, space->pairs[i].second + 1);
        lua_rawseti(L, found, ++written);
        lua_pushnumber(L, space->pairs[i].time);
        lua_rawseti(L, found, ++written);
    }
}

static int find_pairs(lua_State *L) {
    Space *space = luaL_checkudata(L, 1, SPACE_TYPE);
    luaL_checktype(L, 2, LUA_TTABLE);
    luaL_checktype(L, 3, LUA_TTABLE);
    size_t count = lua_rawlen(L, 2);
    check_core(L, space_prepare(space, count));
    charge_memory(L, 1, CHARGE, space_memory(space));

    Body *bodies = take_buffer(L, space->body_capacity);
    for (size_t i = 0; i < count; i++) {
        read_body(L, 2, (int)i + 1, &bodies[i]);
    }
    bool succeeded = space_find_pairs(space, bodies, count);
    lua_setiuservalue(L, 1, BODY_BUFFER);

    write_pairs(L, 3, space);
    lua_pushinteger(L, (lua_Integer)space->pair_count);
    charge_memory(L, 1, CHARGE, space_memory(space));
    check_core(L, succeeded);
    return 1;
}

static int find_near(lua_State *L) {
    Space *space = luaL_checkudata(L, 1, SPACE_TYPE);
    double x = luaL_checknumber(L, 2);
    double y = luaL_checknumber(L, 3);
    double range = luaL_checknumber(L, 4);
    lua_newtable(L); // first, because it can run a finaliser that uses this space
    check_core(L, space_near(space, x, y, range));
    for (size_t i = 0; i < space->nearby_count; i++) {
        lua_pushinteger(L, space->nearby[i] + 1);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int free_space(lua_State *L) {
    space_free(lua_touserdata(L, 1));
    return 0;
}

static int new_space(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"findPairs", find_pairs}, {"near", find_near}, {NULL, NULL}};
    bool wraps = !lua_isnoneornil(L, 1) || !lua_isnoneornil(L, 2);
    double width = wraps ? luaL_checknumber(L, 1) : 0;
    double height = wraps ? luaL_checknumber(L, 2) : 0;
    define_type(L, SPACE_TYPE, (const luaL_Reg[]){{"__gc", free_space}, {NULL, NULL}}, methods);
    Space *space = new_object(L, SPACE_TYPE, sizeof *space, 2);
    check_core(L, !wraps || space_init_wrapped(space, width, height));
    return 1;
}

int open_space(lua_State *L) {
    static const luaL_Reg functions[] = {{"new", new_space}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
