// Paints a figure from each pixel's distance to its edge.
#include "core/raster/bitmap.h"

// A figure's edge, with its own axes measured in pixels.
typedef struct Edge {
    Point half_size;
    Point corner;
} Edge;

typedef struct Shading {
    const Mark *mark;
    Matrix from_pixels;
    Edge outer;
    Edge inner; // of the outline
} Shading;

// How many pixels a unit of each of the figure's axes spans, measured square to its sides.
static Point pixels_per_unit(const Matrix *m) {
    float area = fabsf(m->xx * m->yy - m->xy * m->yx);
    return (Point){area / sqrtf(m->xy * m->xy + m->yy * m->yy),
                   area / sqrtf(m->xx * m->xx + m->yx * m->yx)};
}

Polygon figure_polygon(const Figure *figure) {
    const Matrix *matrix = &figure->to_pixels;
    Point unit = pixels_per_unit(matrix);
    // A pixel whose centre is half a pixel outside is untouched.
    float x = figure->half_size.x + 0.499F / unit.x;
    float y = figure->half_size.y + 0.499F / unit.y;
    return (Polygon){4,
                     {matrix_apply(matrix, (Point){-x, -y}), matrix_apply(matrix, (Point){x, -y}),
                      matrix_apply(matrix, (Point){x, y}), matrix_apply(matrix, (Point){-x, y})}};
}

SDL_Rect figure_opaque_part(const Figure *figure, SDL_Rect bounds) {
    const Matrix *matrix = &figure->to_pixels;
    bool is_opaque = pixel_is_opaque(figure->fill) &&
                     (figure->outline_width == 0 || pixel_is_opaque(figure->outline));
    if (!is_opaque || figure->corner.x > 0 || !matrix_is_upright(matrix)) {
        return (SDL_Rect){0};
    }
    // Just short of half a pixel in, which leaves the pixels that it covers wholly.
    float x = figure->half_size.x * fabsf(matrix->xx) - 0.499F;
    float y = figure->half_size.y * fabsf(matrix->yy) - 0.499F;
    Polygon diagonal = {2, {{matrix->x0 - x, matrix->y0 - y}, {matrix->x0 + x, matrix->y0 + y}}};
    return x > 0 && y > 0 ? polygon_bounds(&diagonal, bounds) : (SDL_Rect){0};
}

static float positive(float value) {
    return value > 0 ? value : 0;
}

static Edge edge_within(const Figure *figure, Point unit, float inset) {
    return (Edge){
        {positive(figure->half_size.x - inset) * unit.x,
         positive(figure->half_size.y - inset) * unit.y},
        {positive(figure->corner.x - inset) * unit.x, positive(figure->corner.y - inset) * unit.y}};
}

// The share of a pixel that is covered, this far inside something of this thickness.
static float share_covered(float depth, float thickness) {
    float most = SDL_min(thickness, 1);
    return SDL_min(positive(depth + 0.5F), most);
}

static float coverage(const Edge *edge, Point point) {
    Point half = edge->half_size;
    Point corner = edge->corner;
    Point depth = {half.x - fabsf(point.x), half.y - fabsf(point.y)};
    if (depth.x >= corner.x || depth.y >= corner.y || corner.x == 0 || corner.y == 0) {
        return share_covered(depth.x, 2 * half.x) * share_covered(depth.y, 2 * half.y);
    }
    Point scaled = {1 - depth.x / corner.x, 1 - depth.y / corner.y};
    Point slope = {scaled.x / corner.x, scaled.y / corner.y};
    float radius = sqrtf(scaled.x * scaled.x + scaled.y * scaled.y);
    float inside = radius * (1 - radius) / sqrtf(slope.x * slope.x + slope.y * slope.y);
    return share_covered(inside, 2 * SDL_min(half.x, half.y));
}

static uint32_t share_at(const Shading *shading, const Edge *edge, Point point) {
    float covered = coverage(edge, point);
    if (!shading->mark->is_smooth) {
        return covered > 0.5F ? PIXEL_WHOLE : 0;
    }
    return (uint32_t)round_within(covered * PIXEL_WHOLE, 0, PIXEL_WHOLE);
}

// False, with no colour, for a pixel that lies wholly in the fill.
static bool shade_edge(const Shading *shading, int x, int y, Pixel *color) {
    const Figure *figure = &shading->mark->figure;
    Point point = matrix_apply(&shading->from_pixels, (Point){(float)x + 0.5F, (float)y + 0.5F});
    uint32_t outer = share_at(shading, &shading->outer, point);
    uint32_t inner = outer;
    if (outer > 0 && figure->outline_width > 0) {
        inner = share_at(shading, &shading->inner, point);
    }
    if (inner == PIXEL_WHOLE) {
        return false;
    }
    uint32_t filled = inner >= outer ? PIXEL_WHOLE : inner * PIXEL_WHOLE / outer;
    *color = pixel_between(0, pixel_between(figure->outline, figure->fill, filled), outer);
    return true;
}

// A figure is convex, so a row is two edges with plain fill between them.
static void paint_row(const Shading *shading, Pixel *row, int y, Span span) {
    Pixel colors[BITMAP_LARGEST_SIDE];
    int left = span.first;
    while (left < span.end && shade_edge(shading, left, y, &colors[left])) {
        left++;
    }
    int right = span.end;
    while (right > left && shade_edge(shading, right - 1, y, &colors[right - 1])) {
        right--;
    }
    Blend blend = shading->mark->blend;
    blend_row(blend, row + span.first, colors + span.first, left - span.first);
    blend_color(blend, row + left, shading->mark->figure.fill, right - left);
    blend_row(blend, row + right, colors + right, span.end - right);
}

void paint_figure(Bitmap *target, const Mark *mark) {
    const Figure *figure = &mark->figure;
    Matrix inverse;
    if (!matrix_invert(&figure->to_pixels, &inverse)) {
        return;
    }
    Point unit = pixels_per_unit(&figure->to_pixels);
    const Shading shading = {mark, matrix_compose(&(Matrix){.xx = unit.x, .yy = unit.y}, inverse),
                             edge_within(figure, unit, 0),
                             edge_within(figure, unit, figure->outline_width)};
    Polygon polygon = figure_polygon(figure);
    for (int y = mark->bounds.y; y < mark->bounds.y + mark->bounds.h; y++) {
        paint_row(&shading, bitmap_row(target, y), y, polygon_span(&polygon, y, mark->bounds));
    }
}
