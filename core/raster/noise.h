#pragma once

// Perlin's gradient noise: smooth, from -1 to 1, and 0 at whole coordinates.
double noise_at(double x, double y, double z);
