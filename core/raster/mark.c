#include "core/raster/mark.h"

// The first pixel whose centre is at or beyond `edge`.
static int pixel_from(double edge, int low, int high) {
    if (!(edge > low)) {
        return low;
    }
    return edge < high ? (int)ceil(edge - 0.5) : high;
}

Span polygon_span(const Polygon *polygon, int y, SDL_Rect bounds) {
    double middle = y + 0.5;
    double left = INFINITY;
    double right = -INFINITY;
    Point previous = polygon->corners[polygon->count - 1];
    for (int i = 0; i < polygon->count; previous = polygon->corners[i++]) {
        Point corner = polygon->corners[i];
        Point low = corner.y < previous.y ? corner : previous;
        Point high = corner.y < previous.y ? previous : corner;
        if (low.y <= middle && middle < high.y) {
            double share = (middle - low.y) / ((double)high.y - low.y);
            double x = low.x + share * ((double)high.x - low.x);
            left = SDL_min(left, x);
            right = SDL_max(right, x);
        }
    }
    int first = pixel_from(left, bounds.x, bounds.x + bounds.w);
    return (Span){first, pixel_from(right, first, bounds.x + bounds.w)};
}

SDL_Rect polygon_bounds(const Polygon *polygon, SDL_Rect within) {
    Point low = polygon->corners[0];
    Point high = low;
    for (int i = 0; i < polygon->count; i++) {
        Point corner = polygon->corners[i];
        if (!isfinite(corner.x) || !isfinite(corner.y)) {
            return (SDL_Rect){0};
        }
        low = (Point){SDL_min(low.x, corner.x), SDL_min(low.y, corner.y)};
        high = (Point){SDL_max(high.x, corner.x), SDL_max(high.y, corner.y)};
    }
    int x = pixel_from(low.x, within.x, within.x + within.w);
    int y = pixel_from(low.y, within.y, within.y + within.h);
    return (SDL_Rect){x, y, pixel_from(high.x, x, within.x + within.w) - x,
                      pixel_from(high.y, y, within.y + within.h) - y};
}

bool matrix_invert(const Matrix *matrix, Matrix *inverse) {
    float reciprocal = 1 / (matrix->xx * matrix->yy - matrix->xy * matrix->yx);
    *inverse = (Matrix){.xx = matrix->yy * reciprocal,
                        .xy = -matrix->xy * reciprocal,
                        .yx = -matrix->yx * reciprocal,
                        .yy = matrix->xx * reciprocal};
    Point origin = matrix_apply(inverse, (Point){-matrix->x0, -matrix->y0});
    inverse->x0 = origin.x;
    inverse->y0 = origin.y;
    return reciprocal != 0 && isfinite(origin.x) && isfinite(origin.y);
}
