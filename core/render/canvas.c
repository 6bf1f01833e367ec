#include "core/render/canvas.h"

#include "core/base/error.h"
#include "core/render/png.h"

static const Style DEFAULT_STYLE = {
    .fill = {128, 128, 128, 255},
    .stroke = {255, 255, 255, 255},
    .tint = {255, 255, 255, 255},
    .font_size = 17,
    .rect_mode = MODE_CORNER,
    .ellipse_mode = MODE_CENTER,
    .sprite_mode = MODE_CENTER,
    .text_mode = MODE_CENTER,
    .text_align = ALIGN_LEFT,
    .font = "DejaVu Sans",
};

Canvas *canvas_new(SDL_Renderer *renderer) {
    Canvas *canvas = SDL_calloc(1, sizeof *canvas);
    if (!canvas) {
        error_set("out of memory");
        return NULL;
    }
    canvas->batch.renderer = renderer;
    canvas->styles[0] = DEFAULT_STYLE;
    if (!atlas_init(&canvas->atlas, &canvas->batch)) {
        canvas_free(canvas);
        return NULL;
    }
    canvas_begin_frame(canvas, 1, false);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (canvas) {
        fonts_free(&canvas->fonts);
        SDL_DestroyTexture(canvas->batch.texture);
        if (canvas->light) {
            SDL_DestroyTexture(canvas->light);
        }
        SDL_free(canvas);
    }
}

void canvas_begin_frame(Canvas *canvas, float density, bool discard) {
    batch_flush(&canvas->batch);
    canvas->batch.discards = discard;
    SDL_GetRendererOutputSize(canvas->batch.renderer, &canvas->pixel_width, &canvas->pixel_height);
    canvas->density = density;
    canvas->style = canvas->styles;
    canvas->matrix = canvas->matrices;
    canvas_reset_matrix(canvas);
}

void canvas_clear(Canvas *canvas, Color color) {
    batch_flush(&canvas->batch);
    if (!canvas->batch.discards) {
        SDL_SetRenderDrawColor(canvas->batch.renderer, color.r, color.g, color.b, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(canvas->batch.renderer);
    }
}

static bool read_pixels(Canvas *canvas, SDL_Rect area, void *pixels, int pitch) {
    batch_flush(&canvas->batch);
    return SDL_RenderReadPixels(canvas->batch.renderer, &area, SDL_PIXELFORMAT_RGB24, pixels,
                                pitch) == 0;
}

bool canvas_read_pixel(Canvas *canvas, int x, int y, Color *color) {
    uint8_t rgb[3] = {0};
    bool read =
        read_pixels(canvas, (SDL_Rect){x, canvas->pixel_height - 1 - y, 1, 1}, rgb, sizeof rgb);
    *color = (Color){rgb[0], rgb[1], rgb[2], SDL_ALPHA_OPAQUE};
    return read || FAIL("%s", SDL_GetError());
}

bool canvas_write_png(Canvas *canvas, Writer *file) {
    SDL_Rect whole = {0, 0, canvas->pixel_width, canvas->pixel_height};
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, whole.w, whole.h, 24, SDL_PIXELFORMAT_RGB24);
    bool is_read = picture && read_pixels(canvas, whole, picture->pixels, picture->pitch);
    bool written = png_encode(is_read ? picture : NULL, file);
    SDL_FreeSurface(picture);
    return written;
}

bool canvas_push_style(Canvas *canvas) {
    if (canvas->style == &canvas->styles[CANVAS_STACK_DEPTH - 1]) {
        return FAIL("%d styles are pushed; is a popStyle missing?", CANVAS_STACK_DEPTH);
    }
    canvas->style[1] = canvas->style[0];
    canvas->style++;
    return true;
}

void canvas_pop_style(Canvas *canvas) {
    canvas->style -= canvas->style > canvas->styles;
}

void canvas_reset_style(Canvas *canvas) {
    *canvas->style = DEFAULT_STYLE;
}

bool canvas_push_matrix(Canvas *canvas) {
    if (canvas->matrix == &canvas->matrices[CANVAS_STACK_DEPTH - 1]) {
        return FAIL("%d matrices are pushed; is a popMatrix missing?", CANVAS_STACK_DEPTH);
    }
    canvas->matrix[1] = canvas->matrix[0];
    canvas->matrix++;
    return true;
}

void canvas_pop_matrix(Canvas *canvas) {
    canvas->matrix -= canvas->matrix > canvas->matrices;
}

void canvas_reset_matrix(Canvas *canvas) {
    *canvas->matrix =
        (Matrix){.xx = canvas->density, .yy = -canvas->density, .y0 = (float)canvas->pixel_height};
}

void canvas_translate(Canvas *canvas, float x, float y) {
    *canvas->matrix = matrix_compose(canvas->matrix, (Matrix){.xx = 1, .yy = 1, .x0 = x, .y0 = y});
}

void canvas_scale(Canvas *canvas, float x, float y) {
    *canvas->matrix = matrix_compose(canvas->matrix, (Matrix){.xx = x, .yy = y});
}

void canvas_rotate(Canvas *canvas, float degrees_anticlockwise) {
    float radians = degrees_anticlockwise * (float)M_PI / 180;
    float cosine = cosf(radians);
    float sine = sinf(radians);
    Matrix turn = {.xx = cosine, .xy = -sine, .yx = sine, .yy = cosine};
    *canvas->matrix = matrix_compose(canvas->matrix, turn);
}

void canvas_draw_turned_patch(Canvas *canvas, const Patch *patch, Box box, Color color) {
    const Matrix *matrix = canvas->matrix;
    Point origin = matrix_apply(matrix, (Point){box.x, box.y});
    Point across = {matrix->xx * box.width, matrix->yx * box.width};
    Point up = {matrix->xy * box.height, matrix->yy * box.height};
    const Point corners[4] = {
        origin,
        {origin.x + across.x, origin.y + across.y},
        {origin.x + across.x + up.x, origin.y + across.y + up.y},
        {origin.x + up.x, origin.y + up.y},
    };
    atlas_draw(&canvas->atlas, patch, corners, (const Color[4]){color, color, color, color});
}
