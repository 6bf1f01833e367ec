// Multiplies what has been drawn by a field of light, blurred so that no cell's edge shows. The
// light is a small picture, stretched: in software that is cheaper than a tint for each corner.
#pragma once

#include "core/render/light_field.h"
#include "core/render/placement.h"

bool draw_light_layer(Canvas *canvas, const LightField *field, Placement map);
