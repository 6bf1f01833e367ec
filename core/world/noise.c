// Dijkstra's search. A step has one of two costs, so two queues, each in order, make its heap.
#include "core/world/noise.h"

#include "core/base/error.h"

enum { SIDE = 2 * NOISE_MAX + 1 };

typedef struct Echo {
    int tile;
    int16_t place; // in the square round the origin
    int16_t strength;
} Echo;

// Strengths only fall along a queue, so no cell is in one twice.
typedef struct Queue {
    Echo echoes[SIDE * SIDE];
    int head;
    int tail;
} Queue;

typedef struct Spreading {
    Queue open;
    Queue muffled;
    uint8_t strengths[SIDE * SIDE];
} Spreading;

static void offer(Spreading *noise, Queue *queue, int tile, int place, int strength) {
    if (strength > noise->strengths[place]) {
        noise->strengths[place] = (uint8_t)strength;
        queue->echoes[queue->tail++] = (Echo){tile, (int16_t)place, (int16_t)strength};
    }
}

static int next_strength(const Queue *queue) {
    return queue->head < queue->tail ? queue->echoes[queue->head].strength : 0;
}

// NULL when both are empty.
static const Echo *take_loudest(Spreading *noise) {
    bool is_muffled = next_strength(&noise->muffled) > next_strength(&noise->open);
    Queue *queue = is_muffled ? &noise->muffled : &noise->open;
    return queue->head < queue->tail ? &queue->echoes[queue->head++] : NULL;
}

// For an edge that is not clear: whether it joins two floor cells, and neither sees a wall there.
static bool is_door(const Grid *grid, int tile, Direction side) {
    Cell from = grid_cell(grid, tile);
    Cell to = cell_step(from, side);
    return grid_room(grid, to) != ROCK && !grid_shows_thin_wall(grid, from, side) &&
           !grid_shows_thin_wall(grid, to, direction_opposite(side));
}

static void pass_on(Spreading *noise, const Grid *grid, Echo echo) {
#pragma GCC unroll 4
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Cell step = cell_step((Cell){0, 0}, side);
        int tile = echo.tile + grid_stride(grid, side);
        int place = echo.place + step.y * SIDE + step.x;
        if (grid->clear_sides[echo.tile] & (1U << side)) {
            offer(noise, &noise->open, tile, place, echo.strength - 1);
        } else if (is_door(grid, echo.tile, side)) {
            offer(noise, &noise->muffled, tile, place, echo.strength - 1 - DOOR_MUFFLING);
        }
    }
}

bool noise_hearers(Roster *hearers, const World *world, Cell origin, int loudness, uint8_t bits) {
    if (loudness < 0 || loudness > NOISE_MAX) {
        return FAIL("a loudness of %d is refused: it must be 0 to %d", loudness, NOISE_MAX);
    }
    const Grid *grid = &world->grid;
    hearers->count = 0;
    if (grid_room(grid, origin) == ROCK) {
        return true;
    }
    Spreading noise;
    noise.open.head = noise.open.tail = noise.muffled.head = noise.muffled.tail = 0;
    memset(noise.strengths, 0, sizeof noise.strengths);
    offer(&noise, &noise.open, grid_index(grid, origin), SIDE * SIDE / 2, loudness);

    const uint8_t *obstacles = entities_obstacles(world->entities);
    for (const Echo *echo = take_loudest(&noise); echo; echo = take_loudest(&noise)) {
        if (echo->strength < noise.strengths[echo->place]) {
            continue;
        }
        if ((obstacles[echo->tile] & bits) &&
            !roster_add(hearers, world, echo->tile, bits, echo->strength)) {
            return false;
        }
        pass_on(&noise, grid, *echo);
    }
    roster_sort_by_age(hearers);
    return true;
}
