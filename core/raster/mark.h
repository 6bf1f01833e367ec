// One thing to paint, in pixels, with y running up.
#pragma once

#include "core/raster/blend.h"
#include "core/render/geometry.h"

struct Bitmap;

// A box centred on its own origin. With corners of half its size it is an ellipse.
typedef struct Figure {
    Matrix to_pixels;
    Point half_size;
    Point corner;
    float outline_width; // the outline lies inside
    Pixel fill;
    Pixel outline;
} Figure;

typedef struct FaceCorner {
    Point position;
    Point texture; // 0 to 1, from the bottom left
    Pixel color;
} FaceCorner;

// A triangle, or the parallelogram that has a fourth corner opposite the first.
typedef struct Face {
    FaceCorner corners[3];
    bool is_parallelogram;
    struct Bitmap *texture; // may be NULL
} Face;

typedef enum MarkKind { MARK_FLOOD, MARK_FIGURE, MARK_FACE } MarkKind;

typedef struct Mark {
    MarkKind kind;
    int serial;
    float depth;
    bool is_smooth;
    Blend blend;
    SDL_Rect bounds; // it touches nothing outside them, and they lie within the bitmap
    union {
        Pixel flood;
        Figure figure;
        Face face;
    };
} Mark;

// A convex shape. Its corners go round it.
typedef struct Polygon {
    int count;
    Point corners[4];
} Polygon;

// The pixels from `first` up to, but not including, `end`.
typedef struct Span {
    int first;
    int end;
} Span;

// Those of a row whose centres are inside. Polygons that share an edge share no pixel.
Span polygon_span(const Polygon *polygon, int y, SDL_Rect bounds);
SDL_Rect polygon_bounds(const Polygon *polygon, SDL_Rect within);

// False if the matrix flattens everything.
bool matrix_invert(const Matrix *matrix, Matrix *inverse);

Polygon figure_polygon(const Figure *figure);
Polygon face_polygon(const Face *face);

// Some of the pixels that it paints with an opaque colour, or none.
SDL_Rect figure_opaque_part(const Figure *figure, SDL_Rect bounds);

void paint_figure(struct Bitmap *target, const Mark *mark);
void paint_face(struct Bitmap *target, const Mark *mark);
