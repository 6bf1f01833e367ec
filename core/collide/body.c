#include "core/collide/body.h"

#include <math.h>

#include "core/base/error.h"

// As a share of the numbers involved: 128 times the error of one rounding.
#define ROUNDING_MARGIN 0x1p-46
#define NEVER 2.0

typedef struct Span {
    double low;
    double high;
} Span;

bool number_check(const char *name, double value, double least) {
    if (value >= least && value <= SPACE_LARGEST_NUMBER) {
        return true;
    }
    return FAIL("'%s' must be a number from %g to %g", name, least, SPACE_LARGEST_NUMBER);
}

static bool laps_check(const char *name, double movement, double side) {
    if (fabs(movement) <= SPACE_MOST_LAPS * side) {
        return true;
    }
    return FAIL("'%s' must be at most %d times round the space", name, SPACE_MOST_LAPS);
}

bool body_check(const Body *body, Plane plane) {
    bool is_in_range = number_check("x", body->x, -SPACE_LARGEST_NUMBER) &&
                       number_check("y", body->y, -SPACE_LARGEST_NUMBER) &&
                       number_check("dx", body->dx, -SPACE_LARGEST_NUMBER) &&
                       number_check("dy", body->dy, -SPACE_LARGEST_NUMBER) &&
                       number_check("radius", body->radius, 0);
    if (!is_in_range || !plane_wraps(plane)) {
        return is_in_range;
    }
    return laps_check("dx", body->dx, plane.width) && laps_check("dy", body->dy, plane.height);
}

static double modulo(double value, double side) {
    if (value >= 0 && value < side) {
        return value;
    }
    double remainder = fmod(value, side);
    return remainder < 0 ? remainder + side : remainder;
}

void body_wrap(Body *body, Plane plane) {
    if (plane_wraps(plane)) {
        body->x = modulo(body->x, plane.width);
        body->y = modulo(body->y, plane.height);
    }
}

static Span wrapped_span(Span span, double side) {
    double length = span.high - span.low;
    if (length >= side) {
        return (Span){0, side};
    }
    double low = modulo(span.low, side);
    return (Span){low, low + length};
}

Box body_box(const Body *body, Plane plane) {
    double magnitude = 1 + fabs(body->x) + fabs(body->y) + fabs(body->dx) + fabs(body->dy) +
                       body->radius + plane.width + plane.height;
    double reach = body->radius + magnitude * ROUNDING_MARGIN;
    double middle_x = body->x + body->dx / 2;
    double middle_y = body->y + body->dy / 2;
    double half_width = reach + fabs(body->dx) / 2;
    double half_height = reach + fabs(body->dy) / 2;
    Span across = {middle_x - half_width, middle_x + half_width};
    Span up = {middle_y - half_height, middle_y + half_height};
    if (plane_wraps(plane)) {
        across = wrapped_span(across, plane.width);
        up = wrapped_span(up, plane.height);
    }
    return (Box){across.low, up.low, across.high, up.high};
}

// The quadratic for when a point that leaves (x, y) by (dx, dy) is `reach` from the origin.
// This form keeps its precision for a small body that moves far.
typedef struct Approach {
    double gap;
    double closing;
    double discriminant;
} Approach;

static inline Approach approach_of(double x, double y, double dx, double dy, double reach) {
    double miss = x * dy - y * dx;
    return (Approach){
        .gap = x * x + y * y - reach * reach,
        .closing = -(x * dx + y * dy),
        .discriminant = (dx * dx + dy * dy) * (reach * reach) - miss * miss,
    };
}

static inline double first_root(Approach approach) {
    return approach.gap / (approach.closing + sqrt(fabs(approach.discriminant)));
}

// When the point first comes within reach.
static inline double arrival_time(double x, double y, double dx, double dy, double reach) {
    Approach approach = approach_of(x, y, dx, dy, reach);
    if (approach.gap <= 0) {
        return 0;
    }
    return approach.closing > 0 && approach.discriminant >= 0 ? first_root(approach) : NEVER;
}

typedef struct Images {
    int first;
    int last;
} Images;

// The first image to be touched is the nearest at that moment, so the radius does not matter.
static Images nearest_images(double start, double movement, double side) {
    int from = (int)floor(start / side + 0.5);
    int to = (int)floor((start + movement) / side + 0.5);
    return from < to ? (Images){from, to} : (Images){to, from};
}

bool bodies_touch(const Body *a, const Body *b, Plane plane, double *time) {
    double x = b->x - a->x;
    double y = b->y - a->y;
    double dx = b->dx - a->dx;
    double dy = b->dy - a->dy;
    double reach = a->radius + b->radius;
    if (!plane_wraps(plane)) {
        *time = arrival_time(x, y, dx, dy, reach);
        return *time <= 1;
    }
    Images columns = nearest_images(x, dx, plane.width);
    Images rows = nearest_images(y, dy, plane.height);
    *time = NEVER;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            double arrival =
                arrival_time(x - column * plane.width, y - row * plane.height, dx, dy, reach);
            *time = arrival < *time ? arrival : *time;
        }
    }
    return *time <= 1;
}

// Whether `nearest_images` is sure to give only the body itself.
static bool stays_close(double start, double movement, double side) {
    return fabs(start) + fabs(movement) < side / 4;
}

// The same as `bodies_touch`, but it works out every case and then picks one, with no branch.
static inline bool touch_without_branching(const Body *a, const Body *b, Plane plane,
                                           double *time) {
    double x = b->x - a->x;
    double y = b->y - a->y;
    double dx = b->dx - a->dx;
    double dy = b->dy - a->dy;
    if (plane_wraps(plane) &&
        !(stays_close(x, dx, plane.width) && stays_close(y, dy, plane.height))) {
        return bodies_touch(a, b, plane, time);
    }
    Approach approach = approach_of(x, y, dx, dy, a->radius + b->radius);
    unsigned starts_touching = approach.gap <= 0;
    unsigned is_closing = approach.closing > 0;
    unsigned is_on_course = approach.discriminant >= 0;
    double times[] = {NEVER, first_root(approach), 0, 0};
    *time = times[2 * starts_touching + (is_closing & is_on_course)];
    return *time <= 1;
}

size_t keep_touching(Pair *pairs, size_t count, const Body *bodies, Plane plane) {
    // A body may lie across two cache lines.
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&bodies[pairs[i].first].x);
        __builtin_prefetch(&bodies[pairs[i].first].filter);
        __builtin_prefetch(&bodies[pairs[i].second].x);
        __builtin_prefetch(&bodies[pairs[i].second].filter);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Body *a = &bodies[pairs[i].first];
        const Body *b = &bodies[pairs[i].second];
        if (a != b && filters_match(a->filter, b->filter)) {
            pairs[kept] = pairs[i];
            kept += touch_without_branching(a, b, plane, &pairs[kept].time);
        }
    }
    return kept;
}
