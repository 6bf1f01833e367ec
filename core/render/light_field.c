#include "core/render/light_field.h"

#include "core/world/memory.h"

// However many sources meet, they brighten by no more than this.
static const float BRIGHTEST = 1.45F;
static const float GAIN = 2.4F;

bool is_taken_for_floor(const World *world, Cell cell) {
    if (world_has_seen(world, cell)) {
        return grid_room(&world->grid, cell) != ROCK;
    }
    for (int i = 0; i < 9; i++) {
        Cell near = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        if (world_has_seen(world, near) && grid_room(&world->grid, near) != ROCK) {
            return grid_contains(&world->grid, cell);
        }
    }
    return false;
}

CellBox light_field_trim(const World *world, CellBox box) {
    CellBox trimmed = {box.high, box.low};
    bool is_empty = true;
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            if (world_has_seen(world, (Cell){x, y})) {
                trimmed.low = (Cell){SDL_min(trimmed.low.x, x - 1), SDL_min(trimmed.low.y, y - 1)};
                trimmed.high =
                    (Cell){SDL_max(trimmed.high.x, x + 1), SDL_max(trimmed.high.y, y + 1)};
                is_empty = false;
            }
        }
    }
    return is_empty ? (CellBox){{0, 0}, {-1, -1}} : trimmed;
}

size_t light_field_area(CellBox box) {
    return (size_t)(box.high.x - box.low.x + 1) * (size_t)(box.high.y - box.low.y + 1);
}

LitCell *light_field_at(const LightField *field, Cell cell) {
    CellBox box = field->box;
    if (cell.x < box.low.x || cell.y < box.low.y || cell.x > box.high.x || cell.y > box.high.y) {
        return NULL;
    }
    return &field->cells[(ptrdiff_t)(cell.y - box.low.y) * field->width + cell.x - box.low.x];
}

static bool is_known_open(const World *world, const LightField *field, Cell cell, Direction side) {
    Cell beyond = cell_step(cell, side);
    const LitCell *here = light_field_at(field, cell);
    const LitCell *there = light_field_at(field, beyond);
    if (!there || !here->is_floor || !there->is_floor) {
        return false;
    }
    if (here->is_in_view || there->is_in_view) {
        const Bitplane *clear = side == NORTH ? &world->grid.clear_north : &world->grid.clear_east;
        return bitplane_get(clear, cell.x, cell.y);
    }
    return !world_recalls_thin_wall(world, cell, side);
}

static void open_sides(const World *world, LightField *field, Cell cell) {
    for (Direction side = NORTH; side <= EAST; side++) {
        if (is_known_open(world, field, cell, side)) {
            light_field_at(field, cell)->open |= (uint8_t)(1U << side);
            light_field_at(field, cell_step(cell, side))->open |=
                (uint8_t)(1U << direction_opposite(side));
        }
    }
}

static Shade shade_of(Color color) {
    return (Shade){(float)color.r / UINT8_MAX, (float)color.g / UINT8_MAX,
                   (float)color.b / UINT8_MAX};
}

static void shine(LitCell *lit, Cell cell, LightSource source, float share) {
    float distance = hypotf((float)cell.x - source.place.x, (float)cell.y - source.place.y);
    float left = fmaxf(0, 1 - distance / (source.radius + 1));
    float strength = share * left * sqrtf(left) * (float)source.color.a / UINT8_MAX;
    Shade shade = shade_of(source.color);
    lit->shade.r += strength * shade.r;
    lit->shade.g += strength * shade.g;
    lit->shade.b += strength * shade.b;
}

LightField light_field_begin(const World *world, CellBox box, LitCell *cells, LightSource lamp) {
    LightField field = {box, box.high.x - box.low.x + 1, cells};
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            Cell cell = {x, y};
            *cells = (LitCell){.is_seen = world_has_seen(world, cell),
                               .is_floor = is_taken_for_floor(world, cell)};
            cells->is_in_view = cells->is_seen && sight_sees(&world->light, cell);
            shine(cells++, cell, lamp, 1);
        }
    }
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            open_sides(world, &field, (Cell){x, y});
        }
    }
    return field;
}

static float passed_from(const LightField *field, Cell cell, Direction side) {
    bool is_open = light_field_at(field, cell)->open & (1U << side);
    return is_open ? light_field_at(field, cell_step(cell, side))->passed : 0;
}

// A cell takes its light from the two neighbours that are nearer the source, each by how squarely
// it lies toward it. So a wall casts a shadow with a soft edge.
static float share_reaching(const LightField *field, Cell cell, Cell from) {
    float across = (float)abs(cell.x - from.x);
    float along = (float)abs(cell.y - from.y);
    if (across + along == 0) {
        return 1;
    }
    float sideways = across > 0 ? passed_from(field, cell, cell.x > from.x ? WEST : EAST) : 0;
    float upright = along > 0 ? passed_from(field, cell, cell.y > from.y ? SOUTH : NORTH) : 0;
    return (across * sideways + along * upright) / (across + along);
}

// 0, 1, -1, 2, -2 and so on.
static int outward(int step) {
    return step % 2 ? (step + 1) / 2 : -step / 2;
}

void light_field_add(LightField *field, LightSource source) {
    Cell from = {round_within(source.place.x, -1, GRID_MAX_SIDE),
                 round_within(source.place.y, -1, GRID_MAX_SIDE)};
    int steps = 2 * round_within(source.radius + 1, 0, SIGHT_MAX_RADIUS);
    for (int row = 0; row <= steps; row++) {
        for (int column = 0; column <= steps; column++) {
            Cell cell = {from.x + outward(column), from.y + outward(row)};
            LitCell *lit = light_field_at(field, cell);
            if (lit) {
                lit->passed = lit->is_in_view ? share_reaching(field, cell, from) : 0;
                shine(lit, cell, source, lit->passed);
            }
        }
    }
}

static float brightness(Shade shade) {
    return fmaxf(shade.r, fmaxf(shade.g, shade.b));
}

// The stronger the light, the more its hue takes the place of the dim one's.
static Shade expose(Shade light, Shade dim) {
    float strength = brightness(light);
    float share = GAIN * strength / (1 + GAIN * strength);
    float scale = strength > 0 ? BRIGHTEST * share / strength : 0;
    return (Shade){dim.r * (1 - share) + light.r * scale, dim.g * (1 - share) + light.g * scale,
                   dim.b * (1 - share) + light.b * scale};
}

static Shade brightest_floor_round(const LightField *field, Cell cell, Shade least) {
    for (int i = 0; i < 9; i++) {
        const LitCell *near = light_field_at(field, (Cell){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
        if (near && near->is_floor && near->is_in_view &&
            brightness(near->shade) > brightness(least)) {
            least = near->shade;
        }
    }
    return least;
}

void light_field_finish(LightField *field, Color in_view, Color remembered) {
    size_t area = light_field_area(field->box);
    for (size_t i = 0; i < area; i++) {
        LitCell *lit = &field->cells[i];
        Shade dim = lit->is_seen ? shade_of(remembered) : (Shade){0, 0, 0};
        lit->shade = lit->is_in_view && lit->is_floor ? expose(lit->shade, shade_of(in_view)) : dim;
    }
    for (int y = field->box.low.y; y <= field->box.high.y; y++) {
        for (int x = field->box.low.x; x <= field->box.high.x; x++) {
            LitCell *lit = light_field_at(field, (Cell){x, y});
            if (lit->is_in_view && !lit->is_floor) {
                lit->shade = brightest_floor_round(field, (Cell){x, y}, lit->shade);
            }
        }
    }
}
