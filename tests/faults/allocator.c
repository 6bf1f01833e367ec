// A Lua library for tests, which makes Lua run out of memory at a chosen point.
#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>

typedef struct Ration {
    lua_Alloc allocate;
    void *context;
    lua_Integer remaining;
    bool has_refused;
} Ration;

// Refusal must last, because Lua collects its garbage and asks again.
static void *allocate_from_ration(void *context, void *block, size_t old_size, size_t new_size) {
    Ration *ration = context;
    bool grows = new_size > (block ? old_size : 0);
    if (grows && ration->remaining-- <= 0) {
        ration->has_refused = true;
        return NULL;
    }
    return ration->allocate(ration->context, block, old_size, new_size);
}

// (n, action, ...) -> whether memory ran out, then pcall's results.
// The nth allocation fails, and so does every later one until the action ends.
static int fail_from(lua_State *L) {
    Ration ration = {.remaining = luaL_checkinteger(L, 1) - 1};
    luaL_checktype(L, 2, LUA_TFUNCTION);
    ration.allocate = lua_getallocf(L, &ration.context);
    lua_setallocf(L, allocate_from_ration, &ration);
    int status = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0);
    lua_setallocf(L, ration.allocate, ration.context);

    luaL_checkstack(L, 1, NULL);
    lua_pushboolean(L, ration.has_refused);
    lua_replace(L, 1);
    lua_pushboolean(L, status == LUA_OK);
    lua_insert(L, 2);
    return lua_gettop(L);
}

int luaopen_allocator(lua_State *L) {
    static const luaL_Reg functions[] = {{"failFrom", fail_from}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
