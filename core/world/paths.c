// A search's working memory, and distance maps, which are breadth first. A* is in route.c.
#include "core/world/paths.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/world/lanes.h"
#include "core/world/spread.h"

// One for each of A*'s two stacks.
enum { PENDING_PER_CELL = 2 };

// What a distance map needs to know about a set of a cell's sides, which has a bit for each.
struct SideSet {
    Lanes members; // -1 for each side in the set
    Lanes strides; // those of the members, packed into the first lanes
};

void search_free(Search *search) {
    free(search->side_sets);
    free(search->padded_scores);
    free(search->pending);
    *search = (Search){0};
}

static SideSet side_set(const Grid *grid, unsigned sides) {
    SideSet set = {0};
    int count = 0;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (sides & (1U << side)) {
            set.members[side] = -1;
            set.strides[count++] = grid_stride(grid, side);
        }
    }
    return set;
}

static bool fit_to_grid(Search *search, const Grid *grid) {
    size_t area = (size_t)grid_area(grid);
    search_free(search);
    search->padded_scores = calloc(area + 2 * (size_t)grid->width, sizeof *search->scores);
    search->pending = calloc(area * PENDING_PER_CELL + DIRECTION_COUNT, sizeof *search->pending);
    search->side_sets = calloc(ALL_SIDES + 1, sizeof *search->side_sets);
    if (!search->padded_scores || !search->pending || !search->side_sets) {
        search_free(search);
        return FAIL_NO_MEMORY();
    }
    for (unsigned sides = 0; sides <= ALL_SIDES; sides++) {
        search->side_sets[sides] = side_set(grid, sides);
    }
    search->scores = search->padded_scores + grid->width;
    search->width = grid->width;
    search->height = grid->height;
    return true;
}

// No route has as many steps as the map has cells, so raising `base` by that many puts every new
// score above every old one.
bool search_begin(Search *search, const Grid *grid) {
    bool fits = search->scores && search->width == grid->width && search->height == grid->height;
    if (!fits && !fit_to_grid(search, grid)) {
        return false;
    }
    Score area = (Score)grid_area(grid);
    if (search->base >= INT32_MAX - area) {
        memset(search->scores, 0, area * sizeof *search->scores);
        search->base = 0;
    }
    search->base += area;
    return true;
}

// Queues each goal once, and returns how many there are.
static int queue_goals(Search *search, const Grid *grid, Flood flood) {
    int count = 0;
    for (int i = 0; i < flood.goal_count; i++) {
        if (grid_room(grid, flood.goals[i]) == ROCK) {
            continue;
        }
        int index = grid_index(grid, flood.goals[i]);
        if (search->scores[index] < search->base) {
            search->scores[index] = search->base;
            search->pending[count++] = index;
        }
    }
    return count;
}

// The neighbours to which a cell has just given a score.
typedef struct Found {
    Lanes indices;
    size_t count;
} Found;

static size_t count_sides(unsigned sides) {
    const uint64_t digit_for_each_set = 0x4332322132212110;
    return (digit_for_each_set >> (4 * sides)) & 0xF;
}

static inline Found offer_to_neighbours(const Search *search, ptrdiff_t index, size_t sides,
                                        Score score) {
    int32_t *here = (int32_t *)&search->scores[index];
    ptrdiff_t width = search->width;
    Lanes known = {here[width], here[1], here[-width], here[-1]};
    Lanes offered = (int32_t)score & search->side_sets[sides].members;
    Lanes is_better = known < offered;
    Lanes best = (offered & is_better) | (known & ~is_better);
    // North and south come last: on a map one cell wide, east and west are the same two places.
    here[1] = best[EAST];
    here[-1] = best[WEST];
    here[width] = best[NORTH];
    here[-width] = best[SOUTH];
    unsigned improved = lanes_true(is_better);
    return (Found){(int)index + search->side_sets[improved].strides, count_sides(improved)};
}

// Writes all four lanes, and returns the new tail, which takes in only those that count.
static int *enqueue(int *tail, Found found) {
    memcpy(tail, &found.indices, sizeof found.indices);
    return tail + found.count;
}

bool search_distances(Search *search, const World *world, Traveller traveller, Flood flood) {
    const Grid *grid = &world->grid;
    if (!search_begin(search, grid)) {
        return false;
    }
    // A copy, which the compiler can tell is not changed by writing a score.
    const Search fixed = *search;
    const Terrain terrain = terrain_for(world, traveller);
    Score old_score = fixed.base - grid_area(grid);
    Score last_score = flood.limit < grid_area(grid) ? fixed.base - flood.limit : old_score;
    // The padding never gets a score, so it stands in for an origin that is never reached.
    bool has_origin = flood.origin && grid_contains(grid, *flood.origin);
    const Score *origin_score =
        has_origin ? &fixed.scores[grid_index(grid, *flood.origin)] : fixed.padded_scores;

    const int *head = fixed.pending;
    int *tail = fixed.pending + queue_goals(search, grid, flood);
    // Queued one cell late, because reads wait until it is known where earlier writes go.
    Found found = {0};
    while (*origin_score <= old_score) {
        if (head == tail) {
            if (found.count == 0) {
                break;
            }
            tail = enqueue(tail, found);
            found.count = 0;
        }
        ptrdiff_t index = *head++;
        Score score = fixed.scores[index];
        if (score <= last_score) {
            break;
        }
        size_t sides = terrain.entrances[index];
        if (__builtin_expect(!terrain_is_plain(&terrain, index), false)) {
            sides =
                open_sides(world, traveller, terrain.obstacles, (int)index, score == fixed.base);
        }
        Found next = offer_to_neighbours(&fixed, index, sides, score - 1);
        tail = enqueue(tail, found);
        found = next;
    }
    return true;
}

int search_distance(const Search *search, Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= search->width || cell.y >= search->height) {
        return UNREACHED;
    }
    int steps = (int)(search->base - search->scores[cell.y * search->width + cell.x]);
    return steps < search->width * search->height ? steps : UNREACHED;
}

unsigned search_downhill(const Search *search, const World *world, Traveller traveller, Cell from) {
    const Grid *grid = &world->grid;
    int distance = search_distance(search, from);
    if (distance <= 0 || !grid_contains(grid, from)) {
        return 0;
    }
    const uint8_t *obstacles = traveller_obstacles(traveller, world);
    unsigned directions = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Cell to = cell_step(from, direction);
        bool nearer = (grid->exits[grid_index(grid, from)][direction] & traveller.who) &&
                      search_distance(search, to) == distance - 1;
        if (nearer && (distance == 1 ||
                       traveller_passes(traveller, world, obstacles, grid_index(grid, to)))) {
            directions |= 1U << direction;
        }
    }
    return directions;
}

static void set_cells(const Grid *grid, const Cell *cells, int count, uint8_t value,
                      uint8_t *bytes) {
    for (int i = 0; i < count; i++) {
        if (grid_contains(grid, cells[i])) {
            bytes[grid_index(grid, cells[i])] = value;
        }
    }
}

void obstacles_by_opinion(const World *world, Opinions opinions, uint8_t *obstacles) {
    const Grid *grid = &world->grid;
    Traveller unbiased = {.recalled = opinions.recalled};
    memcpy(obstacles, traveller_obstacles(unbiased, world), (size_t)grid_area(grid));
    set_cells(grid, opinions.spared, opinions.spared_count, 0, obstacles);
    set_cells(grid, opinions.shunned, opinions.shunned_count, UINT8_MAX, obstacles);
}
