#include "bindings/host/alarm.h"

#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>

#include "bindings/host/watchdog.h"
#include "bindings/host/web/ticks.h"
#include "core/platform/clock.h"

enum { TICKS_PER_LOOK = 20000 };
// What is allowed on a desktop must also have time to finish on a phone.
enum { SLOWNESS = 3, MS_PER_SECOND = 1000 * SLOWNESS };
// A longer gap between two looks may have been a sleeping device.
enum { LONGEST_GAP_MS = 1000 };

int alarm_ticks_left;

static double ms_left = INFINITY;
static double last_look = NAN;

bool alarm_start(void) {
    return true;
}

// Most calls end before their first look, and so never read the clock.
void alarm_set(double seconds) {
    ms_left = seconds > 0 ? seconds * MS_PER_SECOND : INFINITY;
    last_look = NAN;
}

static lua_State *find_stuck_thread(void) {
    double now = clock_seconds() * 1000;
    ms_left -= isnan(last_look) ? 0 : fmin(now - last_look, LONGEST_GAP_MS);
    last_look = now;
    alarm_ticks_left = TICKS_PER_LOOK;
    if (ms_left > 0) {
        return NULL;
    }
    ms_left = ALARM_GRACE_SECONDS * 1000;
    return watchdog_ring();
}

void alarm_look(void) {
    if (find_stuck_thread()) {
        abort(); // the page tells the player
    }
}

void alarm_tick_in_library(void) {
    lua_State *stuck = --alarm_ticks_left < 0 ? find_stuck_thread() : NULL;
    if (stuck) {
        luaL_error(stuck, "still running in a library, such as in a string pattern");
    }
}
