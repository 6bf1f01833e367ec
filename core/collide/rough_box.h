// A box in single precision, which fits one vector register. The operations that use SSE2 each
// have a portable form, which gives the same result.
#pragma once

#include <math.h>

#include "core/collide/body.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// With two sides negated, a box grows as any of its four numbers falls. It is aligned only as a
// double is, so that whatever holds one asks no more of an allocator.
typedef float RoughBox __attribute__((vector_size(16), aligned(8)));
enum { ROUGH_LEFT, ROUGH_BOTTOM, ROUGH_MINUS_RIGHT, ROUGH_MINUS_TOP };

// Overlaps nothing, and adds nothing to a union.
#define ROUGH_BOX_EMPTY ((RoughBox){INFINITY, INFINITY, INFINITY, INFINITY})

static inline RoughBox rough_box(Box box) {
    return (RoughBox){(float)box.left, (float)box.bottom, (float)-box.right, (float)-box.top};
}

// Each side changes places with the one that faces it.
static inline RoughBox rough_opposites(RoughBox box) {
    return (RoughBox){box[ROUGH_MINUS_RIGHT], box[ROUGH_MINUS_TOP], box[ROUGH_LEFT],
                      box[ROUGH_BOTTOM]};
}

// Strictly inside. False for a NaN.
static inline bool portable_is_inside(RoughBox inner, RoughBox outer) {
    return inner[0] > outer[0] && inner[1] > outer[1] && inner[2] > outer[2] && inner[3] > outer[3];
}

// Of a number and a NaN, it takes the side from `b`.
static inline RoughBox portable_union(RoughBox a, RoughBox b) {
    for (int side = 0; side < 4; side++) {
        a[side] = a[side] < b[side] ? a[side] : b[side];
    }
    return a;
}

static inline RoughBox portable_point(double x, double y) {
    return rough_box((Box){x, y, x, y});
}

#ifdef __SSE2__

static inline RoughBox rough_point(double x, double y) {
    __m128 point = _mm_cvtpd_ps((__m128d){x, y});
    return _mm_xor_ps(_mm_movelh_ps(point, point), (__m128){0, 0, -0.0F, -0.0F});
}

static inline bool rough_is_inside(RoughBox inner, RoughBox outer) {
    return _mm_movemask_ps(_mm_cmpgt_ps(inner, outer)) == 0xF;
}

static inline RoughBox rough_union(RoughBox a, RoughBox b) {
    return _mm_min_ps(a, b);
}

#else

#define rough_point portable_point
#define rough_is_inside portable_is_inside
#define rough_union portable_union

#endif
