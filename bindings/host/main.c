// Starts Lua, offers it the native modules, and hands the command line to the boot script.
#include <SDL.h>
#include <lualib.h>
#include <stdio.h>

#include "bindings/binding.h"
#include "bindings/host/watchdog.h"
#include "bindings/modules.h"
#include "core/base/error.h"
#include "core/platform/audio.h"
#include "core/platform/bundle.h"
#include "core/platform/interruption.h"
#include "core/platform/surroundings.h"

#define BOOT_SCRIPT "scripts/boot.lua"

enum { EXIT_FAULT = 1 };

static void offer_native_modules(lua_State *L) {
    static const luaL_Reg modules[] = {
        {"engine.audio", open_audio},
        {"engine.bundle", open_bundle},
        {"engine.clock", open_clock},
        {"engine.drawing", open_drawing},
        {"engine.graphics", open_graphics},
        {"engine.order", open_order},
        {"engine.packing", open_packing},
        {"engine.paint", open_paint},
        {"engine.plist", open_plist},
        {"engine.process", open_process},
        {"engine.random", open_random},
        {"engine.space", open_space},
        {"engine.state", open_state},
        {"engine.storage", open_storage},
        {"engine.window", open_window},
        {"engine.world", open_world},
        {"engine.watchdog", open_watchdog},
        {"engine.page", open_page},
        {NULL, NULL},
    };
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    luaL_setfuncs(L, modules, 0);
    lua_pop(L, 1);
}

// (argument count, arguments) -> exit status
static int boot(lua_State *L) {
    int count = (int)lua_tointeger(L, 1);
    char **arguments = (char **)lua_touserdata(L, 2);
    luaL_openlibs(L);
    offer_native_modules(L);

    Writer *source = push_scratch(L);
    check_core(L, bundle_read(BOOT_SCRIPT, source));
    if (luaL_loadbufferx(L, (const char *)source->data, source->size, "@" BOOT_SCRIPT, "t") !=
        LUA_OK) {
        return lua_error(L);
    }
    lua_createtable(L, count, 1);
    for (int i = 0; i < count; i++) {
        lua_pushstring(L, arguments[i]);
        lua_rawseti(L, -2, i);
    }
    lua_call(L, 1, 1);
    return 1;
}

static int report(const char *reason) {
    fprintf(stderr, "undercroft: %s\n", reason ? reason : "an error with no message");
    return EXIT_FAULT;
}

static int run(int count, char **arguments) {
    lua_State *L = watchdog_new_state();
    if (!L) {
        return report("cannot start Lua");
    }
    lua_pushcfunction(L, boot);
    lua_pushinteger(L, count);
    lua_pushlightuserdata(L, (void *)arguments);
    int status =
        lua_pcall(L, 2, 1, 0) == LUA_OK ? (int)lua_tointeger(L, -1) : report(lua_tostring(L, -1));
    lua_close(L);
    return status;
}

int main(int count, char **arguments) {
    bool is_ready = surroundings_settle() && bundle_start();
    int status = is_ready ? run(count, arguments) : report(error_message());
    audio_close();
    SDL_Quit();
    bundle_stop();
    status = surroundings_close_output() ? status : report(error_message());
    interruption_release();
    return status;
}
