// Starts Lua, offers it the native modules, and hands the command line to the boot script.
#include <SDL.h>
#include <stdio.h>

#include "bindings/host/boot.h"
#include "bindings/host/watchdog.h"
#include "bindings/modules.h"
#include "core/base/error.h"
#include "core/platform/audio.h"
#include "core/platform/bundle.h"
#include "core/platform/interruption.h"
#include "core/platform/surroundings.h"

enum { EXIT_FAULT = 1 };

// (argument count, arguments) -> exit status
static int boot(lua_State *L) {
    static const luaL_Reg for_codea[] = {
        {"engine.paint", open_paint}, {"engine.plist", open_plist}, {NULL, NULL}};
    boot_prepare(L, for_codea, (int)lua_tointeger(L, 1), (char **)lua_touserdata(L, 2));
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
