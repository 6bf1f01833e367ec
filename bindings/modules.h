// The native modules. Each has a definition file of the same name in scripts/types/engine/.
#pragma once

#include <lua.h>

int open_audio(lua_State *L);
int open_bundle(lua_State *L);
int open_clock(lua_State *L);
int open_drawing(lua_State *L);
int open_graphics(lua_State *L);
int open_order(lua_State *L);
int open_packing(lua_State *L);
int open_page(lua_State *L);
int open_paint(lua_State *L);
int open_plist(lua_State *L);
int open_process(lua_State *L);
int open_random(lua_State *L);
int open_space(lua_State *L);
int open_state(lua_State *L);
int open_storage(lua_State *L);
int open_watchdog(lua_State *L);
int open_window(lua_State *L);
int open_world(lua_State *L);
