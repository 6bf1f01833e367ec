#include "core/render/light_layer.h"

#include "core/base/error.h"

enum { MOST_TEXELS_A_CELL = 8, PIXELS_A_TEXEL = 4, LARGEST_SIDE = 4096 };

// How dark the floor is at the foot of a wall, and how much must be seen round a point for it to
// show at all, and fully.
static const float WALL_SHADOW = 0.55F;
static const float LEAST_SEEN = 0.22F;
static const float FULLY_SEEN = 0.86F;

// A weighted sum over cells.
typedef struct Blend {
    Shade shade;
    float seen;
    float joined;
} Blend;

static void add_to(Blend *sum, Blend part, float weight) {
    sum->shade.r += weight * part.shade.r;
    sum->shade.g += weight * part.shade.g;
    sum->shade.b += weight * part.shade.b;
    sum->seen += weight * part.seen;
    sum->joined += weight * part.joined;
}

static bool is_open(const LightField *field, Cell cell, Direction side) {
    const LitCell *lit = light_field_at(field, cell);
    return lit && (lit->open & (1U << side));
}

// Rock blends with all its neighbours, and floor only with floor that no wall parts it from.
static bool is_joined(const LightField *field, Cell cell, int dx, int dy) {
    Direction across = dx > 0 ? EAST : WEST;
    Direction along = dy > 0 ? NORTH : SOUTH;
    if ((dx == 0 && dy == 0) || !light_field_at(field, cell)->is_floor) {
        return true;
    }
    if (dx == 0 || dy == 0) {
        return is_open(field, cell, dx ? across : along);
    }
    return (is_open(field, cell, across) && is_open(field, cell_step(cell, across), along)) ||
           (is_open(field, cell, along) && is_open(field, cell_step(cell, along), across));
}

static Blend neighbour(const LightField *field, Cell cell, int dx, int dy) {
    if (!is_joined(field, cell, dx, dy)) {
        return (Blend){{0, 0, 0}, 0, 0};
    }
    const LitCell *lit = light_field_at(field, (Cell){cell.x + dx, cell.y + dy});
    return lit && lit->is_seen ? (Blend){lit->shade, 1, 1} : (Blend){{0, 0, 0}, 0, 1};
}

// A quadratic B-spline through three cells, at a texel of the middle one.
static Blend spline(const Blend three[3], int texel, int texels) {
    float along = ((float)texel + 0.5F) / (float)texels;
    float before = (1 - along) * (1 - along) / 2;
    float after = along * along / 2;
    Blend sum = {{0, 0, 0}, 0, 0};
    add_to(&sum, three[0], before);
    add_to(&sum, three[1], 1 - before - after);
    add_to(&sum, three[2], after);
    return sum;
}

static uint32_t byte_of(float share) {
    return (uint32_t)round_within(share * UINT8_MAX, 0, UINT8_MAX);
}

// SDL_BLENDMODE_MUL multiplies by colour + 1 - alpha, so less alpha is how a texel brightens.
static uint32_t texel_of(Blend blend) {
    float cover = (blend.seen / blend.joined - LEAST_SEEN) / (FULLY_SEEN - LEAST_SEEN);
    if (cover <= 0) {
        return (uint32_t)UINT8_MAX << 24;
    }
    cover = cover < 1 ? cover * cover * (3 - 2 * cover) : 1;
    float scale = cover * (1 - WALL_SHADOW * (1 - blend.joined)) / blend.seen;
    float r = blend.shade.r * scale;
    float g = blend.shade.g * scale;
    float b = blend.shade.b * scale;
    float excess = fmaxf(0, fmaxf(r, fmaxf(g, b)) - 1);
    return byte_of(1 - excess) << 24 | byte_of(r - excess) << 16 | byte_of(g - excess) << 8 |
           byte_of(b - excess);
}

// `corner` is the cell's top left texel.
static void fill_cell(const LightField *field, Cell cell, uint32_t *corner, ptrdiff_t pitch,
                      int texels) {
    Blend columns[3][3];
    for (int i = 0; i < 9; i++) {
        columns[i / 3][i % 3] = neighbour(field, cell, i / 3 - 1, 1 - i % 3);
    }
    for (int y = 0; y < texels; y++) {
        const Blend row[3] = {spline(columns[0], y, texels), spline(columns[1], y, texels),
                              spline(columns[2], y, texels)};
        for (int x = 0; x < texels; x++) {
            corner[y * pitch + x] = texel_of(spline(row, x, texels));
        }
    }
}

static bool fit_texture(Canvas *canvas, SDL_Rect needed) {
    SDL_Rect present = {0};
    if (canvas->light) {
        SDL_QueryTexture(canvas->light, NULL, NULL, &present.w, &present.h);
        if (present.w == needed.w && present.h == needed.h) {
            return true;
        }
        SDL_DestroyTexture(canvas->light);
    }
    canvas->light = SDL_CreateTexture(canvas->batch.renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STREAMING, needed.w, needed.h);
    return canvas->light && SDL_SetTextureScaleMode(canvas->light, SDL_ScaleModeLinear) == 0 &&
           SDL_SetTextureBlendMode(canvas->light, SDL_BLENDMODE_MUL) == 0;
}

bool draw_light_layer(Canvas *canvas, const LightField *field, Placement map) {
    CellBox box = field->box;
    int height = box.high.y - box.low.y + 1;
    if (canvas->batch.discards || height == 0) {
        return true;
    }
    int texels = SDL_min(map.size / PIXELS_A_TEXEL, LARGEST_SIDE / SDL_max(field->width, height));
    texels = SDL_clamp(texels, 1, MOST_TEXELS_A_CELL);
    void *pixels = NULL;
    int bytes_a_row = 0;
    batch_flush(&canvas->batch);
    if (!fit_texture(canvas, (SDL_Rect){0, 0, field->width * texels, height * texels}) ||
        SDL_LockTexture(canvas->light, NULL, &pixels, &bytes_a_row) != 0) {
        return FAIL("%s", SDL_GetError());
    }
    ptrdiff_t pitch = bytes_a_row / (int)sizeof(uint32_t);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < field->width; column++) {
            uint32_t *corner = (uint32_t *)pixels + (row * pitch + column) * texels;
            fill_cell(field, (Cell){box.low.x + column, box.high.y - row}, corner, pitch, texels);
        }
    }
    SDL_UnlockTexture(canvas->light);
    SDL_FRect area = cell_area(map, (Cell){box.low.x, box.high.y});
    area.w *= (float)field->width;
    area.h *= (float)height;
    return SDL_RenderCopyF(canvas->batch.renderer, canvas->light, NULL, &area) == 0 ||
           FAIL("%s", SDL_GetError());
}
