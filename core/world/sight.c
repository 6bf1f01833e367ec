// Shadow casting with exact slopes, northward and then southward, a whole row at a time. A beam is
// an open range of slopes (column over depth) that is still lit. A cell is seen when its centre
// lies in a beam or on its border, which is what nudging means.
#include "core/world/sight.h"

#include <stdlib.h>

#include "core/base/error.h"

// For functions that are only fast once it is known whether anything is opaque.
#define SPECIALISED static inline __attribute__((always_inline))

// Slopes and positions along a row have 32 bits of fraction. Exactly, each is a fraction whose
// denominator is at most 122, so one that is not whole misses by far more than SLACK. Rounding
// errs by far less than SLACK. So adding or taking away SLACK settles every case exactly.
typedef int64_t Fixed;
enum { FRACTION_BITS = 32, SLACK = 1 << 16 };
static const Fixed ONE = (Fixed)1 << FRACTION_BITS;

// A beam that enters the first row at its far end leaves it less than this many columns out.
enum { FARTHEST_COLUMN = 2 * SIGHT_SIDE };

typedef struct Beam {
    Fixed low;
    Fixed high;
    uint64_t entrances; // the columns by which it gets into its row; never empty
    ptrdiff_t depth;
} Beam;

static struct {
    uint64_t east_of[2 * FARTHEST_COLUMN];
    uint64_t discs[SIGHT_MAX_RADIUS + 1][SIGHT_MAX_RADIUS + 2]; // by radius, then by depth
    Fixed half_cell_slopes[SIGHT_MAX_RADIUS + 1]; // of half a column, where each depth begins
} tables;

// The bits of the columns beyond `column`, which may lie outside the view.
static uint64_t east_of(int64_t column) {
    return tables.east_of[FARTHEST_COLUMN + column];
}

__attribute__((constructor)) static void fill_tables(void) {
    for (int column = -FARTHEST_COLUMN; column <= SIGHT_MIDDLE; column++) {
        int first_bit = column < -SIGHT_MIDDLE ? 0 : SIGHT_MIDDLE + column + 1;
        tables.east_of[FARTHEST_COLUMN + column] = UINT64_MAX << first_bit;
    }
    for (int radius = 0; radius <= SIGHT_MAX_RADIUS; radius++) {
        for (int depth = 0, reach = radius; depth <= radius; depth++) {
            while (reach * reach + depth * depth > radius * radius) {
                reach--;
            }
            tables.discs[radius][depth] = east_of(-reach - 1) & ~east_of(reach);
        }
    }
    for (int depth = 1; depth <= SIGHT_MAX_RADIUS; depth++) {
        tables.half_cell_slopes[depth] = ONE / (2 * depth - 1);
    }
}

// The columns whose centres lie after `low`, and not after `high`.
static uint64_t centres_between(Fixed low, Fixed high) {
    return east_of(low >> FRACTION_BITS) & ~east_of(high >> FRACTION_BITS);
}

static int64_t lowest_column(uint64_t bits) {
    return (int64_t)__builtin_ctzll(bits) - SIGHT_MIDDLE;
}

static int64_t highest_column(uint64_t bits) {
    return (int64_t)(63 ^ __builtin_clzll(bits)) - SIGHT_MIDDLE;
}

typedef struct Scan {
    Band clear_north;
    Band clear_east;
    bool has_opaque;
    Band opaque;
    const uint64_t *disc;
    uint64_t *rows; // the origin's is 0
} Scan;

// The columns that light may enter but not leave.
SPECIALISED uint64_t opaque_in_row(const Scan *scan, ptrdiff_t row) {
    uint64_t origin = (uint64_t)(row == 0) << SIGHT_MIDDLE;
    return scan->has_opaque ? band_row(scan->opaque, row) & ~origin : 0;
}

// The columns with a wall to their east. The rim of the disc counts as one: light that has left
// the disc cannot come back. So does an opaque cell's side that is away from the origin.
SPECIALISED uint64_t walls_in_row(const Scan *scan, ptrdiff_t row, ptrdiff_t depth) {
    uint64_t disc = scan->disc[depth];
    uint64_t opaque = opaque_in_row(scan, row);
    uint64_t western = ((uint64_t)1 << SIGHT_MIDDLE) - 1;
    uint64_t far_sides = (opaque & ~western) | (opaque >> 1 & western);
    return ~(band_row(scan->clear_east, row) & disc & disc >> 1) | far_sides;
}

// The columns in which light passes from this row into the next. `sign` is 1 northward.
SPECIALISED uint64_t exits_from_row(const Scan *scan, ptrdiff_t depth, int sign) {
    return band_row(scan->clear_north, sign > 0 ? depth : -depth - 1) & scan->disc[depth + 1] &
           ~opaque_in_row(scan, sign * depth);
}

// The columns between the two walls on either side of the lowest bit of `inside`.
static inline uint64_t between_walls(uint64_t walls, uint64_t inside) {
    uint64_t eastern_walls = walls & (inside | (0 - inside));
    return east_of(highest_column(walls ^ eastern_walls)) & (eastern_walls ^ (eastern_walls - 1));
}

// Narrows the beam to the first run of entrances that no wall divides, and returns the others.
static inline uint64_t narrow_to_first_run(Beam *beam, uint64_t walls) {
    uint64_t entrances = beam->entrances;
    uint64_t run_ends = (walls | ~(entrances >> 1)) & (entrances | (0 - entrances));
    Fixed half_cell = tables.half_cell_slopes[beam->depth];
    Fixed low = (2 * lowest_column(entrances) - 1) * half_cell;
    Fixed high = (2 * lowest_column(run_ends) + 1) * half_cell;
    beam->low = low > beam->low ? low : beam->low;
    beam->high = high < beam->high ? high : beam->high;
    return entrances & (run_ends ^ (0 - run_ends));
}

// Lights the rows on one side of the origin's. Returns the depth of the last that light entered.
SPECIALISED int scan_half(const Scan *scan, int sign) {
    // Beams wait in order of depth, at most one at each.
    Beam waiting[SIGHT_MAX_RADIUS + 1];
    Beam *top = waiting;
    Beam beam = {-SIGHT_SIDE * ONE, SIGHT_SIDE * ONE, scan->rows[0] & exits_from_row(scan, 0, sign),
                 1};
    ptrdiff_t deepest = 0;
    for (;;) {
        while (beam.entrances) {
            ptrdiff_t depth = beam.depth;
            uint64_t walls = walls_in_row(scan, sign * depth, depth);
            uint64_t within_reach = between_walls(walls, beam.entrances);
            Beam rest = beam;
            rest.entrances = narrow_to_first_run(&beam, walls);
            if (rest.entrances) {
                *top++ = rest;
            }

            Fixed low = beam.low * depth;
            Fixed high = beam.high * depth;
            scan->rows[sign * depth] |= within_reach & centres_between(low - SLACK, high + SLACK);

            // Half a row on, it leaves by each column whose centre is less than half a cell away.
            low += (beam.low >> 1) - ONE / 2;
            high += (beam.high >> 1) + ONE / 2;
            beam.entrances = within_reach & exits_from_row(scan, depth, sign) &
                             centres_between(low + SLACK, high - SLACK);
            beam.depth++;
        }
        deepest = beam.depth - 1 > deepest ? beam.depth - 1 : deepest;
        if (top == waiting) {
            return (int)deepest;
        }
        beam = *--top;
    }
}

SPECIALISED void scan_floor(Sight *sight, const Grid *grid, const Bitplane *opaque) {
    Cell corner = {sight->origin.x - SIGHT_MIDDLE, sight->origin.y};
    const Scan scan = {bitplane_band(&grid->clear_north, corner.x, corner.y),
                       bitplane_band(&grid->clear_east, corner.x, corner.y),
                       opaque != NULL,
                       opaque ? bitplane_band(opaque, corner.x, corner.y) : (Band){0},
                       tables.discs[sight->radius],
                       &sight->rows[SIGHT_MIDDLE]};
    scan.rows[0] = between_walls(walls_in_row(&scan, 0, 0), (uint64_t)1 << SIGHT_MIDDLE);
    sight->top = scan_half(&scan, 1) + 1;
    sight->bottom = -scan_half(&scan, -1) - 1;
}

SPECIALISED void show_rock(Sight *sight, const Grid *grid) {
    Band rock = bitplane_band(&grid->rock, sight->origin.x - SIGHT_MIDDLE, sight->origin.y);
    RowPair below = {0};
    for (int row = sight->bottom, top = sight->top; row <= top; row += 2) {
        uint64_t *rows = &sight->rows[SIGHT_MIDDLE + row];
        RowPair floor = row_pair_load(rows);
        RowPair above = row_pair_load(rows + 1);
        RowPair near = below | floor | above;
        row_pair_store(rows, floor | (band_pair(rock, row) & (near | near << 1 | near >> 1)));
        below = above;
    }
}

bool sight_check_radius(int radius) {
    return (radius >= 0 && radius <= SIGHT_MAX_RADIUS) ||
           FAIL("a sight radius of %d is refused: it must be 0 to %d", radius, SIGHT_MAX_RADIUS);
}

// Empties the view. Returns whether anything can be seen from the origin.
SPECIALISED bool begin(Sight *sight, const Grid *grid, Cell origin, int radius) {
    if (!grid_contains(grid, origin) || bitplane_get(&grid->rock, origin.x, origin.y)) {
        *sight = (Sight){0};
        return false;
    }
    sight->origin = origin;
    sight->radius = radius;
    // Unrolled, or GCC clears the rows with an instruction that is slow to start.
#pragma GCC unroll 64
    for (int row = 0; row < SIGHT_ROWS; row += 2) {
        row_pair_store(&sight->rows[row], (RowPair){0});
    }
    return true;
}

bool sight_compute(Sight *sight, const Grid *grid, Cell origin, int radius) {
    if (!sight_check_radius(radius)) {
        return false;
    }
    if (begin(sight, grid, origin, radius)) {
        scan_floor(sight, grid, NULL);
        show_rock(sight, grid);
    }
    return true;
}

bool sight_compute_floor(Sight *sight, const Grid *grid, const Bitplane *opaque, Cell origin,
                         int radius) {
    if (!sight_check_radius(radius)) {
        return false;
    }
    if (begin(sight, grid, origin, radius)) {
        scan_floor(sight, grid, opaque);
    }
    return true;
}

void sight_show_rock(Sight *sight, const Grid *grid) {
    show_rock(sight, grid);
}

// `nudge` is 1 to cross into the next column first where the line meets a corner, and otherwise 0.
static bool line_is_clear(const Grid *grid, const Bitplane *opaque, Cell from, Cell to, int nudge) {
    int width = abs(to.x - from.x);
    int height = abs(to.y - from.y);
    Direction across = to.x > from.x ? EAST : WEST;
    Direction along = to.y > from.y ? NORTH : SOUTH;
    int lead = width - height + nudge; // above 0 when the next column comes before the next row
    for (int steps = width + height; steps > 0; steps--) {
        Direction side = lead > 0 ? across : along;
        lead += lead > 0 ? -2 * height : 2 * width;
        if (!(grid->clear_sides[grid_index(grid, from)] & (1U << side))) {
            return false;
        }
        from = cell_step(from, side);
        if (steps > 1 && opaque && bitplane_get(opaque, from.x, from.y)) {
            return false;
        }
    }
    return true;
}

bool sight_joins(const Grid *grid, const Bitplane *opaque, Cell from, Cell to) {
    if (grid_room(grid, from) == ROCK || grid_room(grid, to) == ROCK) {
        return false;
    }
    Cell offset = {to.x - from.x, to.y - from.y};
    return offset.x * offset.x + offset.y * offset.y <= SIGHT_MAX_RADIUS * SIGHT_MAX_RADIUS &&
           (line_is_clear(grid, opaque, from, to, 0) || line_is_clear(grid, opaque, from, to, 1));
}

const uint64_t *sight_disc(int radius) {
    return tables.discs[radius];
}

bool sight_sees(const Sight *sight, Cell cell) {
    unsigned column = (unsigned)(cell.x - sight->origin.x + SIGHT_MIDDLE);
    unsigned row = (unsigned)(cell.y - sight->origin.y + SIGHT_MIDDLE);
    return column < SIGHT_SIDE && row < SIGHT_SIDE && ((sight->rows[row] >> column) & 1);
}
