#include "core/platform/clock.h"

#include <SDL.h>
#include <math.h>

// Keeps rounding from holding back a step that is due exactly now.
static const double SLACK = 1e-9;

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

int fixed_clock_advance(FixedClock *clock, double seconds) {
    clock->owed += seconds * clock->steps_per_second;
    double steps = floor(clock->owed + SLACK);
    if (steps > clock->most_steps) {
        clock->owed = 0;
        return clock->most_steps;
    }
    clock->owed -= steps;
    return (int)steps;
}
