// A timer on this thread's processor time, so that waiting and being suspended never count. A
// script that is stuck ends the program.
#include "bindings/host/alarm.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "bindings/host/watchdog.h"
#include "core/platform/bundle.h"

static pthread_t lua_thread;
static timer_t timer;

// Names the innermost line of a mod, by the path that its author knows.
static void name_stuck_mod(lua_State *L) {
    static const char mount[] = "@mods/";
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame) && lua_getinfo(L, "Sl", &frame); level++) {
        bool is_mod = strncmp(frame.source, mount, strlen(mount)) == 0;
        const char *within = is_mod ? strchr(frame.source + strlen(mount), '/') : NULL;
        const char *origin = within ? bundle_origin(frame.source + 1) : NULL;
        if (origin) {
            dprintf(STDERR_FILENO, "%s%s:%d: it is stuck here\n", origin, within,
                    frame.currentline);
            return;
        }
    }
}

static void on_timer(int signal_number) {
    static const char last_words[] =
        "undercroft: a script is stuck where it cannot be interrupted, such as in "
        "a string pattern. Every completed turn is saved.\n";
    if (!pthread_equal(pthread_self(), lua_thread)) { // hooking is safe only on Lua's own thread
        pthread_kill(lua_thread, signal_number);
        return;
    }
    lua_State *stuck = watchdog_ring();
    if (stuck) {
        ssize_t ignored = write(STDERR_FILENO, last_words, sizeof last_words - 1);
        (void)ignored;
        alarm(ALARM_GRACE_SECONDS); // in case the signal came while the C library held a lock
        name_stuck_mod(stuck);
        _exit(1);
    }
}

static bool create_timer(void) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    lua_thread = pthread_self();
    return timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0;
}

// A copy of the process inherits no timers.
static void watch_copy(void) {
    if (!create_timer()) {
        _exit(1);
    }
}

// Whoever started the program may have left the signal blocked.
static bool listen_for_timer(void) {
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    sigset_t timer_signal;
    sigemptyset(&timer_signal);
    sigaddset(&timer_signal, SIGVTALRM);
    return sigaction(SIGVTALRM, &action, NULL) == 0 &&
           pthread_sigmask(SIG_UNBLOCK, &timer_signal, NULL) == 0;
}

bool alarm_start(void) {
    return create_timer() && listen_for_timer() && pthread_atfork(NULL, NULL, watch_copy) == 0;
}

void alarm_set(double seconds) {
    struct itimerspec times = {.it_interval.tv_sec = ALARM_GRACE_SECONDS,
                               .it_value.tv_sec = (time_t)seconds};
    times.it_value.tv_nsec = (long)((seconds - (double)times.it_value.tv_sec) * 1e9);
    timer_settime(timer, 0, &times, NULL);
}
