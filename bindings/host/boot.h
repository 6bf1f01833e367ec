// What every host does to start the program's scripts.
#pragma once

#include <lauxlib.h>

// Opens the libraries, offers the native modules and then the host's own, and pushes the boot
// script and its argument. It may raise an error.
void boot_prepare(lua_State *L, const luaL_Reg *host_modules, int count, char **arguments);
