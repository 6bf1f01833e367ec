#include "core/raster/blend.h"

#include <SDL.h>

#include "core/raster/quad.h"

const Blend BLEND_OVER = {{FACTOR_ONE, FACTOR_ONE_MINUS_SOURCE_ALPHA, EQUATION_ADD},
                          {FACTOR_ONE, FACTOR_ONE_MINUS_SOURCE_ALPHA, EQUATION_ADD}};
const Blend BLEND_REPLACE = {{FACTOR_ONE, FACTOR_ZERO, EQUATION_ADD},
                             {FACTOR_ONE, FACTOR_ZERO, EQUATION_ADD}};
static const Blend BLEND_ADD = {{FACTOR_ONE, FACTOR_ONE, EQUATION_ADD},
                                {FACTOR_ONE, FACTOR_ONE, EQUATION_ADD}};

bool blend_is_same(Blend a, Blend b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static uint32_t factor_value(int factor, Pixel source, Pixel target, int channel) {
    uint32_t source_alpha = pixel_channel(source, PIXEL_ALPHA);
    uint32_t target_alpha = pixel_channel(target, PIXEL_ALPHA);
    if (factor == FACTOR_SATURATE) {
        return channel == PIXEL_ALPHA ? UINT8_MAX : SDL_min(source_alpha, UINT8_MAX - target_alpha);
    }
    const uint32_t values[] = {0, pixel_channel(source, channel), pixel_channel(target, channel),
                               source_alpha, target_alpha};
    return factor % 2 == 0 ? values[factor / 2] : UINT8_MAX - values[factor / 2];
}

static uint32_t blend_channel(BlendRule rule, Pixel source, Pixel target, int channel) {
    uint32_t above = pixel_channel(source, channel);
    uint32_t below = pixel_channel(target, channel);
    if (rule.equation == EQUATION_LEAST || rule.equation == EQUATION_GREATEST) {
        return (above < below) == (rule.equation == EQUATION_LEAST) ? above : below;
    }
    above = channel_product(above, factor_value(rule.source, source, target, channel));
    below = channel_product(below, factor_value(rule.target, source, target, channel));
    if (rule.equation == EQUATION_ADD) {
        return SDL_min(above + below, UINT8_MAX);
    }
    return (rule.equation == EQUATION_SUBTRACT ? above : below) - SDL_min(above, below);
}

static Pixel blend_pixel(Blend blend, Pixel source, Pixel target) {
    Pixel blended = 0;
    for (int i = 0; i < PIXEL_CHANNELS; i++) {
        BlendRule rule = i == PIXEL_ALPHA ? blend.alpha : blend.color;
        blended |= blend_channel(rule, source, target, i) << (8 * i);
    }
    return blended;
}

// The two usual blends differ only in whether the source's alpha hides the target.
static inline Quad blend_quad(Quad source, Quad target, uint32_t hiding) {
    return quad_added(source, target, UINT8_MAX - (source >> 24 & hiding));
}

// `step` is 1 for a row of sources, and 0 for one quad that is used all along.
static inline void blend_all(Blend blend, Pixel *target, const Pixel *source, ptrdiff_t step,
                             int count) {
    bool is_over = blend_is_same(blend, BLEND_OVER);
    if (!is_over && !blend_is_same(blend, BLEND_ADD)) {
        for (int i = 0; i < count; i++) {
            target[i] = blend_pixel(blend, source[i * step], target[i]);
        }
        return;
    }
    uint32_t hiding = is_over ? UINT8_MAX : 0;
    int i = 0;
    for (; i + QUAD_PIXELS <= count; i += QUAD_PIXELS) {
        Quad blended = blend_quad(quad_load(source + i * step), quad_load(target + i), hiding);
        quad_store(target + i, blended);
    }
    for (; i < count; i++) {
        target[i] = blend_quad((Quad){source[i * step]}, (Quad){target[i]}, hiding)[0];
    }
}

void blend_row(Blend blend, Pixel *target, const Pixel *source, int count) {
    blend_all(blend, target, source, 1, count);
}

void blend_color(Blend blend, Pixel *target, Pixel source, int count) {
    bool is_over = blend_is_same(blend, BLEND_OVER);
    if (count <= 0 || (is_over && source == 0)) {
        return;
    }
    if (blend_is_same(blend, BLEND_REPLACE) || (is_over && pixel_is_opaque(source))) {
        SDL_memset4(target, source, (size_t)count);
    } else {
        blend_all(blend, target, (const Pixel[]){source, source, source, source}, 0, count);
    }
}
