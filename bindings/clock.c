#include "core/platform/clock.h"

#include "bindings/binding.h"
#include "bindings/modules.h"

#define FIXED_CLOCK_TYPE "FixedClock"

enum { FASTEST_RATE = 10000 };

static int seconds(lua_State *L) {
    lua_pushnumber(L, clock_seconds());
    return 1;
}

static int advance(lua_State *L) {
    FixedClock *clock = luaL_checkudata(L, 1, FIXED_CLOCK_TYPE);
    luaL_argcheck(L, check_float(L, 2) >= 0, 2, "time cannot go back");
    lua_pushinteger(L, fixed_clock_advance(clock, lua_tonumber(L, 2)));
    lua_pushnumber(L, clock->owed);
    return 2;
}

static int new_fixed(lua_State *L) {
    FixedClock clock = {.steps_per_second = (double)check_range(L, 1, 1, FASTEST_RATE)};
    clock.most_steps = (int)check_range(L, 2, 1, FASTEST_RATE);
    define_type(L, FIXED_CLOCK_TYPE, NULL, (const luaL_Reg[]){{"advance", advance}, {NULL, NULL}});
    *(FixedClock *)new_object(L, FIXED_CLOCK_TYPE, sizeof clock, 0) = clock;
    return 1;
}

int open_clock(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"seconds", seconds}, {"newFixed", new_fixed}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
