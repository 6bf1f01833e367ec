#pragma once

// Seconds since some fixed moment. It never goes back.
double clock_seconds(void);

// Turns frames of any length into steps of one length.
typedef struct FixedClock {
    double steps_per_second;
    int most_steps; // in one frame; the rest of a stall is dropped
    double owed;    // the fraction of a step that has passed but is not yet taken
} FixedClock;

// How many steps to take now that `seconds` (at least 0) more have passed.
int fixed_clock_advance(FixedClock *clock, double seconds);
