// Limits on a script's time and memory. They cost nothing until they are passed.
#pragma once

#include <lua.h>

// A state whose memory is counted. The watchdog serves one state, on the calling thread.
lua_State *watchdog_new_state(void);

// For the alarm; a signal's handler may call it. If the last ring has had no effect, Lua is
// somewhere that no hook reaches, and this returns the thread that is stuck.
lua_State *watchdog_ring(void);
