// One cell of a pool: a sprite that fills its square, cut to a shore on the sides where the pool
// ends. Where the sprite is see-through, its average colour shows.
#pragma once

#include "core/render/image.h"

// `joins` has a bit for each neighbour that is in the pool, by rows from the north-west, with
// the cell itself as bit 4.
bool draw_pool_cell(Canvas *canvas, const Image *image, Box box, unsigned joins, bool is_mirrored);
