#include "core/platform/process.h"

#include <unistd.h>

#include "bindings/binding.h"
#include "bindings/modules.h"
#include "core/platform/interruption.h"

#define JOB_TYPE "Job"

static int finish(lua_State *L) {
    Job *job = luaL_checkudata(L, 1, JOB_TYPE);
    luaL_argcheck(L, job->child > 0 && job->parent == getpid(), 1, "this job is over");
    Writer *answer = push_scratch(L);
    return return_contents(L, answer, job_finish(job, answer));
}

static int cancel(lua_State *L) {
    job_cancel(lua_touserdata(L, 1));
    return 0;
}

// No error may leave this, or the child would go on as a second parent.
static void work(lua_State *L, const Job *job) {
    lua_pushvalue(L, 1);
    bool succeeded = lua_pcall(L, 0, 1, 0) == LUA_OK;
    size_t size = 0;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &size) : "";
    job_answer(job, text, size, succeeded);
}

static int start(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    define_type(L, JOB_TYPE, (const luaL_Reg[]){{"__gc", cancel}, {NULL, NULL}},
                (const luaL_Reg[]){{"finish", finish}, {NULL, NULL}});
    Job *job = new_object(L, JOB_TYPE, sizeof(Job), 0);
    JobSide side = job_start(job);
    check_core(L, side != JOB_FAILED);
    if (side == JOB_IN_CHILD) {
        work(L, job);
    }
    return 1;
}

static int cores(lua_State *L) {
    lua_pushinteger(L, process_core_count());
    return 1;
}

static int has_terminal(lua_State *L) {
    lua_pushboolean(L, process_has_terminal());
    return 1;
}

static int catch_interrupt(lua_State *L) {
    interruption_catch();
    return 0;
}

static int is_interrupted(lua_State *L) {
    lua_pushboolean(L, interruption_has_come());
    return 1;
}

int open_process(lua_State *L) {
    static const luaL_Reg functions[] = {{"start", start},
                                         {"cores", cores},
                                         {"hasTerminal", has_terminal},
                                         {"catchInterrupt", catch_interrupt},
                                         {"isInterrupted", is_interrupted},
                                         {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
