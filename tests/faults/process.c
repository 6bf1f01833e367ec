// A Lua library for tests, which changes what scripts cannot: the process's folder, its
// environment and its devices.
#include <SDL.h>
#include <SDL_mixer.h>
#include <errno.h>
#include <lauxlib.h>
#include <limits.h>
#include <lua.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// (folder) -> the folder that was left
static int change_folder(lua_State *L) {
    const char *folder = luaL_checkstring(L, 1);
    char previous[PATH_MAX];
    if (!getcwd(previous, sizeof previous) || chdir(folder) != 0) {
        return luaL_error(L, "%s: %s", folder, strerror(errno));
    }
    lua_pushstring(L, previous);
    return 1;
}

// (name, value or nil)
static int set_variable(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    const char *value = luaL_optstring(L, 2, NULL);
    return luaL_fileresult(L, (value ? setenv(name, value, 1) : unsetenv(name)) == 0, name);
}

static int close_audio(lua_State *L) {
    if (Mix_QuerySpec(NULL, NULL, NULL)) {
        Mix_CloseAudio();
    }
    return 0;
}

// Close the window and the audio first.
static int stop_devices(lua_State *L) {
    SDL_Quit();
    return 0;
}

int luaopen_process(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"changeFolder", change_folder},
        {"setVariable", set_variable},
        {"closeAudio", close_audio},
        {"stopDevices", stop_devices},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
