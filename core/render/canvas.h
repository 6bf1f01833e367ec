// What all drawing goes through: a batch, its atlas, and Codea's style and matrix stacks.
// Callers draw in points, with the origin at the bottom left.
#pragma once

#include "core/base/bytes.h"
#include "core/render/atlas.h"
#include "core/render/fonts.h"

enum { CANVAS_STACK_DEPTH = 256 };

// The values are Codea's.
typedef enum ShapeMode { MODE_CORNER, MODE_CORNERS, MODE_CENTER, MODE_RADIUS } ShapeMode;
typedef enum TextAlign { ALIGN_LEFT, ALIGN_RIGHT, ALIGN_CENTER } TextAlign;

typedef struct Style {
    Color fill;
    Color stroke;
    Color tint;
    float stroke_width;
    float font_size;
    float wrap_width; // 0 for no wrapping
    int rect_mode;    // the modes are ShapeModes
    int ellipse_mode;
    int sprite_mode;
    int text_mode;
    int text_align;
    char font[FONT_NAME_CAPACITY];
} Style;

typedef struct Canvas {
    Batch batch;
    Atlas atlas;
    Fonts fonts;
    SDL_Texture *light; // the light layer's, once there has been one
    int pixel_width;
    int pixel_height;
    float density; // pixels to a point
    Style *style;  // the top of each stack
    Matrix *matrix;
    Style styles[CANVAS_STACK_DEPTH];
    Matrix matrices[CANVAS_STACK_DEPTH];
} Canvas;

Canvas *canvas_new(SDL_Renderer *renderer);
void canvas_free(Canvas *canvas);

// Resets the matrix and cuts the style stack to its bottom entry.
void canvas_begin_frame(Canvas *canvas, float density, bool discard);

// Replaces every pixel.
void canvas_clear(Canvas *canvas, Color color);

// These read what has been drawn so far, so use them before presenting.
bool canvas_read_pixel(Canvas *canvas, int x, int y, Color *color);
bool canvas_write_png(Canvas *canvas, Writer *file);

// An extra pop does nothing; a push past the stack's depth fails.
bool canvas_push_style(Canvas *canvas);
void canvas_pop_style(Canvas *canvas);
void canvas_reset_style(Canvas *canvas);
bool canvas_push_matrix(Canvas *canvas);
void canvas_pop_matrix(Canvas *canvas);
void canvas_reset_matrix(Canvas *canvas);

void canvas_translate(Canvas *canvas, float x, float y);
void canvas_scale(Canvas *canvas, float x, float y);
void canvas_rotate(Canvas *canvas, float degrees_anticlockwise);

// Reads four numbers as a mode says. A negative size stays negative, and mirrors a sprite.
static inline Box box_in_mode(int mode, Box numbers) {
    float x = numbers.x;
    float y = numbers.y;
    float width = numbers.width;
    float height = numbers.height;
    switch (mode) {
    case MODE_CORNERS:
        return (Box){fminf(x, width), fminf(y, height), fabsf(width - x), fabsf(height - y)};
    case MODE_CENTER:
        return (Box){x - width / 2, y - height / 2, width, height};
    case MODE_RADIUS:
        return (Box){x - width, y - height, 2 * width, 2 * height};
    default:
        return numbers;
    }
}

void canvas_draw_turned_patch(Canvas *canvas, const Patch *patch, Box box, Color color);

// Draws a patch over a box. Upright, it snaps to whole pixels and so stays sharp.
// Every sprite and word comes this way, so it is inline and writes straight into the batch.
static inline void canvas_draw_patch(Canvas *canvas, const Patch *patch, Box box, Color color) {
    const Matrix *matrix = canvas->matrix;
    if (!matrix_is_upright(matrix)) {
        canvas_draw_turned_patch(canvas, patch, box, color);
        return;
    }
    float left = nearest_pixel(matrix->xx * box.x + matrix->x0);
    float bottom = nearest_pixel(matrix->yy * box.y + matrix->y0);
    float width = nearest_pixel(matrix->xx * box.width);
    float height = nearest_pixel(matrix->yy * box.height);
    SDL_Vertex *corners = batch_open_quad(&canvas->batch, width * height > 0 ? 0 : 1);
    corners[0] = (SDL_Vertex){{left, bottom}, color, {patch->left, patch->bottom}};
    corners[1] = (SDL_Vertex){{left + width, bottom}, color, {patch->right, patch->bottom}};
    corners[2] = (SDL_Vertex){{left + width, bottom + height}, color, {patch->right, patch->top}};
    corners[3] = (SDL_Vertex){{left, bottom + height}, color, {patch->left, patch->top}};
}
