#include "core/raster/noise.h"

#include <math.h>

#include "core/base/hash.h"

enum { AXES = 3, CORNERS = 8, PERIOD = 1 << 16 };

// One of the twelve directions to the middles of a cube's edges, times the offset.
static double gradient(uint64_t hash, const double offset[AXES]) {
    uint64_t axis = (hash >> 2) % AXES;
    double first = offset[axis];
    double second = offset[(axis + 1) % AXES];
    return (hash & 1 ? first : -first) + (hash & 2 ? second : -second);
}

double noise_at(double x, double y, double z) {
    const double point[AXES] = {x, y, z};
    uint64_t cell[AXES];
    double within[AXES];
    double eased[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        double whole = floor(point[axis]);
        double t = point[axis] - whole;
        cell[axis] = (uint64_t)(fmod(whole, PERIOD) + PERIOD);
        within[axis] = t;
        eased[axis] = t * t * t * (t * (t * 6 - 15) + 10);
    }
    double sum = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        uint64_t key = 1;
        double weight = 1;
        double offset[AXES];
        for (int axis = 0; axis < AXES; axis++) {
            int is_far = (corner >> axis) & 1;
            key = key * PERIOD + (cell[axis] + (uint64_t)is_far) % PERIOD;
            weight *= is_far ? eased[axis] : 1 - eased[axis];
            offset[axis] = within[axis] - is_far;
        }
        sum += weight * gradient(hash_mix(key), offset);
    }
    return fmax(-1, fmin(sum, 1));
}
