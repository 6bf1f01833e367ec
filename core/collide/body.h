// A moving circle, and when two of them touch. It uses only operations that IEEE 754 rounds
// exactly, so every build agrees to the bit.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The most for a coordinate, a movement, a radius, a range or a side of the plane.
#define SPACE_LARGEST_NUMBER 1e12

// How many times a body may go round a wrapped plane in one step, along each axis.
enum { SPACE_MOST_LAPS = 4 };

// The size at which positions wrap. The zero value is endless.
typedef struct Plane {
    double width;
    double height;
} Plane;

// Two bodies may pair when each has a layer that is in the other's mask.
typedef struct Filter {
    uint32_t layers;
    uint32_t mask;
} Filter;

typedef struct Body {
    double x; // at the start of the step
    double y;
    double dx; // during the step
    double dy;
    double radius;
    Filter filter;
} Body;

typedef struct Box {
    double left;
    double bottom;
    double right;
    double top;
} Box;

// Two bodies, by their places in a list, and when they first touch.
typedef struct Pair {
    uint32_t first;
    uint32_t second;
    double time;
} Pair;

static inline Pair pair_of(uint32_t one, uint32_t other) {
    return (Pair){.first = one < other ? one : other, .second = one < other ? other : one};
}

static inline bool plane_wraps(Plane plane) {
    return plane.width > 0;
}

static inline bool filters_match(Filter a, Filter b) {
    return (a.layers & b.mask) && (b.layers & a.mask);
}

// Fails, naming the value, unless it is from `least` to SPACE_LARGEST_NUMBER.
bool number_check(const char *name, double value, double least);

// Fails, naming the field, unless the body is within the limits.
bool body_check(const Body *body, Plane plane);

// Takes the centre modulo the plane. The functions below require that.
void body_wrap(Body *body, Plane plane);

// Covers the whole movement, and any rounding in `bodies_touch`. In a wrapped plane it starts
// inside the plane and is no larger than it.
Box body_box(const Body *body, Plane plane);

// Whether they touch during the step, on any image. If so, gives the earliest time, from 0 to 1.
bool bodies_touch(const Body *a, const Body *b, Plane plane, double *time);

// Keeps the pairs of different bodies whose filters match and for which `bodies_touch` is true,
// sets their times and returns how many there are. It is quicker when the answers are mixed.
size_t keep_touching(Pair *pairs, size_t count, const Body *bodies, Plane plane);
