#include "bindings/random.h"

#include "bindings/modules.h"

static Random *check_random(lua_State *L) {
    static const void *known;
    return check_frequent(L, 1, RANDOM_TYPE, &known);
}

static int roll_between(lua_State *L) {
    Random *random = check_random(L);
    lua_Integer low = luaL_checkinteger(L, 2);
    lua_Integer high = luaL_checkinteger(L, 3);
    luaL_argcheck(L, low <= high, 3, "the range is empty");
    lua_pushinteger(L, random_between(random, low, high));
    return 1;
}

static int roll_fraction(lua_State *L) {
    lua_pushnumber(L, random_fraction(check_random(L)));
    return 1;
}

static int roll_chance(lua_State *L) {
    Random *random = check_random(L);
    check_float(L, 2);
    lua_pushboolean(L, random_fraction(random) < lua_tonumber(L, 2));
    return 1;
}

static lua_Integer check_list_length(lua_State *L) {
    luaL_checktype(L, 2, LUA_TTABLE);
    return luaL_len(L, 2);
}

static int pick(lua_State *L) {
    Random *random = check_random(L);
    lua_Integer length = check_list_length(L);
    if (length <= 0) {
        lua_pushnil(L);
    } else {
        lua_geti(L, 2, random_between(random, 1, length));
    }
    return 1;
}

static int shuffle(lua_State *L) {
    Random *random = check_random(L);
    for (lua_Integer last = check_list_length(L); last > 1; last--) {
        lua_Integer other = random_between(random, 1, last);
        lua_geti(L, 2, last);
        lua_geti(L, 2, other);
        lua_seti(L, 2, last);
        lua_seti(L, 2, other);
    }
    lua_settop(L, 2);
    return 1;
}

static int split(lua_State *L) {
    push_random(L, (Random){random_next(check_random(L))});
    return 1;
}

void push_random(lua_State *L, Random random) {
    static const luaL_Reg methods[] = {
        {"between", roll_between},
        {"fraction", roll_fraction},
        {"chance", roll_chance},
        {"pick", pick},
        {"shuffle", shuffle},
        {"split", split},
        {NULL, NULL},
    };
    define_type(L, RANDOM_TYPE, NULL, methods);
    *(Random *)new_object(L, RANDOM_TYPE, sizeof random, 0) = random;
}

static int new_stream(lua_State *L) {
    uint64_t seed = (uint64_t)luaL_checkinteger(L, 1);
    size_t length;
    const char *name = luaL_checklstring(L, 2, &length);
    push_random(L, random_stream(seed, name, length));
    return 1;
}

int open_random(lua_State *L) {
    static const luaL_Reg functions[] = {{"stream", new_stream}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
