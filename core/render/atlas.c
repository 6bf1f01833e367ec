#include "core/render/atlas.h"

#include "core/base/error.h"

// Each picture is ringed with a copy of its outermost pixels, so that filtering never
// mixes in a neighbour.
enum { BORDER = 1, SHELF_STEP = 8, WHITE_SIDE = 6 };

// One of about the right height, or a new one, or failing those a taller one.
static Shelf *find_shelf(Atlas *atlas, int width, int height) {
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    Shelf *lowest = NULL;
    int top = 0;
    for (int i = 0; i < atlas->shelf_count; i++) {
        Shelf *shelf = &atlas->shelves[i];
        bool fits = shelf->height >= height && shelf->used + width <= atlas->side;
        if (fits && (!lowest || shelf->height < lowest->height)) {
            lowest = shelf;
        }
        top = shelf->y + shelf->height;
    }
    bool has_room = top + height <= atlas->side && width <= atlas->side;
    if (!has_room || (lowest && lowest->height <= height + height / 2)) {
        return lowest;
    }
    atlas->shelves[atlas->shelf_count] = (Shelf){top, height, 0};
    return &atlas->shelves[atlas->shelf_count++];
}

static SDL_Surface *with_border(const SDL_Surface *picture) {
    SDL_Surface *bordered = SDL_CreateRGBSurfaceWithFormat(
        0, picture->w + 2 * BORDER, picture->h + 2 * BORDER, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; bordered && y < bordered->h; y++) {
        ptrdiff_t source_y = SDL_clamp(y - BORDER, 0, picture->h - 1);
        const uint32_t *source = (const uint32_t *)picture->pixels + source_y * picture->pitch / 4;
        uint32_t *target = (uint32_t *)bordered->pixels + (ptrdiff_t)y * bordered->pitch / 4;
        for (int x = 0; x < bordered->w; x++) {
            target[x] = source[SDL_clamp(x - BORDER, 0, picture->w - 1)];
        }
    }
    return bordered;
}

static const Patch *store(Atlas *atlas, Shelf *shelf, uint64_t key, const SDL_Surface *bordered) {
    float side = (float)atlas->side;
    SDL_Rect area = {shelf->used, shelf->y, bordered->w, bordered->h};
    SDL_UpdateTexture(atlas->batch->texture, &area, bordered->pixels, bordered->pitch);
    shelf->used += area.w;
    atlas->patch_count++;

    Patch *patch = &atlas->slots[atlas_slot(atlas, key)];
    SDL_Rect inner = {area.x + BORDER, area.y + BORDER, area.w - 2 * BORDER, area.h - 2 * BORDER};
    *patch = (Patch){
        .key = key,
        .area = inner,
        .left = (float)inner.x / side,
        .right = (float)(inner.x + inner.w) / side,
        .top = (float)inner.y / side,
        .bottom = (float)(inner.y + inner.h) / side,
    };
    return patch;
}

// Forgets every picture, and adds the white patch. On failure nothing has changed.
static bool start_afresh(Atlas *atlas, int side) {
    Batch *batch = atlas->batch;
    batch_flush(batch);
    if (side != atlas->side) {
        SDL_Texture *texture = SDL_CreateTexture(batch->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                 SDL_TEXTUREACCESS_STATIC, side, side);
        if (!texture) {
            return false;
        }
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        SDL_DestroyTexture(batch->texture);
        batch->texture = texture;
        atlas->side = side;
    }
    SDL_zeroa(atlas->slots);
    atlas->patch_count = 0;

    uint32_t white[WHITE_SIDE * WHITE_SIDE];
    SDL_memset(white, UINT8_MAX, sizeof white);
    SDL_Rect corner = {0, 0, WHITE_SIDE, WHITE_SIDE};
    SDL_UpdateTexture(batch->texture, &corner, white, WHITE_SIDE * sizeof *white);
    atlas->shelves[0] = (Shelf){.height = SHELF_STEP, .used = WHITE_SIDE};
    atlas->shelf_count = 1;
    float middle = WHITE_SIDE / 2.0F / (float)side;
    atlas->white = (Point){middle, middle};
    return true;
}

static const Patch *make_room_and_store(Atlas *atlas, uint64_t key, const SDL_Surface *bordered) {
    Shelf *shelf = find_shelf(atlas, bordered->w, bordered->h);
    if (!shelf || atlas->patch_count == ATLAS_SLOTS / 2) {
        if (!start_afresh(atlas, ATLAS_FULL_SIDE)) {
            return NULL;
        }
        shelf = find_shelf(atlas, bordered->w, bordered->h);
    }
    return store(atlas, shelf, key, bordered);
}

const Patch *atlas_add(Atlas *atlas, uint64_t key, SDL_Surface *picture) {
    if (picture && (picture->w > ATLAS_LARGEST || picture->h > ATLAS_LARGEST)) {
        SDL_FreeSurface(picture);
        error_set("a word or picture over %d pixels a side cannot be drawn", ATLAS_LARGEST);
        return NULL;
    }
    SDL_Surface *converted =
        picture ? SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_Surface *bordered = converted ? with_border(converted) : NULL;
    const Patch *patch = bordered ? make_room_and_store(atlas, key, bordered) : NULL;
    if (!patch) {
        error_set("%s", SDL_GetError());
    }
    SDL_FreeSurface(picture);
    SDL_FreeSurface(converted);
    SDL_FreeSurface(bordered);
    return patch;
}

bool atlas_init(Atlas *atlas, Batch *batch) {
    atlas->batch = batch;
    return start_afresh(atlas, ATLAS_FIRST_SIDE) || FAIL("%s", SDL_GetError());
}

void atlas_draw(const Atlas *atlas, const Patch *patch, const Point corners[4],
                const Color colors[4]) {
    const SDL_Vertex quad[4] = {
        {corners[0], colors[0], {patch->left, patch->bottom}},
        {corners[1], colors[1], {patch->right, patch->bottom}},
        {corners[2], colors[2], {patch->right, patch->top}},
        {corners[3], colors[3], {patch->left, patch->top}},
    };
    batch_quad(atlas->batch, quad);
}
