// When the alarm rings, a hook raises an error at every instruction, which no pcall can outlast.
#include "bindings/host/watchdog.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "bindings/binding.h"
#include "bindings/host/alarm.h"
#include "bindings/host/blocks.h"
#include "bindings/modules.h"

enum { MEGABYTE = 1 << 20, DEFAULT_MEGABYTES = 256, MOST_MEGABYTES = 1 << 20 };
// Outside a watched call the host may go this far over, so that it can still undo and save.
enum { HOST_HEADROOM = 128 * MEGABYTE };

static struct {
    lua_State *volatile running;
    volatile sig_atomic_t is_overdue;
    double seconds; // of the innermost watched call; 0 outside any
    char complaint[256];
    size_t memory_used;
    size_t memory_limit;
} watch = {.memory_limit = (size_t)DEFAULT_MEGABYTES * MEGABYTE};

static void *allocate(void *unused, void *block, size_t old_size, size_t new_size) {
    size_t others = watch.memory_used - (block ? old_size : 0);
    if (new_size == 0) {
        block_free(block, old_size);
        watch.memory_used = others;
        return NULL;
    }
    size_t limit = watch.memory_limit + (watch.seconds > 0 ? 0 : HOST_HEADROOM);
    bool grows = others + new_size > watch.memory_used;
    bool is_refused = grows && (new_size > limit || others > limit - new_size);
    void *moved = is_refused ? NULL : block_resize(block, old_size, new_size);
    if (moved) {
        watch.memory_used = others + new_size;
    }
    return moved;
}

// Blames the innermost line that is not the program's own, if there is one.
static void write_complaint(lua_State *L) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame) && lua_getinfo(L, "Sl", &frame); level++) {
        bool is_own = strncmp(frame.source, "@scripts/", strlen("@scripts/")) == 0;
        if (frame.currentline > 0 && (!is_own || !watch.complaint[0])) {
            snprintf(watch.complaint, sizeof watch.complaint,
                     "%s:%d: still running after %g seconds; is this an endless loop?",
                     frame.source + 1, frame.currentline, watch.seconds);
        }
        if (frame.currentline > 0 && !is_own) {
            return;
        }
    }
}

static void interrupt(lua_State *L, lua_Debug *event) {
    if (!watch.is_overdue) {
        lua_sethook(L, NULL, 0, 0);
        return;
    }
    if (!watch.complaint[0]) {
        write_complaint(L);
    }
    lua_pushstring(L, watch.complaint);
    lua_error(L);
}

static void hook_if_overdue(lua_State *L) {
    if (watch.is_overdue) {
        lua_sethook(L, interrupt, LUA_MASKCOUNT, 1);
    }
}

lua_State *watchdog_ring(void) {
    if (watch.is_overdue) {
        return watch.running;
    }
    if (watch.running) {
        watch.is_overdue = true;
        hook_if_overdue(watch.running);
    }
    return NULL;
}

lua_State *watchdog_new_state(void) {
    return alarm_start() ? lua_newstate(allocate, NULL) : NULL;
}

static void start_timer(double seconds) {
    alarm_set(seconds);
    watch.seconds = seconds;
    watch.is_overdue = false;
    watch.complaint[0] = '\0';
}

// (seconds, handler, action, ...), with xpcall's results. An outer call's time starts afresh.
static int watched_call(lua_State *L) {
    float seconds = check_float(L, 1);
    luaL_argcheck(L, seconds >= 0.001F && seconds <= 3600, 1, "0.001 to 3600 seconds expected");
    luaL_checktype(L, 2, LUA_TFUNCTION);
    luaL_checktype(L, 3, LUA_TFUNCTION);
    double outer_seconds = watch.seconds;
    lua_State *outer = watch.running;
    watch.running = L;
    start_timer(seconds);
    int status = lua_pcall(L, lua_gettop(L) - 3, LUA_MULTRET, 2);
    start_timer(outer_seconds);
    watch.running = outer;
    lua_pushboolean(L, status == LUA_OK);
    lua_replace(L, 2);
    return lua_gettop(L) - 1;
}

// coroutine.resume, for a coroutine that the watchdog must be able to stop.
static int watched_resume(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *outer = watch.running;
    lua_State *inner = lua_tothread(L, 1);
    lua_pushvalue(L, 1); // keeps it alive while it is watched
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_rotate(L, 1, 2);
    watch.running = inner;
    hook_if_overdue(inner);
    int status = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0);
    watch.running = outer;
    hook_if_overdue(L);
    return status == LUA_OK ? lua_gettop(L) - 1 : lua_error(L);
}

static int memory_limit(lua_State *L) {
    if (!lua_isnoneornil(L, 1)) {
        watch.memory_limit = (size_t)check_range(L, 1, 1, MOST_MEGABYTES) * MEGABYTE;
    }
    lua_pushinteger(L, (lua_Integer)(watch.memory_limit / MEGABYTE));
    return 1;
}

int open_watchdog(lua_State *L) {
    static const luaL_Reg functions[] = {{"call", watched_call},
                                         {"resume", watched_resume},
                                         {"memoryLimit", memory_limit},
                                         {NULL, NULL}};
    luaL_newlibtable(L, functions);
    lua_getglobal(L, "coroutine");
    lua_getfield(L, -1, "resume");
    lua_remove(L, -2);
    luaL_setfuncs(L, functions, 1);
    return 1;
}
