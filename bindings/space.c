#include "core/collide/space.h"

#include <math.h>

#include "bindings/binding.h"
#include "bindings/modules.h"

#define SPACE_TYPE "Space"

// A Space's user values.
enum { CHARGE = 1, BODY_BUFFER = 2 };

// The stack while bodies are read. Each call into Lua counts here, so the fields' names are pushed
// once, and a body's values are left above it to be dropped together.
enum { SPACE = 1, LIST, FOUND, BUFFER, X, Y, DX, DY, RADIUS, LAYERS, MASK, BODY };
_Static_assert(BODY + (BODY - X) <= LUA_MINSTACK, "a body and its values fit on the stack");

static void push_field_names(lua_State *L) {
    static const char *const names[] = {"x", "y", "dx", "dy", "radius", "layers", "mask"};
    for (int field = X; field < BODY; field++) {
        lua_pushstring(L, names[field - X]);
    }
}

// Anything but a number gives NAN, which the core refuses by name.
static inline double body_number(lua_State *L, int field, double fallback) {
    lua_pushvalue(L, field);
    int type = lua_gettable(L, BODY);
    if (type == LUA_TNUMBER) {
        return lua_tonumber(L, -1);
    }
    return type == LUA_TNIL ? fallback : NAN;
}

static inline uint32_t body_bits(lua_State *L, int number, int field, uint32_t fallback) {
    double value = body_number(L, field, fallback);
    if (!(value >= 0 && value <= UINT32_MAX && value == (uint32_t)value)) {
        luaL_error(L, "body %d: '%s' must be a whole number from 0 to 0xFFFFFFFF", number,
                   lua_tostring(L, field));
    }
    return (uint32_t)value;
}

static void read_body(lua_State *L, int number, Body *body) {
    if (lua_rawgeti(L, LIST, number) != LUA_TTABLE) {
        luaL_error(L, "body %d: table expected, got %s", number, luaL_typename(L, BODY));
    }
    body->x = body_number(L, X, NAN);
    body->y = body_number(L, Y, NAN);
    body->dx = body_number(L, DX, 0);
    body->dy = body_number(L, DY, 0);
    body->radius = body_number(L, RADIUS, NAN);
    body->filter.layers = body_bits(L, number, LAYERS, 1);
    body->filter.mask = body_bits(L, number, MASK, UINT32_MAX);
    lua_settop(L, BODY - 1);
}

// Moves the space's buffer to the stack, so that a call from a body's __index makes its own.
static Body *take_buffer(lua_State *L, size_t capacity) {
    size_t size = capacity * sizeof(Body);
    if (lua_getiuservalue(L, SPACE, BODY_BUFFER) != LUA_TUSERDATA || lua_rawlen(L, -1) < size) {
        lua_pop(L, 1);
        lua_newuserdatauv(L, size, 0);
    }
    lua_pushnil(L);
    lua_setiuservalue(L, SPACE, BODY_BUFFER);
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
    Space *space = luaL_checkudata(L, SPACE, SPACE_TYPE);
    luaL_checktype(L, LIST, LUA_TTABLE);
    luaL_checktype(L, FOUND, LUA_TTABLE);
    lua_settop(L, FOUND);
    size_t count = (size_t)lua_rawlen(L, LIST);
    check_core(L, space_prepare(space, count));
    charge_memory(L, SPACE, CHARGE, space_memory(space));

    Body *bodies = take_buffer(L, space->body_capacity);
    space_forget_step(space); // a finaliser may have just made one, in a buffer that is now loose
    push_field_names(L);
    for (size_t i = 0; i < count; i++) {
        read_body(L, (int)i + 1, &bodies[i]);
    }
    bool succeeded = space_find_pairs(space, bodies, count);
    lua_settop(L, BUFFER);
    lua_setiuservalue(L, SPACE, BODY_BUFFER);

    write_pairs(L, FOUND, space);
    lua_pushinteger(L, (lua_Integer)space->pair_count);
    charge_memory(L, SPACE, CHARGE, space_memory(space));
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
