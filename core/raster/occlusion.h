#pragma once

#include "core/raster/bitmap.h"

// Empties the bounds of each waiting mark that later opaque ones hide completely.
// The marks must be in the order in which they will be painted.
void hide_covered_marks(Bitmap *bitmap);
