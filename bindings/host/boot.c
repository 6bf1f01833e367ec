#include "bindings/host/boot.h"

#include <lualib.h>

#include "bindings/binding.h"
#include "bindings/modules.h"
#include "core/platform/bundle.h"

#define BOOT_SCRIPT "scripts/boot.lua"

static void offer_native_modules(lua_State *L, const luaL_Reg *host_modules) {
    static const luaL_Reg modules[] = {
        {"engine.audio", open_audio},
        {"engine.bundle", open_bundle},
        {"engine.clock", open_clock},
        {"engine.drawing", open_drawing},
        {"engine.graphics", open_graphics},
        {"engine.order", open_order},
        {"engine.packing", open_packing},
        {"engine.page", open_page},
        {"engine.process", open_process},
        {"engine.random", open_random},
        {"engine.space", open_space},
        {"engine.state", open_state},
        {"engine.storage", open_storage},
        {"engine.watchdog", open_watchdog},
        {"engine.window", open_window},
        {"engine.world", open_world},
        {NULL, NULL},
    };
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    luaL_setfuncs(L, modules, 0);
    luaL_setfuncs(L, host_modules, 0);
    lua_pop(L, 1);
}

void boot_prepare(lua_State *L, const luaL_Reg *host_modules, int count, char **arguments) {
    luaL_openlibs(L);
    offer_native_modules(L, host_modules);

    Writer *source = push_scratch(L);
    check_core(L, bundle_read(BOOT_SCRIPT, source));
    if (luaL_loadbufferx(L, (const char *)source->data, source->size, "@" BOOT_SCRIPT, "t") !=
        LUA_OK) {
        lua_error(L);
    }
    lua_createtable(L, count, 1);
    for (int i = 0; i < count; i++) {
        lua_pushstring(L, arguments[i]);
        lua_rawseti(L, -2, i);
    }
}
