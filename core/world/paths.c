// Both searches run backward from the goal, so a cost is always "steps still to go".
#include "core/world/paths.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"

// A* can queue a cell twice: once too dear by two steps, and once at its true cost.
enum { PENDING_PER_CELL = 2 };

void search_free(Search *search) {
    free(search->costs);
    free(search->pending);
    *search = (Search){0};
}

// Forgets the last search by raising `base` past every cost that it could have stored.
static bool begin(Search *search, const Grid *grid) {
    uint32_t area = (uint32_t)grid_area(grid);
    if (!search->costs || search->width != grid->width || search->height != grid->height) {
        search_free(search);
        search->costs = calloc(area, sizeof *search->costs);
        search->pending = calloc((size_t)area * PENDING_PER_CELL, sizeof *search->pending);
        if (!search->costs || !search->pending) {
            search_free(search);
            return FAIL_NO_MEMORY();
        }
        search->width = grid->width;
        search->height = grid->height;
    }
    if (search->base > UINT32_MAX - 3 * area) {
        memset(search->costs, 0, area * sizeof *search->costs);
        search->base = 0;
    }
    search->base += area;
    return true;
}

// The neighbour that way, if a traveller can step from it to `index`; otherwise -1.
static int feeder(const Grid *grid, uint8_t who, int index, Direction direction) {
    int neighbour = index + grid_stride(grid, direction);
    // A neighbour that wraps round to another row has no exit across the border.
    bool feeds = (unsigned)neighbour < (unsigned)grid_area(grid) &&
                 (grid->exits[neighbour][direction_opposite(direction)] & who);
    return feeds ? neighbour : -1;
}

// Queues each goal once, and returns how many there are.
static int queue_goals(Search *search, const Grid *grid, Flood flood) {
    int count = 0;
    for (int i = 0; i < flood.goal_count; i++) {
        if (grid_room(grid, flood.goals[i]) == ROCK) {
            continue;
        }
        int index = grid_index(grid, flood.goals[i]);
        if (search->costs[index] < search->base) {
            search->costs[index] = search->base;
            search->pending[count++] = index;
        }
    }
    return count;
}

bool search_distances(Search *search, const World *world, Traveller traveller, Flood flood) {
    const Grid *grid = &world->grid;
    if (!begin(search, grid)) {
        return false;
    }
    const uint8_t *obstacles = entities_obstacles(world->entities);
    uint32_t *costs = search->costs;
    uint32_t base = search->base;
    bool has_origin = flood.origin && grid_contains(grid, *flood.origin);
    const uint32_t *origin_cost = has_origin ? &costs[grid_index(grid, *flood.origin)] : NULL;

    int tail = queue_goals(search, grid, flood);
    for (int head = 0; head < tail && !(origin_cost && *origin_cost >= base); head++) {
        int index = search->pending[head];
        uint32_t cost = costs[index];
        if (cost - base >= (uint32_t)flood.limit) {
            break;
        }
        if (cost != base && !traveller_passes(traveller, world, obstacles, index)) {
            continue;
        }
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            int neighbour = feeder(grid, traveller.who, index, direction);
            if (neighbour >= 0 && costs[neighbour] < base) {
                costs[neighbour] = cost + 1;
                search->pending[tail++] = neighbour;
            }
        }
    }
    return true;
}

int search_distance(const Search *search, Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= search->width || cell.y >= search->height) {
        return UNREACHED;
    }
    uint32_t cost = search->costs[cell.y * search->width + cell.x];
    return cost < search->base ? UNREACHED : (int)(cost - search->base);
}

unsigned search_downhill(const Search *search, const World *world, Traveller traveller, Cell from) {
    const Grid *grid = &world->grid;
    int distance = search_distance(search, from);
    if (distance <= 0 || !grid_contains(grid, from)) {
        return 0;
    }
    const uint8_t *obstacles = entities_obstacles(world->entities);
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

// With unit steps and the Manhattan estimate, a step leaves a cell's total alone or raises
// it by two. So the priority queue is just two stacks, growing from both ends of one array.
typedef struct Buckets {
    int *top[2];
    int *bottom[2];
    int now; // which stack holds the lowest total
} Buckets;

static void bucket_push(Buckets *buckets, int which, int index) {
    *buckets->top[which] = index;
    buckets->top[which] += which == 0 ? 1 : -1;
}

static int bucket_pop(Buckets *buckets) {
    if (buckets->top[buckets->now] == buckets->bottom[buckets->now]) {
        buckets->now ^= 1;
    }
    int which = buckets->now;
    if (buckets->top[which] == buckets->bottom[which]) {
        return -1;
    }
    buckets->top[which] -= which == 0 ? 1 : -1;
    return *buckets->top[which];
}

static void spread_toward(Search *search, const World *world, Traveller traveller, Cell from,
                          Cell to) {
    const Grid *grid = &world->grid;
    const uint8_t *obstacles = entities_obstacles(world->entities);
    uint32_t *costs = search->costs;
    int *last = search->pending + (size_t)grid_area(grid) * PENDING_PER_CELL - 1;
    Buckets buckets = {{search->pending, last}, {search->pending, last}, 0};
    int start = grid_index(grid, from);
    int goal = grid_index(grid, to);

    costs[goal] = search->base;
    for (int index = goal; index >= 0 && index != start; index = bucket_pop(&buckets)) {
        if (index != goal && !traveller_passes(traveller, world, obstacles, index)) {
            continue;
        }
        Cell cell = grid_cell(grid, index);
        const bool nearer[DIRECTION_COUNT] = {
            [NORTH] = from.y > cell.y,
            [EAST] = from.x > cell.x,
            [SOUTH] = cell.y > from.y,
            [WEST] = cell.x > from.x,
        };
        uint32_t cost = costs[index] + 1;
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            int neighbour = feeder(grid, traveller.who, index, direction);
            if (neighbour >= 0 && (costs[neighbour] < search->base || costs[neighbour] > cost)) {
                costs[neighbour] = cost;
                bucket_push(&buckets, nearer[direction] ? buckets.now : buckets.now ^ 1, neighbour);
            }
        }
    }
}

bool search_route(Search *search, const World *world, Traveller traveller, Cell from, Cell to,
                  Route *route) {
    *route = (Route){UNREACHED, NULL};
    if (!begin(search, &world->grid)) {
        return false;
    }
    if (grid_room(&world->grid, from) == ROCK || grid_room(&world->grid, to) == ROCK) {
        return true;
    }
    spread_toward(search, world, traveller, from, to);

    *route = (Route){search_distance(search, from), search->pending};
    for (int i = 0; i < route->length; i++) {
        Direction step = (Direction)__builtin_ctz(search_downhill(search, world, traveller, from));
        search->pending[i] = (int)step;
        from = cell_step(from, step);
    }
    return true;
}
