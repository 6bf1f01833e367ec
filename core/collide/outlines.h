// Takes in a step's bodies, and puts a rough box round each. In a wrapped plane, a box that crosses
// an edge has an image on the far side too, so that an index of them need not know of wrapping.
#pragma once

#include "core/collide/rough_box.h"

enum { MOST_IMAGES = 4 };

// It owns no memory. Set the first three fields.
typedef struct Outlines {
    RoughBox *boxes;  // the bodies', in order, then the extra images
    uint32_t *owners; // the body of each extra image
    uint32_t room;    // for boxes
    uint32_t body_count;
    uint32_t count; // may exceed `room`, and then some images are missing
    RoughBox bounds;
    float largest; // by a box's longer side
} Outlines;

static inline uint32_t outline_body(const Outlines *outlines, uint32_t outline) {
    uint32_t body_count = outlines->body_count;
    return outline < body_count ? outline : outlines->owners[outline - body_count];
}

// Checks the bodies, and wraps them where they lie. A failure's message counts them from 1.
bool outlines_take(Outlines *outlines, Body *bodies, uint32_t count, Plane plane);

// Gives the box of a wrapped body, then any extra images, and returns how many that makes.
int outline_images(const Body *body, Plane plane, RoughBox images[MOST_IMAGES]);
