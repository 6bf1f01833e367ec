// How new pixels combine with those beneath, as in OpenGL.
#pragma once

#include "core/raster/pixel.h"

// Each odd factor is one minus the factor before it.
typedef enum BlendFactor {
    FACTOR_ZERO,
    FACTOR_ONE,
    FACTOR_SOURCE_COLOR,
    FACTOR_ONE_MINUS_SOURCE_COLOR,
    FACTOR_TARGET_COLOR,
    FACTOR_ONE_MINUS_TARGET_COLOR,
    FACTOR_SOURCE_ALPHA,
    FACTOR_ONE_MINUS_SOURCE_ALPHA,
    FACTOR_TARGET_ALPHA,
    FACTOR_ONE_MINUS_TARGET_ALPHA,
    FACTOR_SATURATE,
} BlendFactor;

typedef enum BlendEquation {
    EQUATION_ADD,
    EQUATION_SUBTRACT,
    EQUATION_REVERSE_SUBTRACT,
    EQUATION_LEAST,
    EQUATION_GREATEST,
} BlendEquation;

typedef struct BlendRule {
    uint8_t source; // BlendFactors
    uint8_t target;
    uint8_t equation;
} BlendRule;

typedef struct Blend {
    BlendRule color;
    BlendRule alpha;
} Blend;

extern const Blend BLEND_OVER;
extern const Blend BLEND_REPLACE;

bool blend_is_same(Blend a, Blend b);

void blend_row(Blend blend, Pixel *target, const Pixel *source, int count);
void blend_color(Blend blend, Pixel *target, Pixel source, int count);
