#include "core/platform/interruption.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

// `timeout` sends the signal twice at once, and so does a key that bounces.
enum { LEAST_MILLISECONDS_APART = 1000 };

static bool is_catching;
static atomic_llong first_came_at; // 0 until it has

static long long milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1 + now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void on_interrupt(int number, siginfo_t *info, void *context) {
    long long now = milliseconds();
    if (first_came_at == 0) {
        first_came_at = now;
    } else if (info->si_code != SI_QUEUE && now - first_came_at >= LEAST_MILLISECONDS_APART) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
}

void interruption_catch(void) {
    struct sigaction old = {0};
    struct sigaction action = {.sa_sigaction = on_interrupt, .sa_flags = SA_SIGINFO | SA_RESTART};
    if (sigaction(SIGINT, NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
        is_catching = sigaction(SIGINT, &action, NULL) == 0;
    }
}

bool interruption_has_come(void) {
    return first_came_at != 0;
}

void interruption_pass_on(int child) {
    sigqueue(child, SIGINT, (union sigval){0});
}

void interruption_release(void) {
    if (is_catching) {
        is_catching = false;
        signal(SIGINT, SIG_DFL);
    }
    if (interruption_has_come()) {
        raise(SIGINT);
    }
}
