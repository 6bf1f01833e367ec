// A page has no signals, so Lua counts its own steps and now and then looks at the clock. A hook
// that counted would halve its speed. web/libraries.mk puts these calls into Lua.
#pragma once

extern int alarm_ticks_left;

void alarm_look(void);

// At each jump and call.
static inline void alarm_tick(void) {
    if (__builtin_expect(--alarm_ticks_left < 0, 0)) {
        alarm_look();
    }
}

// At each step of a library's loop that a script can make endless. It may raise an error.
void alarm_tick_in_library(void);
