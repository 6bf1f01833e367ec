// A pixel is 0xAARRGGBB. Its colour is multiplied by its alpha, unless it is called straight.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Pixel;

enum { PIXEL_CHANNELS = 4, PIXEL_ALPHA = 3, PIXEL_WHOLE = 256 };

// Two channels at a time, with room between them for a product.
#define PIXEL_PAIR 0x00ff00ffU
#define PIXEL_WHITE 0xffffffffU

// Blue is channel 0.
static inline uint32_t pixel_channel(Pixel pixel, int channel) {
    return (pixel >> (8 * channel)) & UINT8_MAX;
}

static inline bool pixel_is_opaque(Pixel pixel) {
    return pixel_channel(pixel, PIXEL_ALPHA) == UINT8_MAX;
}

static inline uint32_t channel_product(uint32_t a, uint32_t b) {
    uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// `share` is 0 to 255.
static inline Pixel pixel_faded(Pixel pixel, uint32_t share) {
    uint32_t low = (pixel & PIXEL_PAIR) * share + 0x00800080U;
    uint32_t high = ((pixel >> 8) & PIXEL_PAIR) * share + 0x00800080U;
    low = ((low + ((low >> 8) & PIXEL_PAIR)) >> 8) & PIXEL_PAIR;
    return low | ((high + ((high >> 8) & PIXEL_PAIR)) & ~PIXEL_PAIR);
}

// `share` is 0, for `from`, to PIXEL_WHOLE.
static inline Pixel pixel_between(Pixel from, Pixel to, uint32_t share) {
    uint32_t rest = PIXEL_WHOLE - share;
    uint32_t low = (from & PIXEL_PAIR) * rest + (to & PIXEL_PAIR) * share;
    uint32_t high = ((from >> 8) & PIXEL_PAIR) * rest + ((to >> 8) & PIXEL_PAIR) * share;
    return ((low >> 8) & PIXEL_PAIR) | (high & ~PIXEL_PAIR);
}

static inline Pixel pixel_tinted(Pixel pixel, Pixel tint) {
    Pixel tinted = 0;
    for (int i = 0; i < PIXEL_CHANNELS; i++) {
        tinted |= channel_product(pixel_channel(pixel, i), pixel_channel(tint, i)) << (8 * i);
    }
    return tinted;
}

static inline Pixel pixel_from_straight(Pixel straight) {
    return pixel_faded(straight | 0xff000000U, pixel_channel(straight, PIXEL_ALPHA));
}

static inline Pixel pixel_to_straight(Pixel pixel) {
    uint32_t alpha = pixel_channel(pixel, PIXEL_ALPHA);
    if (alpha == 0 || alpha == UINT8_MAX) {
        return pixel;
    }
    Pixel straight = alpha << 24;
    for (int i = 0; i < PIXEL_ALPHA; i++) {
        uint32_t value = (pixel_channel(pixel, i) * UINT8_MAX + alpha / 2) / alpha;
        straight |= (value < UINT8_MAX ? value : UINT8_MAX) << (8 * i);
    }
    return straight;
}
