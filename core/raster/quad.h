// Four pixels at a time, in the processor's vector registers. The results are pixel.h's.
#pragma once

#include <string.h>

#include "core/raster/pixel.h"

enum { QUAD_PIXELS = 4 };

typedef Pixel Quad __attribute__((vector_size(16)));

// Every other channel of a quad, each with room for a product.
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Quad quad_load(const Pixel *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(Pixel *pixels, Quad quad) {
    memcpy(pixels, &quad, sizeof quad);
}

static inline Lanes low_lanes(Quad quad) {
    return (Lanes)quad & UINT8_MAX;
}

static inline Lanes high_lanes(Quad quad) {
    return (Lanes)quad >> 8;
}

// Each pixel's number, in both of its lanes.
static inline Lanes lanes_of_shares(Quad shares) {
    return (Lanes)(shares | shares << 16);
}

static inline Quad quad_of_lanes(Lanes low, Lanes high) {
    return (Quad)(low | high << 8);
}

static inline Lanes lanes_product(Lanes a, Lanes b) {
    Lanes product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

static inline Lanes lanes_sum(Lanes a, Lanes b) {
    Lanes sum = a + b;
    return (sum | -(sum >> 8)) & UINT8_MAX;
}

static inline Quad quad_between(Quad from, Quad to, Quad shares) {
    Lanes share = lanes_of_shares(shares);
    Lanes rest = PIXEL_WHOLE - share;
    return quad_of_lanes((low_lanes(from) * rest + low_lanes(to) * share) >> 8,
                         (high_lanes(from) * rest + high_lanes(to) * share) >> 8);
}

static inline Quad quad_tinted(Quad quad, Quad tint) {
    return quad_of_lanes(lanes_product(low_lanes(quad), low_lanes(tint)),
                         lanes_product(high_lanes(quad), high_lanes(tint)));
}

// `source`, plus `kept` 255ths of `target`.
static inline Quad quad_added(Quad source, Quad target, Quad kept) {
    Lanes share = lanes_of_shares(kept);
    return quad_of_lanes(lanes_sum(low_lanes(source), lanes_product(low_lanes(target), share)),
                         lanes_sum(high_lanes(source), lanes_product(high_lanes(target), share)));
}
