// Shapes in the current style, with smooth edges. An outline lies inside the bounds.
#pragma once

#include "core/render/canvas.h"

void draw_rect(Canvas *canvas, Box box, float corner_radius);
void draw_ellipse(Canvas *canvas, Box box);

// In the stroke colour and width, with round caps.
void draw_line(Canvas *canvas, Point from, Point to);

// One colour and no smoothing, in pixels with y running down.
void draw_pixel_block(Canvas *canvas, SDL_FRect block, Color color);
