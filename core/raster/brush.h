// Paints on a bitmap with its brush. Colours are straight. What is not finite paints nothing.
#pragma once

#include "core/raster/bitmap.h"

typedef struct Inks {
    Pixel fill;
    Pixel outline;
    float outline_width;
} Inks;

// The values are Codea's.
typedef enum LineCap { CAP_ROUND, CAP_SQUARE, CAP_PROJECT } LineCap;

// In pixels.
void brush_clip(Bitmap *bitmap, Box box);

// Replaces every pixel inside the clip.
void brush_flood(Bitmap *bitmap, Pixel color);

void brush_rect(Bitmap *bitmap, Box box, Inks inks);
void brush_ellipse(Bitmap *bitmap, Box box, Inks inks);

// Unless the brush is smooth, it has no caps and its width is in pixels, and at least one.
void brush_line(Bitmap *bitmap, Point from, Point to, float width, LineCap cap, Pixel color);

void brush_picture(Bitmap *bitmap, Bitmap *picture, Box box, Pixel tint);
void brush_face(Bitmap *bitmap, Face face);
