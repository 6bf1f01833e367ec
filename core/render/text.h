// UTF-8 text in the current font, and in others for what that lacks. Newlines break lines, and so
// does the wrap width.
#pragma once

#include "core/render/canvas.h"

bool measure_text(Canvas *canvas, const char *text, Point *size);

// In the fill colour, placed by the text mode.
bool draw_text(Canvas *canvas, const char *text, Point position);
