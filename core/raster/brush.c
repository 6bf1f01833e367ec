#include "core/raster/brush.h"

static Mark start_mark(const Brush *brush, MarkKind kind, Polygon polygon) {
    return (Mark){.kind = kind,
                  .depth = brush->depth,
                  .is_smooth = brush->is_smooth,
                  .blend = brush->blend,
                  .bounds = polygon_bounds(&polygon, brush->clip)};
}

void brush_clip(Bitmap *bitmap, Box box) {
    int x = round_within(box.x, 0, bitmap->width);
    int y = round_within(box.y, 0, bitmap->height);
    bitmap->brush.clip = (SDL_Rect){x, y, round_within(box.x + box.width, x, bitmap->width) - x,
                                    round_within(box.y + box.height, y, bitmap->height) - y};
}

void brush_flood(Bitmap *bitmap, Pixel color) {
    bitmap_add_mark(bitmap, &(Mark){.kind = MARK_FLOOD,
                                    .depth = -INFINITY,
                                    .blend = BLEND_REPLACE,
                                    .bounds = bitmap->brush.clip,
                                    .flood = pixel_from_straight(color)});
}

static void add_figure(Bitmap *bitmap, Figure figure) {
    Mark mark = start_mark(&bitmap->brush, MARK_FIGURE, figure_polygon(&figure));
    mark.figure = figure;
    bitmap_add_mark(bitmap, &mark);
}

static Figure figure_in_box(const Brush *brush, Box box, Inks inks) {
    Matrix centre = {.xx = 1, .yy = 1, .x0 = box.x + box.width / 2, .y0 = box.y + box.height / 2};
    return (Figure){.to_pixels = matrix_compose(&brush->matrix, centre),
                    .half_size = {fabsf(box.width) / 2, fabsf(box.height) / 2},
                    .outline_width = inks.outline_width,
                    .fill = pixel_from_straight(inks.fill),
                    .outline = pixel_from_straight(inks.outline)};
}

// Moves two opposite sides to whole pixels, so that neighbours meet without a seam.
static void snap_sides(float *centre, float *half_size, float scale) {
    float reach = *half_size * fabsf(scale);
    if (reach >= 0.5F) {
        float low = floorf(*centre - reach + 0.5F);
        float high = floorf(*centre + reach + 0.5F);
        *centre = (low + high) / 2;
        *half_size = (high - low) / 2 / fabsf(scale);
    }
}

void brush_rect(Bitmap *bitmap, Box box, Inks inks) {
    Figure figure = figure_in_box(&bitmap->brush, box, inks);
    Matrix *matrix = &figure.to_pixels;
    if (matrix_is_upright(matrix)) {
        snap_sides(&matrix->x0, &figure.half_size.x, matrix->xx);
        snap_sides(&matrix->y0, &figure.half_size.y, matrix->yy);
    }
    add_figure(bitmap, figure);
}

void brush_ellipse(Bitmap *bitmap, Box box, Inks inks) {
    Figure figure = figure_in_box(&bitmap->brush, box, inks);
    figure.corner = figure.half_size;
    add_figure(bitmap, figure);
}

static void add_face(Bitmap *bitmap, Face face) {
    Mark mark = start_mark(&bitmap->brush, MARK_FACE, face_polygon(&face));
    mark.face = face;
    for (int i = 0; i < 3; i++) {
        mark.face.corners[i].color = pixel_from_straight(face.corners[i].color);
    }
    bitmap_add_mark(bitmap, &mark);
}

static void add_rough_line(Bitmap *bitmap, Point from, Point to, float width, Pixel color) {
    from = matrix_apply(&bitmap->brush.matrix, from);
    to = matrix_apply(&bitmap->brush.matrix, to);
    float reach = fmaxf(width, 1) / 2;
    Point side =
        fabsf(to.x - from.x) > fabsf(to.y - from.y) ? (Point){0, reach} : (Point){reach, 0};
    Face face = {.corners = {{.position = {from.x - side.x, from.y - side.y}, .color = color},
                             {.position = {from.x + side.x, from.y + side.y}, .color = color},
                             {.position = {to.x - side.x, to.y - side.y}, .color = color}},
                 .is_parallelogram = true};
    add_face(bitmap, face);
}

void brush_line(Bitmap *bitmap, Point from, Point to, float width, LineCap cap, Pixel color) {
    if (!bitmap->brush.is_smooth) {
        add_rough_line(bitmap, from, to, width, color);
        return;
    }
    float radius = fmaxf(width, 0) / 2;
    float length = hypotf(to.x - from.x, to.y - from.y);
    float cosine = length > 0 ? (to.x - from.x) / length : 1;
    float sine = length > 0 ? (to.y - from.y) / length : 0;
    Matrix frame = {cosine, -sine, (from.x + to.x) / 2, sine, cosine, (from.y + to.y) / 2};
    float rounding = cap == CAP_ROUND ? radius : 0;
    add_figure(bitmap,
               (Figure){.to_pixels = matrix_compose(&bitmap->brush.matrix, frame),
                        .half_size = {length / 2 + (cap == CAP_SQUARE ? 0 : radius), radius},
                        .corner = {rounding, rounding},
                        .fill = pixel_from_straight(color)});
}

void brush_picture(Bitmap *bitmap, Bitmap *picture, Box box, Pixel tint) {
    const Matrix *matrix = &bitmap->brush.matrix;
    Point origin = matrix_apply(matrix, (Point){box.x, box.y});
    Point across = {matrix->xx * box.width, matrix->yx * box.width};
    Point up = {matrix->xy * box.height, matrix->yy * box.height};
    // At its own size a picture snaps to whole pixels, and so stays sharp.
    if (matrix_is_upright(matrix) && fabsf(fabsf(across.x) - (float)picture->width) < 0.01F) {
        origin = (Point){floorf(origin.x + 0.5F), floorf(origin.y + 0.5F)};
    }
    add_face(bitmap, (Face){.corners = {{origin, {0, 0}, tint},
                                        {{origin.x + across.x, origin.y + across.y}, {1, 0}, tint},
                                        {{origin.x + up.x, origin.y + up.y}, {0, 1}, tint}},
                            .is_parallelogram = true,
                            .texture = picture});
}

void brush_face(Bitmap *bitmap, Face face) {
    for (int i = 0; i < 3; i++) {
        face.corners[i].position = matrix_apply(&bitmap->brush.matrix, face.corners[i].position);
    }
    add_face(bitmap, face);
}
