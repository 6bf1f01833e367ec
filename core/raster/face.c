// Paints a face, with its colours and texture running evenly between its corners.
#include <stdlib.h>

#include "core/raster/bitmap.h"
#include "core/raster/quad.h"

// Along a row, values are stepped in fixed point.
enum { FRACTION_BITS = 24, FIXED_ONE = 1 << FRACTION_BITS, FARTHEST_VALUE = 1 << 20 };
enum { STRETCH = 64 };

// A value that changes evenly across the face.
typedef struct Slope {
    double at_origin;
    double per_x;
    double per_y;
} Slope;

typedef struct Stepper {
    int64_t value;
    int64_t step;
} Stepper;

Polygon face_polygon(const Face *face) {
    Point a = face->corners[0].position;
    Point b = face->corners[1].position;
    Point c = face->corners[2].position;
    if (face->is_parallelogram) {
        return (Polygon){4, {a, b, {b.x + (c.x - a.x), c.y + (b.y - a.y)}, c}};
    }
    return (Polygon){3, {a, b, c}};
}

static Slope slope_through(const Face *face, const double values[3]) {
    Point a = face->corners[0].position;
    double bx = (double)face->corners[1].position.x - a.x;
    double by = (double)face->corners[1].position.y - a.y;
    double cx = (double)face->corners[2].position.x - a.x;
    double cy = (double)face->corners[2].position.y - a.y;
    double area = bx * cy - cx * by;
    double per_x = ((values[1] - values[0]) * cy - (values[2] - values[0]) * by) / area;
    double per_y = ((values[2] - values[0]) * bx - (values[1] - values[0]) * cx) / area;
    return (Slope){values[0] - per_x * a.x - per_y * a.y, per_x, per_y};
}

static int64_t to_fixed(double value) {
    return fabs(value) < FARTHEST_VALUE ? (int64_t)floor(value * FIXED_ONE + 0.5) : 0;
}

static Stepper stepper_at(const Slope *slope, int x, int y) {
    double value = slope->at_origin + slope->per_x * (x + 0.5) + slope->per_y * (y + 0.5);
    return (Stepper){to_fixed(value), to_fixed(slope->per_x)};
}

static inline int64_t next_within(Stepper *stepper, int64_t highest) {
    int64_t value = SDL_clamp(stepper->value, 0, highest);
    stepper->value += stepper->step;
    return value;
}

static void sample_nearest(const Bitmap *texture, Stepper u, Stepper v, Pixel *colors, int count) {
    int64_t right = (int64_t)(texture->width - 1) * FIXED_ONE;
    int64_t top = (int64_t)(texture->height - 1) * FIXED_ONE;
    for (int i = 0; i < count; i++) {
        const Pixel *row = bitmap_row(texture, (int)(next_within(&v, top) >> FRACTION_BITS));
        colors[i] = row[next_within(&u, right) >> FRACTION_BITS];
    }
}

// From the centres of texels, and rounded to the nearest share.
static Stepper centred(Stepper stepper) {
    stepper.value += FIXED_ONE / PIXEL_WHOLE / 2 - FIXED_ONE / 2;
    return stepper;
}

// A texel's place, in 256ths.
static inline uint32_t next_place(Stepper *stepper, int side) {
    return (uint32_t)(next_within(stepper, (int64_t)(side - 1) * FIXED_ONE) >> (FRACTION_BITS - 8));
}

// The four texels round each of a stretch of places, and where between them each place lies.
typedef struct Neighbours {
    Pixel below[2][STRETCH];
    Pixel above[2][STRETCH];
    uint32_t across[STRETCH];
    uint32_t up[STRETCH];
} Neighbours;

static void sample_smooth(const Bitmap *texture, Stepper u, Stepper v, Pixel *colors, int count) {
    Neighbours near;
    for (int first = 0; first < count; first += STRETCH) {
        int length =
            (SDL_min(count - first, STRETCH) + QUAD_PIXELS - 1) / QUAD_PIXELS * QUAD_PIXELS;
        for (int i = 0; i < length; i++) {
            uint32_t x = next_place(&u, texture->width);
            uint32_t y = next_place(&v, texture->height);
            const Pixel *below = bitmap_row(texture, (int)(y / PIXEL_WHOLE)) + x / PIXEL_WHOLE;
            near.across[i] = x % PIXEL_WHOLE;
            near.up[i] = y % PIXEL_WHOLE;
            const Pixel *above = below + (near.up[i] > 0 ? texture->width : 0);
            near.below[0][i] = below[0];
            near.below[1][i] = below[x % PIXEL_WHOLE > 0];
            near.above[0][i] = above[0];
            near.above[1][i] = above[x % PIXEL_WHOLE > 0];
        }
        for (int i = 0; i < length; i += QUAD_PIXELS) {
            Quad across = quad_load(near.across + i);
            Quad below =
                quad_between(quad_load(near.below[0] + i), quad_load(near.below[1] + i), across);
            Quad above =
                quad_between(quad_load(near.above[0] + i), quad_load(near.above[1] + i), across);
            quad_store(colors + first + i, quad_between(below, above, quad_load(near.up + i)));
        }
    }
}

// When a row runs along the texture's, the two rows of texels are mixed once for all of it.
static void sample_along_row(const Bitmap *texture, Stepper u, Stepper v, Pixel *colors,
                             int count) {
    Pixel mixed[BITMAP_LARGEST_SIDE + 1];
    Stepper end = {u.value + u.step * (count + QUAD_PIXELS), 0};
    int from = (int)(next_place(&(Stepper){u.value, 0}, texture->width) / PIXEL_WHOLE);
    int to = (int)(next_place(&end, texture->width) / PIXEL_WHOLE);
    int last = SDL_min(SDL_max(from, to) + 1, texture->width - 1);
    uint32_t y = next_place(&v, texture->height);
    uint32_t up = y % PIXEL_WHOLE;
    const Pixel *below = bitmap_row(texture, (int)(y / PIXEL_WHOLE));
    const Pixel *above = below + (up > 0 ? texture->width : 0);
    int x = SDL_min(from, to);
    for (; x + QUAD_PIXELS <= last; x += QUAD_PIXELS) {
        Quad shares = {up, up, up, up};
        quad_store(mixed + x, quad_between(quad_load(below + x), quad_load(above + x), shares));
    }
    for (; x <= last; x++) {
        mixed[x] = pixel_between(below[x], above[x], up);
    }
    mixed[last + 1] = 0;
    for (int i = 0; i < count; i += QUAD_PIXELS) {
        Quad places = {0};
        places[0] = next_place(&u, texture->width);
        places[1] = next_place(&u, texture->width);
        places[2] = next_place(&u, texture->width);
        places[3] = next_place(&u, texture->width);
        Quad at = places / PIXEL_WHOLE;
        Quad left = {mixed[at[0]], mixed[at[1]], mixed[at[2]], mixed[at[3]]};
        Quad right = {mixed[at[0] + 1], mixed[at[1] + 1], mixed[at[2] + 1], mixed[at[3] + 1]};
        quad_store(colors + i, quad_between(left, right, places % PIXEL_WHOLE));
    }
}

// `colors` has room up to a whole number of quads.
static void sample(const Mark *mark, Stepper u, Stepper v, Pixel *colors, int count) {
    const Bitmap *texture = mark->face.texture;
    if (!mark->is_smooth) {
        sample_nearest(texture, u, v, colors, count);
    } else if (v.step == 0 && llabs(u.step) <= (int64_t)QUAD_PIXELS * FIXED_ONE) {
        sample_along_row(texture, centred(u), centred(v), colors, count);
    } else {
        sample_smooth(texture, centred(u), centred(v), colors, count);
    }
}

static void shade_row(const Slope slopes[PIXEL_CHANNELS], int y, Span span, bool tints,
                      Pixel *colors) {
    Stepper channels[PIXEL_CHANNELS];
    for (int channel = 0; channel < PIXEL_CHANNELS; channel++) {
        channels[channel] = stepper_at(&slopes[channel], span.first, y);
    }
    for (int i = 0; i < span.end - span.first; i++) {
        Pixel color = 0;
        for (int channel = 0; channel < PIXEL_CHANNELS; channel++) {
            int64_t value = next_within(&channels[channel], (int64_t)UINT8_MAX * FIXED_ONE);
            color |= (Pixel)(value >> FRACTION_BITS) << (8 * channel);
        }
        colors[i] = tints ? pixel_tinted(colors[i], color) : color;
    }
}

static void tint_row(Pixel tint, Pixel *colors, int count) {
    for (int i = 0; tint != PIXEL_WHITE && i < count; i += QUAD_PIXELS) {
        quad_store(colors + i, quad_tinted(quad_load(colors + i), (Quad){tint, tint, tint, tint}));
    }
}

typedef struct Slopes {
    Slope u; // in texels
    Slope v;
    Slope channels[PIXEL_CHANNELS];
} Slopes;

static Slopes slopes_of(const Face *face, bool is_flat) {
    Slopes slopes = {0};
    double first[3];
    double second[3];
    if (face->texture) {
        for (int i = 0; i < 3; i++) {
            first[i] = (double)face->corners[i].texture.x * face->texture->width;
            second[i] = (double)face->corners[i].texture.y * face->texture->height;
        }
        slopes.u = slope_through(face, first);
        slopes.v = slope_through(face, second);
    }
    for (int channel = 0; !is_flat && channel < PIXEL_CHANNELS; channel++) {
        for (int i = 0; i < 3; i++) {
            first[i] = pixel_channel(face->corners[i].color, channel) + 0.5;
        }
        slopes.channels[channel] = slope_through(face, first);
    }
    return slopes;
}

void paint_face(Bitmap *target, const Mark *mark) {
    const Face *face = &mark->face;
    Pixel color = face->corners[0].color;
    bool is_flat = color == face->corners[1].color && color == face->corners[2].color;
    Slopes slopes = slopes_of(face, is_flat);
    Polygon polygon = face_polygon(face);
    Pixel colors[BITMAP_LARGEST_SIDE];
    for (int y = mark->bounds.y; y < mark->bounds.y + mark->bounds.h; y++) {
        Span span = polygon_span(&polygon, y, mark->bounds);
        Pixel *row = bitmap_row(target, y) + span.first;
        int count = span.end - span.first;
        if (face->texture) {
            Stepper u = stepper_at(&slopes.u, span.first, y);
            Stepper v = stepper_at(&slopes.v, span.first, y);
            sample(mark, u, v, colors, count);
        } else if (is_flat) {
            blend_color(mark->blend, row, color, count);
            continue;
        }
        if (is_flat) {
            tint_row(color, colors, count);
        } else {
            shade_row(slopes.channels, y, span, face->texture != NULL, colors);
        }
        blend_row(mark->blend, row, colors, count);
    }
}
