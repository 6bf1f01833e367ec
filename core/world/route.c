// A*. With unit steps and the Manhattan estimate, a step toward the start leaves a cell's total
// alone, and any other raises it by two. So the priority queue is just two stacks.
//
// Which of several shortest routes is found depends on the order of the pushes, and recordings may
// depend on the route. Each stack gets a cell's neighbours in the order of their Directions.
#include <string.h>

#include "core/world/compass.h"
#include "core/world/spread.h"

// For functions that are only fast once their Directions are constants.
#define SPECIALISED static inline __attribute__((always_inline))

// `score` if that side is open. Otherwise 0, which improves on nothing.
static inline Score score_through(Score score, unsigned sides, Direction side) {
    return score & -((sides >> side) & 1);
}

static inline ptrdiff_t neighbour_of(ptrdiff_t index, ptrdiff_t width, Direction direction) {
    Cell step = cell_step((Cell){0, 0}, direction);
    return index + step.y * width + step.x;
}

static inline Score better_score(Score a, Score b) {
    return a < b ? b : a;
}

// `pending` holds the cells with the lowest total in its first half, and the others in its second.
// The next cell to expand is kept apart as `top`, so that it need not pass through memory.
typedef struct Stacks {
    Score *scores;
    ptrdiff_t width;
    unsigned *pending;
    ptrdiff_t top;
    size_t lowest_end;
    size_t later_end;
} Stacks;

SPECIALISED ptrdiff_t pop(Stacks *stacks) {
    ptrdiff_t index = stacks->top;
    stacks->top = stacks->pending[--stacks->lowest_end];
    return index;
}

// GCC makes `?:` a branch here, which the processor cannot predict.
static inline ptrdiff_t choose(bool condition, ptrdiff_t if_so, ptrdiff_t otherwise) {
    return otherwise + ((if_so - otherwise) & -(ptrdiff_t)condition);
}

// `known` is the score that the cell has, and `offered` the one that it gets if that is better.
SPECIALISED void offer_lowest(Stacks *stacks, ptrdiff_t index, Score known, Score offered) {
    stacks->pending[stacks->lowest_end] = (unsigned)stacks->top;
    stacks->top = choose(known < offered, index, stacks->top);
    stacks->lowest_end += known < offered;
    stacks->scores[index] = better_score(known, offered);
}

SPECIALISED void offer_later(Stacks *stacks, ptrdiff_t index, Score known, Score offered) {
    stacks->pending[stacks->later_end] = (unsigned)index;
    stacks->later_end += known < offered;
    stacks->scores[index] = better_score(known, offered);
}

// Expands the top cell, whatever it is like. `toward` has a bit for each way toward the start.
SPECIALISED void expand(Stacks *stacks, unsigned sides, unsigned toward) {
    ptrdiff_t index = pop(stacks);
    Score score = stacks->scores[index] - 1;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        ptrdiff_t neighbour = neighbour_of(index, stacks->width, direction);
        Score offered = score_through(score, sides, direction);
        if (toward & (1U << direction)) {
            offer_lowest(stacks, neighbour, stacks->scores[neighbour], offered);
        } else {
            offer_later(stacks, neighbour, stacks->scores[neighbour], offered);
        }
    }
}

// Does as `expand` would, for as long as the top cell is plain and the start lies the same two
// ways from it. Nearly all of a search is spent here. `first` is the lower Direction.
SPECIALISED void expand_quadrant(Stacks *stacks, const Compass *compass, const Terrain *terrain,
                                 Direction first, Direction second) {
    unsigned away = ALL_SIDES & ~(1U << first | 1U << second);
    Direction third = (Direction)__builtin_ctz(away);
    Direction fourth = (Direction)__builtin_ctz(away & (away - 1));
    unsigned sides = terrain->entrances[stacks->top];
    do {
        ptrdiff_t index = pop(stacks);
        Score score = stacks->scores[index] - 1;
        ptrdiff_t width = stacks->width;
        const ptrdiff_t next[] = {index + width, index + 1, index - width, index - 1};
        // All reads come first, so that none waits for a write.
        const Score *scores = stacks->scores;
        const Score known[] = {scores[next[NORTH]], scores[next[EAST]], scores[next[SOUTH]],
                               scores[next[WEST]]};
        offer_lowest(stacks, next[first], known[first], score_through(score, sides, first));
        offer_lowest(stacks, next[second], known[second], score_through(score, sides, second));
        offer_later(stacks, next[third], known[third], score_through(score, sides, third));
        offer_later(stacks, next[fourth], known[fourth], score_through(score, sides, fourth));
        sides = terrain->entrances[stacks->top];
    } while (compass_points(compass, stacks->top, first) &&
             compass_points(compass, stacks->top, second) &&
             terrain_is_plain(terrain, stacks->top));
}

SPECIALISED void expand_plain(Stacks *stacks, const Compass *compass, const Terrain *terrain,
                              unsigned toward) {
    switch (toward) {
    case 1U << NORTH | 1U << EAST:
        expand_quadrant(stacks, compass, terrain, NORTH, EAST);
        break;
    case 1U << EAST | 1U << SOUTH:
        expand_quadrant(stacks, compass, terrain, EAST, SOUTH);
        break;
    case 1U << SOUTH | 1U << WEST:
        expand_quadrant(stacks, compass, terrain, SOUTH, WEST);
        break;
    case 1U << NORTH | 1U << WEST:
        expand_quadrant(stacks, compass, terrain, NORTH, WEST);
        break;
    default:
        expand(stacks, terrain->entrances[stacks->top], toward);
    }
}

static void spread_toward(Search *search, const World *world, Traveller traveller, Cell from,
                          Cell to) {
    const Grid *grid = &world->grid;
    const Terrain terrain = terrain_for(world, traveller);
    const Compass compass = compass_toward(grid, from);
    ptrdiff_t start = grid_index(grid, from);
    ptrdiff_t goal = grid_index(grid, to);
    size_t half = (size_t)grid_area(grid);

    // A copy of the start lies under the lowest stack, so one test finds the start or the bottom.
    Stacks stacks = {search->scores, grid->width, (unsigned *)search->pending, goal, 1, half};
    stacks.pending[0] = (unsigned)start;
    stacks.scores[goal] = search->base;
    for (;;) {
        while (stacks.top != start) {
            unsigned toward = compass_directions(&compass, stacks.top);
            if (terrain_is_plain(&terrain, stacks.top)) {
                expand_plain(&stacks, &compass, &terrain, toward);
            } else {
                unsigned sides = open_sides(world, traveller, terrain.obstacles, (int)stacks.top,
                                            stacks.top == goal);
                expand(&stacks, sides, toward);
            }
        }
        size_t later_count = stacks.later_end - half;
        if (stacks.lowest_end > 0 || later_count == 0) {
            return;
        }
        memcpy(stacks.pending + 1, stacks.pending + half, later_count * sizeof *stacks.pending);
        stacks.top = stacks.pending[stacks.later_end - 1];
        stacks.lowest_end = later_count;
        stacks.later_end = half;
    }
}

// Writes the route over `pending`. Each step is the lowest Direction that search_downhill offers.
static void trace_route(Search *search, const World *world, Traveller traveller, Cell from) {
    const Grid *grid = &world->grid;
    const uint8_t *obstacles = traveller_obstacles(traveller, world);
    const Score *scores = search->scores;
    const Score goal_score = search->base;
    ptrdiff_t width = grid->width;
    ptrdiff_t index = grid_index(grid, from);
    int *step = search->pending;
    for (Score score = scores[index] + 1; score <= goal_score; score++) {
#pragma GCC unroll 4
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            ptrdiff_t next = neighbour_of(index, width, direction);
            if (scores[next] == score && (grid->exits[index][direction] & traveller.who) &&
                (score == goal_score || traveller_passes(traveller, world, obstacles, (int)next))) {
                *step++ = (int)direction;
                index = next;
                break;
            }
        }
    }
}

bool search_route(Search *search, const World *world, Traveller traveller, Cell from, Cell to,
                  Route *route) {
    *route = (Route){UNREACHED, NULL};
    if (!search_begin(search, &world->grid)) {
        return false;
    }
    if (grid_room(&world->grid, from) == ROCK || grid_room(&world->grid, to) == ROCK) {
        return true;
    }
    spread_toward(search, world, traveller, from, to);

    *route = (Route){search_distance(search, from), search->pending};
    if (route->length != UNREACHED) {
        trace_route(search, world, traveller, from);
    }
    return true;
}
