#include "core/render/tile_layer.h"

#include "core/base/hash.h"
#include "core/render/light_field.h"
#include "core/render/placement.h"
#include "core/render/shapes.h"
#include "core/world/memory.h"

enum { ROCK_TOP_GREY = 160 };

typedef struct Painter {
    Canvas *canvas;
    const World *world;
    const TileLayer *layer;
    Placement map;
} Painter;

static uint8_t mix_channel(uint8_t from, uint8_t to, float share) {
    return (uint8_t)round_within((float)from + (float)(to - from) * share, 0, UINT8_MAX);
}

static Color light_at(const Painter *painter, Point point) {
    const TileLayer *layer = painter->layer;
    float distance = hypotf(point.x - layer->light.x, point.y - layer->light.y);
    float reach = fminf(distance / ((float)painter->world->light.radius + 0.5F), 1);
    float share = reach * reach * (3 - 2 * reach);
    return (Color){mix_channel(layer->near.r, layer->far.r, share),
                   mix_channel(layer->near.g, layer->far.g, share),
                   mix_channel(layer->near.b, layer->far.b, share), UINT8_MAX};
}

static Color shade_of_cell(const Painter *painter, Cell cell, Color light) {
    if (sight_sees(&painter->world->light, cell)) {
        return light;
    }
    return world_has_seen(painter->world, cell) ? painter->layer->remembered
                                                : (Color){0, 0, 0, 255};
}

// Shade blends into rock, but not across a thin wall or a shut door.
static bool shade_spreads(const Grid *grid, Cell from, Direction direction) {
    Passage passage;
    return grid_passage(grid, from, direction, &passage)
               ? passage.clear
               : !grid_shows_thin_wall(grid, from, direction);
}

// The average over the cells that meet at one corner of `cell`.
static Color shade_of_corner(const Painter *painter, Cell cell, Direction across, Direction along) {
    const Grid *grid = &painter->world->grid;
    Cell beside = cell_step(cell, across);
    Cell diagonal = cell_step(beside, along);
    bool spreads_across = shade_spreads(grid, cell, across);
    bool spreads_along = shade_spreads(grid, cell, along);
    const Cell cells[4] = {cell, beside, cell_step(cell, along), diagonal};
    const bool counts[4] = {true, spreads_across, spreads_along,
                            spreads_across && spreads_along && shade_spreads(grid, beside, along)};

    Point corner = {(float)(cell.x + diagonal.x) / 2, (float)(cell.y + diagonal.y) / 2};
    Color light = light_at(painter, corner);
    int red = 0;
    int green = 0;
    int blue = 0;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (counts[i]) {
            Color shade = shade_of_cell(painter, cells[i], light);
            red += shade.r;
            green += shade.g;
            blue += shade.b;
            count++;
        }
    }
    return (Color){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count),
                   UINT8_MAX};
}

static bool paint(const Painter *painter, const Image *image, SDL_FRect area,
                  const Color shades[4]) {
    const Patch *patch = image_patch(image, painter->canvas, area.w);
    if (!patch) {
        return false;
    }
    float right = area.x + area.w;
    float bottom = area.y + area.h;
    const Point corners[4] = {{area.x, bottom}, {right, bottom}, {right, area.y}, {area.x, area.y}};
    atlas_draw(&painter->canvas->atlas, patch, corners, shades);
    return true;
}

static const Image *image_of_cell(const Painter *painter, Cell cell) {
    const TileLayer *layer = painter->layer;
    const Grid *grid = &painter->world->grid;
    if (is_taken_for_floor(painter->world, cell)) {
        return layer
            ->floors[hash_mix((uint64_t)grid_index(grid, cell)) % (uint64_t)layer->floor_count];
    }
    Cell south = cell_step(cell, SOUTH);
    bool shows_face = grid_room(grid, south) != ROCK && world_has_seen(painter->world, south);
    return shows_face ? layer->wall : layer->rock;
}

static bool paint_cell(const Painter *painter, Cell cell) {
    if (!world_has_seen(painter->world, cell)) {
        return true;
    }
    const Color shades[4] = {
        shade_of_corner(painter, cell, WEST, SOUTH),
        shade_of_corner(painter, cell, EAST, SOUTH),
        shade_of_corner(painter, cell, EAST, NORTH),
        shade_of_corner(painter, cell, WEST, NORTH),
    };
    return paint(painter, image_of_cell(painter, cell), cell_area(painter->map, cell), shades);
}

static bool paint_thin_wall(const Painter *painter, Cell cell, Direction direction) {
    const World *world = painter->world;
    if (!world_recalls_thin_wall(world, cell, direction)) {
        return true;
    }
    Cell beyond = cell_step(cell, direction);
    Color shade = painter->layer->remembered;
    if (sight_sees(&world->light, cell) || sight_sees(&world->light, beyond)) {
        shade = light_at(painter,
                         (Point){(float)(cell.x + beyond.x) / 2, (float)(cell.y + beyond.y) / 2});
    }
    SDL_FRect area = cell_area(painter->map, cell);
    float half = floorf(area.w / 2);
    area.x += direction == EAST ? half : 0;
    area.y -= direction == NORTH ? half : 0;
    const TileLayer *layer = painter->layer;
    const Image *image = direction == NORTH ? layer->thin_wall_across : layer->thin_wall_along;
    return paint(painter, image, area, (const Color[4]){shade, shade, shade, shade});
}

static bool paint_thin_walls(const Painter *painter, Cell cell) {
    return paint_thin_wall(painter, cell, NORTH) && paint_thin_wall(painter, cell, EAST);
}

// North to south, so that nearer walls cover farther ones.
static bool paint_each(const Painter *painter, CellBox box,
                       bool (*paint_one)(const Painter *, Cell)) {
    for (int y = box.high.y; y >= box.low.y; y--) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            if (!paint_one(painter, (Cell){x, y})) {
                return false;
            }
        }
    }
    return true;
}

bool draw_tile_layer(Canvas *canvas, const World *world, const TileLayer *layer) {
    Painter painter = {canvas, world, layer, place_map(canvas, layer->origin, layer->cell_size)};
    CellBox box = cells_on_screen(canvas, &world->grid, painter.map);
    return paint_each(&painter, box, paint_cell) && paint_each(&painter, box, paint_thin_walls);
}

// The top of the rock is darkened, so that the floor stands out from it in any light.
static bool paint_unlit_cell(const Painter *painter, Cell cell) {
    for (int i = 0; i < 9; i++) {
        if (world_has_seen(painter->world, (Cell){cell.x + i % 3 - 1, cell.y + i / 3 - 1})) {
            const Image *image = image_of_cell(painter, cell);
            uint8_t grey = image == painter->layer->rock ? ROCK_TOP_GREY : UINT8_MAX;
            Color shade = {grey, grey, grey, UINT8_MAX};
            return paint(painter, image, cell_area(painter->map, cell),
                         (const Color[4]){shade, shade, shade, shade});
        }
    }
    return true;
}

bool draw_ground_layer(Canvas *canvas, const World *world, const TileLayer *layer) {
    Painter painter = {canvas, world, layer, place_map(canvas, layer->origin, layer->cell_size)};
    CellBox box = light_field_trim(world, cells_on_screen(canvas, &world->grid, painter.map));
    return paint_each(&painter, box, paint_unlit_cell);
}

static void plan_block(Canvas *canvas, SDL_FRect block, const SDL_FRect *frame, Color color) {
    SDL_FRect shown;
    if (SDL_IntersectFRect(&block, frame, &shown)) {
        draw_pixel_block(canvas, shown, color);
    }
}

static void plan_cell(Canvas *canvas, const World *world, const PlanLayer *layer, Cell cell,
                      SDL_FRect area, const SDL_FRect *frame) {
    if (grid_room(&world->grid, cell) != ROCK && world_has_seen(world, cell)) {
        plan_block(canvas, area, frame,
                   sight_sees(&world->light, cell) ? layer->lit : layer->remembered);
    }
    float thickness = ceilf(area.w / 5);
    if (world_recalls_thin_wall(world, cell, NORTH)) {
        plan_block(canvas, (SDL_FRect){area.x, area.y, area.w, thickness}, frame, layer->wall);
    }
    if (world_recalls_thin_wall(world, cell, EAST)) {
        SDL_FRect wall = {area.x + area.w - thickness, area.y, thickness, area.h};
        plan_block(canvas, wall, frame, layer->wall);
    }
}

void draw_plan_layer(Canvas *canvas, const World *world, const PlanLayer *layer) {
    Box box = layer->frame;
    Placement map = place_map(canvas, layer->origin, layer->cell_size);
    Placement low = place_map(canvas, (Point){box.x, box.y}, 1);
    Placement high = place_map(canvas, (Point){box.x + box.width, box.y + box.height}, 1);
    SDL_Rect area = {low.left, high.bottom, high.left - low.left, low.bottom - high.bottom};
    SDL_FRect frame = {(float)area.x, (float)area.y, (float)area.w, (float)area.h};

    CellBox cells = cells_under(&world->grid, map, area);
    for (int y = cells.low.y; y <= cells.high.y; y++) {
        for (int x = cells.low.x; x <= cells.high.x; x++) {
            plan_cell(canvas, world, layer, (Cell){x, y}, cell_area(map, (Cell){x, y}), &frame);
        }
    }
}
