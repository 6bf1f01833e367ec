#include "core/render/pool.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/render/placement.h"

// In cells.
static const float INSET = 0.07F;
static const float ROUNDING = 0.4F;
static const float WOBBLE = 0.028F;
static const float RIM = 0.045F;

static const float LEAST_WASH = 0.3F;
static const float RIM_BRIGHTNESS = 0.55F;

static bool has(unsigned joins, int dx, int dy) {
    return joins & (1U << (3 * (dy + 1) + dx + 1));
}

// How far inside the shore a point of the unit square is, with y running down.
static float depth_at(unsigned joins, Point point) {
    int dx = point.x < 0.5F ? -1 : 1;
    int dy = point.y < 0.5F ? -1 : 1;
    float across = fminf(point.x, 1 - point.x);
    float along = fminf(point.y, 1 - point.y);
    float shore = INSET + WOBBLE * sinf(2 * (float)M_PI * (point.x + point.y));
    if (has(joins, dx, 0) && has(joins, 0, dy)) {
        return has(joins, dx, dy) ? 1 : hypotf(across, along) - shore;
    }
    if (has(joins, dx, 0) || has(joins, 0, dy)) {
        return (has(joins, dx, 0) ? along : across) - shore;
    }
    float middle = ROUNDING + INSET;
    return middle - hypotf(fmaxf(middle - across, 0), fmaxf(middle - along, 0)) - shore;
}

static Color *pixel_at(const SDL_Surface *picture, int x, int y) {
    return (Color *)picture->pixels + (ptrdiff_t)y * picture->pitch / 4 + x;
}

static uint8_t channel(float value) {
    return (uint8_t)round_within(value, 0, UINT8_MAX);
}

static Color wash_of(const SDL_Surface *picture) {
    float r = 0;
    float g = 0;
    float b = 0;
    float total = 1;
    for (int i = 0; i < picture->w * picture->h; i++) {
        Color pixel = *pixel_at(picture, i % picture->w, i / picture->w);
        r += (float)(pixel.r * pixel.a);
        g += (float)(pixel.g * pixel.a);
        b += (float)(pixel.b * pixel.a);
        total += (float)pixel.a;
    }
    float alpha = fmaxf(total / (float)(picture->w * picture->h), LEAST_WASH * UINT8_MAX);
    return (Color){channel(r / total), channel(g / total), channel(b / total), channel(alpha)};
}

static float blend(uint8_t own, uint8_t other, float own_share) {
    return own_share * (float)own + (1 - own_share) * (float)other;
}

static Color shore_pixel(Color pixel, Color wash, float depth, float side) {
    float alpha = SDL_max(pixel.a, wash.a);
    float own = (float)pixel.a / alpha;
    float inland = SDL_clamp((depth - RIM) * side + 0.5F, 0, 1);
    float brightness = RIM_BRIGHTNESS + (1 - RIM_BRIGHTNESS) * inland;
    return (Color){channel(brightness * blend(pixel.r, wash.r, own)),
                   channel(brightness * blend(pixel.g, wash.g, own)),
                   channel(brightness * blend(pixel.b, wash.b, own)),
                   channel(alpha * SDL_clamp(depth * side + 0.5F, 0, 1))};
}

static SDL_Surface *cut_out(const Image *image, int side, unsigned joins, bool is_mirrored) {
    SDL_Surface *drawn = image_rasterise(image, side);
    SDL_Surface *whole = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_Surface *cut =
        whole ? SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGBA32) : NULL;
    Color wash = cut ? wash_of(whole) : (Color){0};
    for (int y = 0; cut && y < side; y++) {
        for (int x = 0; x < side; x++) {
            int column = (is_mirrored ? side - 1 - x : x) * whole->w / side;
            Point point = {((float)x + 0.5F) / (float)side, ((float)y + 0.5F) / (float)side};
            *pixel_at(cut, x, y) = shore_pixel(*pixel_at(whole, column, y * whole->h / side), wash,
                                               depth_at(joins, point), (float)side);
        }
    }
    SDL_FreeSurface(drawn);
    SDL_FreeSurface(whole);
    return cut;
}

// A corner matters only between two joined sides, so there are few shapes to keep.
static unsigned without_idle_corners(unsigned joins) {
    for (int corner = 0; corner < 4; corner++) {
        int dx = corner % 2 ? 1 : -1;
        int dy = corner / 2 ? 1 : -1;
        if (!has(joins, dx, 0) || !has(joins, 0, dy)) {
            joins &= ~(1U << (3 * (dy + 1) + dx + 1));
        }
    }
    return joins;
}

bool draw_pool_cell(Canvas *canvas, const Image *image, Box box, unsigned joins, bool is_mirrored) {
    float pixels = box.width * matrix_scale(canvas->matrix);
    if (!(pixels >= 0 && pixels <= LARGEST_CELL)) {
        return FAIL("a pool's cell must be 0 to %d pixels a side", LARGEST_CELL);
    }
    int side = round_within(pixels, 1, IMAGE_LARGEST_RASTER);
    joins = without_idle_corners(joins);
    uint64_t key = image->hash ^ hash_mix((uint64_t)side << 10 | joins << 1 | is_mirrored);
    const Patch *patch = atlas_find(&canvas->atlas, key);
    if (!patch) {
        patch = atlas_add(&canvas->atlas, key, cut_out(image, side, joins, is_mirrored));
    }
    if (patch) {
        canvas_draw_patch(canvas, patch, box, canvas->style->tint);
    }
    return patch != NULL;
}
