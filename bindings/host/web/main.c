// A page cannot block, so the scripts run in a coroutine, which yields where a desktop would wait.
#include <SDL.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "bindings/binding.h"
#include "bindings/host/boot.h"
#include "bindings/host/watchdog.h"
#include "bindings/modules.h"
#include "core/platform/audio.h"
#include "core/platform/bundle.h"
#include "core/platform/gamepads.h"

// In host.js. Each of the first two has the page call host_resume later.
void host_await_input(int timeout_ms);
void host_await_frame(void);
void host_note_input(void);
void host_finish(int status, const char *reason);

enum { EXIT_FAULT = 1, LONGEST_WAIT_MS = 60000 };

static lua_State *scripts;

// Stands in for window.nextInput, which is its upvalue.
static int next_input(lua_State *L) {
    int timeout_ms = (int)SDL_clamp(SDL_ceil(check_float(L, 1) * 1000), 0, LONGEST_WAIT_MS);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushinteger(L, 0);
    lua_call(L, 1, 1);
    if (!lua_isnil(L, -1) || timeout_ms == 0) {
        return 1;
    }
    host_await_input(gamepads_poll(timeout_ms));
    return lua_yield(L, 0);
}

// Stands in for window.present, which is its upvalue.
static int present(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_call(L, 0, 0);
    host_await_frame();
    return lua_yield(L, 0);
}

static void wrap(lua_State *L, const char *name, lua_CFunction wrapper) {
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, wrapper, 1);
    lua_setfield(L, -2, name);
}

static int note_input(void *unused, SDL_Event *event) {
    host_note_input();
    return 0;
}

static int open_yielding_window(lua_State *L) {
    open_window(L);
    wrap(L, "nextInput", next_input);
    wrap(L, "present", present);
    return 1;
}

static int finish_boot(lua_State *L, int status, lua_KContext unused) {
    return 1;
}

// (argument count, arguments) -> exit status
static int boot(lua_State *L) {
    static const luaL_Reg modules[] = {{"engine.window", open_yielding_window}, {NULL, NULL}};
    boot_prepare(L, modules, (int)lua_tointeger(L, 1), (char **)lua_touserdata(L, 2));
    lua_callk(L, 1, 1, 0, finish_boot);
    return 1;
}

static void resume(int argument_count) {
    int result_count;
    int outcome = lua_resume(scripts, NULL, argument_count, &result_count);
    fflush(stdout);
    if (outcome == LUA_OK) {
        host_finish((int)lua_tointeger(scripts, -1), NULL);
    } else if (outcome != LUA_YIELD) {
        host_finish(EXIT_FAULT, lua_tostring(scripts, -1));
    }
}

void host_resume(void) {
    resume(0);
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, "C.UTF-8");
    setenv("XDG_DATA_HOME", "/data", true);
    bool is_ready =
        bundle_start() && (SDL_Init(SDL_INIT_EVENTS) == 0 || FAIL("%s", SDL_GetError()));
    lua_State *L = is_ready ? watchdog_new_state() : NULL;
    if (!L) {
        host_finish(EXIT_FAULT, is_ready ? "cannot start Lua" : error_message());
        return EXIT_FAULT;
    }
    SDL_AddEventWatch(note_input, NULL);
    audio_open(); // now, since a stand-in for reading a mod's sounds would need a thread
    scripts = lua_newthread(L);
    lua_pushcfunction(scripts, boot);
    lua_pushinteger(scripts, count);
    lua_pushlightuserdata(scripts, (void *)arguments);
    resume(2);
    return 0;
}
