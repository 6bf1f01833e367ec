#include "core/collide/outlines.h"

#include <stdio.h>

#include "core/base/error.h"

// As a share of the plane's size: more than the rounding in a rough box.
#define EDGE_MARGIN 0x1p-20

int outline_images(const Body *body, Plane plane, RoughBox images[MOST_IMAGES]) {
    Box box = body_box(body, plane);
    int columns = plane_wraps(plane) && box.right >= plane.width ? 2 : 1;
    int rows = plane_wraps(plane) && box.top >= plane.height ? 2 : 1;
    int count = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            double x = column * plane.width;
            double y = row * plane.height;
            images[count++] =
                rough_box((Box){box.left - x, box.bottom - y, box.right - x, box.top - y});
        }
    }
    return count;
}

// A body inside this is within the limits, needs no wrapping and has one image.
static RoughBox interior(Plane plane) {
    if (!plane_wraps(plane)) {
        double far = SPACE_LARGEST_NUMBER / 4;
        return rough_box((Box){-far, -far, far, far});
    }
    double margin = (1 + plane.width + plane.height) * EDGE_MARGIN;
    return rough_box((Box){margin, margin, plane.width - margin, plane.height - margin});
}

static bool blame_body(uint32_t index) {
    char reason[128];
    snprintf(reason, sizeof reason, "%s", error_message());
    return FAIL("body %u: %s", index + 1, reason);
}

// Covers the movement, but for six roundings. A NaN in the body gives one in the box.
static RoughBox box_round(const Body *body) {
    RoughBox movement = rough_union((RoughBox){0}, rough_point(body->dx, body->dy));
    return rough_point(body->x, body->y) + movement - (float)body->radius;
}

// What some boxes have between them.
typedef struct Extent {
    RoughBox bounds;
    RoughBox minus_sizes; // the most across and up, twice
} Extent;

static void extend(Extent *extent, RoughBox box) {
    extent->bounds = rough_union(extent->bounds, box);
    extent->minus_sizes = rough_union(extent->minus_sizes, box + rough_opposites(box));
}

// Takes bodies from `first` on while they are inside, and returns where it stopped.
static size_t take_from_interior(RoughBox *boxes, const Body *bodies, size_t first, size_t count,
                                 RoughBox inside, Extent *extent) {
    Extent grown = *extent;
    size_t i = first;
    for (; i < count; i++) {
        RoughBox box = box_round(&bodies[i]);
        if (!rough_is_inside(box, inside) || bodies[i].radius < 0) {
            break;
        }
        boxes[i] = box;
        extend(&grown, box);
    }
    *extent = grown;
    return i;
}

static bool take_from_edge(Outlines *outlines, Body *body, uint32_t index, Plane plane,
                           Extent *extent) {
    if (!body_check(body, plane)) {
        return blame_body(index);
    }
    body_wrap(body, plane);
    RoughBox images[MOST_IMAGES];
    int image_count = outline_images(body, plane, images);
    outlines->boxes[index] = images[0];
    extend(extent, images[0]);
    for (int image = 1; image < image_count; image++) {
        uint32_t place = outlines->count++;
        if (place < outlines->room) {
            outlines->boxes[place] = images[image];
            outlines->owners[place - outlines->body_count] = index;
            extend(extent, images[image]);
        }
    }
    return true;
}

bool outlines_take(Outlines *outlines, Body *bodies, uint32_t count, Plane plane) {
    outlines->body_count = outlines->count = count;
    RoughBox inside = interior(plane);
    Extent extent = {.bounds = ROUGH_BOX_EMPTY};
    for (size_t i = 0; i < count; i++) {
        i = take_from_interior(outlines->boxes, bodies, i, count, inside, &extent);
        if (i == count) {
            break;
        }
        if (!take_from_edge(outlines, &bodies[i], (uint32_t)i, plane, &extent)) {
            return false;
        }
    }
    outlines->bounds = extent.bounds;
    outlines->largest = -fminf(extent.minus_sizes[ROUGH_LEFT], extent.minus_sizes[ROUGH_BOTTOM]);
    return true;
}
