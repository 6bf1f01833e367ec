// Shadow casting with exact slopes, a quadrant at a time. A quadrant is scanned in rows of
// growing depth; a wedge is the open range of slopes (column over depth) still lit. A cell
// is seen when its centre lies in a wedge or on its border, which is what nudging means.
#include "core/world/sight.h"

#include "core/base/error.h"

typedef struct Slope {
    int across;
    int along; // always positive
} Slope;

typedef struct Wedge {
    Slope low;
    Slope high;
} Wedge;

// East and west use the transposed planes, so all four quadrants scan rows.
typedef struct Quadrant {
    const Bitplane *clear_forward;  // edges between one row and the next
    const Bitplane *clear_sideways; // edges between neighbours in a row
    Cell origin;
    int sign; // the way that depth runs
    int radius;
    const uint64_t *disc; // by depth, the columns within the radius
    uint64_t *rows;
} Quadrant;

static bool slope_less(Slope a, Slope b) {
    return a.across * b.along < b.across * a.along;
}

static Slope slope_min(Slope a, Slope b) {
    return slope_less(a, b) ? a : b;
}

static Slope slope_max(Slope a, Slope b) {
    return slope_less(a, b) ? b : a;
}

// For quotients above -SIGHT_SIDE. The bias makes truncation round down.
static int floor_divide(int dividend, int divisor) {
    return (dividend + SIGHT_SIDE * divisor) / divisor - SIGHT_SIDE;
}

static int ceiling_divide(int dividend, int divisor) {
    return -floor_divide(-dividend, divisor);
}

// The bits of columns first..last. Empty when last is before first.
static uint64_t columns(int first, int last) {
    return (UINT64_MAX << (first + SIGHT_MIDDLE)) & (UINT64_MAX >> (63 - (last + SIGHT_MIDDLE)));
}

static int lowest_column(uint64_t bits) {
    return __builtin_ctzll(bits) - SIGHT_MIDDLE;
}

static uint64_t edges_in_row(const Quadrant *quadrant, const Bitplane *plane, int row_offset) {
    return bitplane_span(plane, quadrant->origin.x - SIGHT_MIDDLE, quadrant->origin.y + row_offset);
}

static void enter_row(const Quadrant *quadrant, int depth, Wedge wedge);

// The wedge has entered the row through columns first..last. Marks the centres that it
// reaches, then carries on with whatever gets past the walls between those columns.
static void cross_row(const Quadrant *quadrant, int depth, Wedge wedge, int first, int last) {
    int row_offset = quadrant->sign * depth;
    uint64_t walls = ~edges_in_row(quadrant, quadrant->clear_sideways, row_offset);

    uint64_t seen = columns(ceiling_divide(wedge.low.across * depth, wedge.low.along),
                            floor_divide(wedge.high.across * depth, wedge.high.along));
    // Only a diagonal enters the row in one column and finds its centre in the next.
    seen &= ~((walls << 1) & columns(depth, depth));
    seen &= ~(walls & columns(-depth, -depth));
    quadrant->rows[SIGHT_MIDDLE + row_offset] |= seen & quadrant->disc[depth];
    if (depth == quadrant->radius) {
        return;
    }

    for (walls &= columns(first - 1, last); walls; walls &= walls - 1) {
        int across = 2 * lowest_column(walls) + 1;
        Slope near_end = {across, 2 * depth - 1};
        Slope far_end = {across, 2 * depth + 1};
        Wedge shadow = across > 0 ? (Wedge){far_end, near_end} : (Wedge){near_end, far_end};
        Wedge before = {wedge.low, slope_min(wedge.high, shadow.low)};
        if (slope_less(before.low, before.high)) {
            enter_row(quadrant, depth + 1, before);
        }
        wedge.low = slope_max(wedge.low, shadow.high);
    }
    if (slope_less(wedge.low, wedge.high)) {
        enter_row(quadrant, depth + 1, wedge);
    }
}

// Splits the wedge among the runs of clear edges that lead into the row.
static void enter_row(const Quadrant *quadrant, int depth, Wedge wedge) {
    int along = 2 * depth - 1;
    int first = floor_divide(wedge.low.across * along + wedge.low.along, 2 * wedge.low.along);
    int last = ceiling_divide(wedge.high.across * along - wedge.high.along, 2 * wedge.high.along);
    int edge_row = quadrant->sign > 0 ? depth - 1 : -depth;
    uint64_t clear = edges_in_row(quadrant, quadrant->clear_forward, edge_row);

    clear &= columns(first, last);
    while (clear) {
        uint64_t past_run = clear + (clear & (0 - clear));
        int run_first = lowest_column(clear);
        int run_last = lowest_column(past_run) - 1;
        Wedge narrowed = {slope_max(wedge.low, (Slope){2 * run_first - 1, along}),
                          slope_min(wedge.high, (Slope){2 * run_last + 1, along})};
        cross_row(quadrant, depth, narrowed, run_first, run_last);
        clear &= past_run;
    }
}

static void scan_both_ways(Quadrant quadrant) {
    const Wedge whole = {{-1, 1}, {1, 1}};
    for (quadrant.sign = -1; quadrant.sign <= 1; quadrant.sign += 2) {
        enter_row(&quadrant, 1, whole);
    }
}

static void scan_floor(Sight *sight, const Grid *grid) {
    int radius = sight->radius;
    uint64_t disc[SIGHT_MAX_RADIUS + 1];
    for (int depth = 0, reach = radius; depth <= radius; depth++) {
        while (reach * reach + depth * depth > radius * radius) {
            reach--;
        }
        disc[depth] = columns(-reach, reach);
    }

    uint64_t transposed[SIGHT_SIDE] = {0};
    Cell swapped = {sight->origin.y, sight->origin.x};
    scan_both_ways((Quadrant){&grid->clear_north, &grid->clear_east, sight->origin, 1, radius, disc,
                              sight->rows});
    scan_both_ways((Quadrant){&grid->clear_east_transposed, &grid->clear_north_transposed, swapped,
                              1, radius, disc, transposed});

    for (int column = SIGHT_MIDDLE - radius; column <= SIGHT_MIDDLE + radius; column++) {
        for (uint64_t bits = transposed[column]; bits; bits &= bits - 1) {
            sight->rows[__builtin_ctzll(bits)] |= (uint64_t)1 << column;
        }
    }
}

static void show_rock(Sight *sight, const Grid *grid) {
    uint64_t floor_below = 0;
    for (int offset = -sight->radius - 1; offset <= sight->radius + 1; offset++) {
        uint64_t *row = &sight->rows[SIGHT_MIDDLE + offset];
        uint64_t floor_above = offset <= sight->radius ? row[1] : 0;
        uint64_t near = floor_below | *row | floor_above;
        uint64_t rock =
            bitplane_span(&grid->rock, sight->origin.x - SIGHT_MIDDLE, sight->origin.y + offset);
        floor_below = *row;
        *row |= rock & (near | near << 1 | near >> 1);
    }
}

bool sight_compute(Sight *sight, const Grid *grid, Cell origin, int radius) {
    if (radius < 0 || radius > SIGHT_MAX_RADIUS) {
        return FAIL("a sight radius of %d is refused: it must be 0 to %d", radius,
                    SIGHT_MAX_RADIUS);
    }
    *sight = (Sight){0};
    if (grid_room(grid, origin) == ROCK) {
        return true;
    }
    sight->origin = origin;
    sight->radius = radius;
    sight->rows[SIGHT_MIDDLE] = columns(0, 0);
    if (radius > 0) {
        scan_floor(sight, grid);
    }
    show_rock(sight, grid);
    return true;
}

bool sight_sees(const Sight *sight, Cell cell) {
    unsigned column = (unsigned)(cell.x - sight->origin.x + SIGHT_MIDDLE);
    unsigned row = (unsigned)(cell.y - sight->origin.y + SIGHT_MIDDLE);
    return column < SIGHT_SIDE && row < SIGHT_SIDE && ((sight->rows[row] >> column) & 1);
}
