// Every shape is a box with elliptical corners, drawn as nested rings. Where two rings one
// pixel apart differ in colour, the blend between them smooths the edge.
#include "core/render/shapes.h"

enum { MOST_CORNER_SEGMENTS = 32, MOST_RINGS = 4 };

typedef struct Outline {
    Matrix matrix; // from the shape's own frame, centred on it, to pixels
    Point half_size;
    Point corner;
} Outline;

typedef struct Ring {
    float inset;
    Color color;
} Ring;

static Color invisible(Color color) {
    color.a = 0;
    return color;
}

static void place_ring(Canvas *canvas, SDL_Vertex *vertices, const Outline *outline, Ring ring,
                       int segments) {
    Point half = {fmaxf(outline->half_size.x - ring.inset, 0),
                  fmaxf(outline->half_size.y - ring.inset, 0)};
    Point corner = {fmaxf(outline->corner.x - ring.inset, 0),
                    fmaxf(outline->corner.y - ring.inset, 0)};
    static const Point quadrants[4] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        Point centre = {quadrants[quadrant].x * (half.x - corner.x),
                        quadrants[quadrant].y * (half.y - corner.y)};
        for (int i = 0; i <= segments; i++) {
            float angle = ((float)quadrant + (float)i / (float)segments) * (float)M_PI / 2;
            Point point = {centre.x + corner.x * cosf(angle), centre.y + corner.y * sinf(angle)};
            *vertices++ = (SDL_Vertex){matrix_apply(&outline->matrix, point), ring.color,
                                       canvas->atlas.white};
        }
    }
}

// Rings run from the outside in, and the last is filled.
static void draw_rings(Canvas *canvas, const Outline *outline, const Ring *rings, int ring_count) {
    Batch *batch = &canvas->batch;
    float corner_pixels =
        fmaxf(outline->corner.x, outline->corner.y) * matrix_scale(&outline->matrix);
    int segments = round_within(sqrtf(corner_pixels) * 1.5F, 1, MOST_CORNER_SEGMENTS);
    int points = 4 * (segments + 1);
    int first = batch_reserve(batch, points * ring_count);

    for (int ring = 0; ring < ring_count; ring++) {
        int inner = first + ring * points;
        int outer = inner - points;
        place_ring(canvas, &batch->vertices[inner], outline, rings[ring], segments);
        for (int i = 0; ring > 0 && i < points; i++) {
            int next = (i + 1) % points;
            batch_triangle(batch, outer + i, outer + next, inner + next);
            batch_triangle(batch, outer + i, inner + next, inner + i);
        }
    }
    int last = first + (ring_count - 1) * points;
    for (int i = 2; rings[ring_count - 1].color.a > 0 && i < points; i++) {
        batch_triangle(batch, last, last + i - 1, last + i);
    }
}

static void draw_outline(Canvas *canvas, const Outline *outline, Color fill, float stroke_width) {
    float half_pixel = 0.5F / matrix_scale(&outline->matrix);
    if (!isfinite(half_pixel) || !(outline->half_size.x > 0 && outline->half_size.y > 0)) {
        return;
    }
    if (stroke_width <= 0) {
        const Ring rings[] = {{-half_pixel, invisible(fill)}, {half_pixel, fill}};
        draw_rings(canvas, outline, rings, 2);
        return;
    }
    Color stroke = canvas->style->stroke;
    const Ring rings[MOST_RINGS] = {
        {-half_pixel, invisible(stroke)},
        {half_pixel, stroke},
        {fmaxf(stroke_width - half_pixel, half_pixel), stroke},
        {stroke_width + half_pixel, fill.a > 0 ? fill : invisible(stroke)},
    };
    draw_rings(canvas, outline, rings, MOST_RINGS);
}

static Outline outline_of_box(const Canvas *canvas, Box box) {
    Matrix centre = {.xx = 1, .yy = 1, .x0 = box.x + box.width / 2, .y0 = box.y + box.height / 2};
    Point half_size = {fabsf(box.width) / 2, fabsf(box.height) / 2};
    return (Outline){matrix_compose(canvas->matrix, centre), half_size, half_size};
}

void draw_pixel_block(Canvas *canvas, SDL_FRect block, Color color) {
    Point white = canvas->atlas.white;
    const SDL_Vertex quad[4] = {
        {{block.x, block.y}, color, white},
        {{block.x + block.w, block.y}, color, white},
        {{block.x + block.w, block.y + block.h}, color, white},
        {{block.x, block.y + block.h}, color, white},
    };
    batch_quad(&canvas->batch, quad);
}

void draw_rect(Canvas *canvas, Box box, float corner_radius) {
    const Style *style = canvas->style;
    // Plain upright rectangles snap to pixels, so that neighbours meet without a seam.
    if (corner_radius <= 0 && style->stroke_width <= 0 && matrix_is_upright(canvas->matrix)) {
        Point a = matrix_apply(canvas->matrix, (Point){box.x, box.y});
        Point b = matrix_apply(canvas->matrix, (Point){box.x + box.width, box.y + box.height});
        SDL_FRect block = {roundf(a.x), roundf(a.y), roundf(b.x) - roundf(a.x),
                           roundf(b.y) - roundf(a.y)};
        draw_pixel_block(canvas, block, style->fill);
        return;
    }
    Outline outline = outline_of_box(canvas, box);
    float radius = fminf(fmaxf(corner_radius, 0), fminf(outline.half_size.x, outline.half_size.y));
    outline.corner = (Point){radius, radius};
    draw_outline(canvas, &outline, style->fill, style->stroke_width);
}

void draw_ellipse(Canvas *canvas, Box box) {
    Outline outline = outline_of_box(canvas, box);
    draw_outline(canvas, &outline, canvas->style->fill, canvas->style->stroke_width);
}

void draw_line(Canvas *canvas, Point from, Point to) {
    float radius = canvas->style->stroke_width / 2;
    float length = hypotf(to.x - from.x, to.y - from.y);
    Point along =
        length > 0 ? (Point){(to.x - from.x) / length, (to.y - from.y) / length} : (Point){1, 0};
    Matrix frame = {along.x, -along.y, (from.x + to.x) / 2, along.y, along.x, (from.y + to.y) / 2};
    Outline capsule = {
        matrix_compose(canvas->matrix, frame), {length / 2 + radius, radius}, {radius, radius}};
    draw_outline(canvas, &capsule, canvas->style->stroke, 0);
}
