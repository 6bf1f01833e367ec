#include "core/collide/strips.h"

// As a share of the numbers involved: 16 roundings to a float. Two rough boxes and the ruler's
// origin have at most 13 between them.
#define ROUNDING_MARGIN 0x1p-20

// A strip's height, in largest boxes or in spaces between boxes, whichever is more.
#define STRIP_HEIGHT 3.0

#define CELLS_PER_BODY 0.5

enum {
    TICKS_IN_USE = TICK_COUNT - 8, // which leaves some for rounding
    MOST_COLUMNS_PER_BOX = 16,
    PADDING = 3 * BLOCK_LENGTH, // empty boxes at the end, for the last blocks to run into
};

void strips_place(Strips *strips, void *memory, size_t body_capacity) {
    size_t length = STRIPS_BOXES_PER_BODY * body_capacity;
    *strips = (Strips){.outlines = {.boxes = memory, .room = (uint32_t)length - PADDING}};
    strips->overlaps = (Overlaps *)(strips->outlines.boxes + length);
    strips->boxes = (TickBox *)(strips->overlaps + length * STRIPS_MOST_BLOCKS / BLOCK_LENGTH);
    int16_t *sides = (int16_t *)(strips->boxes + length);
    strips->sides = (Sides){sides, sides + length, sides + 2 * length, sides + 3 * length};
    strips->order = (uint32_t *)(sides + 4 * length);
    strips->starts = strips->order + length;
    strips->cells = strips->starts + length;
    strips->crossers = strips->cells + length;
    strips->outlines.owners = strips->crossers + length;
    strips->is_found = (bool *)strips->crossers;
}

static uint16_t cell_count(double wanted) {
    return (uint16_t)fmin(fmax(wanted, 1), TICK_COUNT - 1);
}

// False if some box is so wide that a search would have far to look back.
static bool lay_ruler(Strips *strips, Plane plane) {
    RoughBox bounds = strips->outlines.bounds;
    double magnitude = 1 + plane.width + plane.height;
    for (int side = 0; side < 4; side++) {
        magnitude += fabsf(bounds[side]);
    }
    // Measuring right sides and tops from further back adds the margin to every box.
    float margin = (float)(magnitude * ROUNDING_MARGIN);
    float left = bounds[ROUGH_LEFT];
    float bottom = bounds[ROUGH_BOTTOM];
    RoughBox origin = {left, bottom, margin - left, margin - bottom};
    float width = origin[ROUGH_MINUS_RIGHT] - bounds[ROUGH_MINUS_RIGHT];
    float height = origin[ROUGH_MINUS_TOP] - bounds[ROUGH_MINUS_TOP];
    float across = TICKS_IN_USE / width;
    float up = TICKS_IN_USE / height;

    double largest = strips->outlines.largest + 2.0 * margin;
    double count = strips->outlines.body_count;
    double spacing = fmax(sqrt((double)width * height / count), height / count);
    // No box is as tall as a strip, so none is in more than two.
    double strip_ticks = STRIP_HEIGHT * (fmax(largest, spacing) * up + 1);
    uint16_t rows = cell_count(TICK_COUNT / strip_ticks);
    uint16_t columns = cell_count(count * CELLS_PER_BODY / rows);
    strips->ruler = (Ruler){origin, {across, up, -across, -up}, columns, rows};
    strips->widest = (int)fmin(largest * across + 2, TICK_COUNT);
    return (double)strips->widest * columns / TICK_COUNT <= MOST_COLUMNS_PER_BOX;
}

// Counts each cell's boxes into `starts`, and returns the number of crossers.
// This and the next two copy the Strips, so that the compiler knows that no write changes it.
static uint32_t count_cells(Strips strips) {
    Ruler ruler = strips.ruler;
    memset(strips.starts, 0, ((size_t)ruler.columns * ruler.rows + 1) * sizeof *strips.starts);
    uint32_t crosser_count = 0;
#pragma GCC unroll 4
    for (uint32_t i = 0; i < strips.outlines.count; i++) {
        Placement placement = ticks_measure(&ruler, strips.outlines.boxes[i], &strips.boxes[i]);
        strips.cells[i] = placement.cell;
        strips.starts[placement.cell]++;
        // Written always and kept sometimes, since a branch here is hard to predict.
        strips.crossers[crosser_count] = i;
        crosser_count += placement.extra_rows;
    }
    for (uint32_t i = 0; i < crosser_count; i++) {
        strips.starts[strips.cells[strips.crossers[i]] + ruler.columns]++;
    }
    return crosser_count;
}

static void fill_cells(Strips strips) {
    uint32_t end = 0;
#pragma GCC unroll 4
    for (size_t cell = 0; cell <= (size_t)strips.ruler.columns * strips.ruler.rows; cell++) {
        end += strips.starts[cell];
        strips.starts[cell] = end;
    }
    // Filling each cell from its end leaves the number at its start.
#pragma GCC unroll 4
    for (uint32_t i = 0; i < strips.outlines.count; i++) {
        strips.order[--strips.starts[strips.cells[i]]] = i;
    }
    for (uint32_t i = 0; i < strips.count - strips.outlines.count; i++) {
        uint32_t outline = strips.crossers[i];
        strips.order[--strips.starts[strips.cells[outline] + strips.ruler.columns]] = outline;
    }
    strips.boxes[strips.outlines.count] = TICK_BOX_EMPTY;
    for (uint32_t i = 0; i < PADDING; i++) {
        strips.order[strips.count + i] = strips.outlines.count;
    }
    for (size_t place = 0; place + BLOCK_LENGTH <= strips.count + PADDING; place += BLOCK_LENGTH) {
        ticks_gather(strips.sides, place, strips.boxes, strips.order);
    }
}

// Looking too far is harmless, and one block is nearly always far enough. Returns the end of the
// overlaps, or NULL if the boxes are crowded.
static Overlaps *find_overlaps(Strips strips, uint64_t *work) {
    Overlaps *end = strips.overlaps;
    for (uint32_t place = 0; place < strips.count; place += BLOCK_LENGTH) {
        uint32_t others = place + 1;
        do {
            if (others - place > STRIPS_MOST_BLOCKS * BLOCK_LENGTH) {
                return NULL;
            }
            *end = (Overlaps){place, others, ticks_overlaps(strips.sides, place, others)};
            end += end->bits != 0;
            others += BLOCK_LENGTH;
            *work += BLOCK_LENGTH;
        } while (others < strips.count &&
                 ticks_may_reach(&strips.ruler, strips.sides, place, others));
    }
    return end;
}

bool strips_sweep(Strips *strips, Plane plane, uint64_t *work) {
    const Outlines *outlines = &strips->outlines;
    if (outlines->count == 0 || outlines->count > outlines->room || !lay_ruler(strips, plane)) {
        return false;
    }
    strips->count = outlines->count + count_cells(*strips);
    *work += strips->count;
    if (strips->count > outlines->room) {
        return false;
    }
    fill_cells(*strips);
    memset(strips->is_found, 0, outlines->body_count * sizeof *strips->is_found);
    const Overlaps *end = find_overlaps(*strips, work);
    strips->overlap_count = end ? (uint32_t)(end - strips->overlaps) : 0;
    return end != NULL;
}

// Takes one bit from each of the last overlaps and puts back those with more: it needs no branch.
size_t strips_take_candidates(Strips *strips, Pair *candidates, size_t most) {
    size_t count = strips->overlap_count < most ? strips->overlap_count : most;
    Overlaps *taken = strips->overlaps + strips->overlap_count - count;
    Overlaps *end = taken;
    Outlines outlines = strips->outlines;
    for (size_t i = 0; i < count; i++) {
        Overlaps overlaps = taken[i];
        uint32_t bit = (uint32_t)__builtin_ctzll(overlaps.bits);
        uint32_t one = strips->order[overlaps.place + bit / BLOCK_LENGTH];
        uint32_t other = strips->order[overlaps.others + bit / BLOCK_LENGTH + bit % BLOCK_LENGTH];
        candidates[i] = pair_of(outline_body(&outlines, one), outline_body(&outlines, other));
        overlaps.bits &= overlaps.bits - 1;
        *end = overlaps;
        end += overlaps.bits != 0;
    }
    strips->overlap_count = (uint32_t)(end - strips->overlaps);
    return count;
}

// Moves each side to the nearest place within the bounds.
static RoughBox clamped(RoughBox box, RoughBox bounds) {
    return rough_union(-rough_union(-box, -bounds), -rough_opposites(bounds));
}

static size_t search_image(const Strips *strips, RoughBox image, uint32_t *found, uint64_t *work) {
    const Ruler *ruler = &strips->ruler;
    TickBox box;
    ticks_measure(ruler, clamped(image, strips->outlines.bounds), &box);
    int16_t reach = (int16_t)(box.left > strips->widest ? box.left - strips->widest : 0);
    size_t count = 0;
    for (size_t row = row_of(ruler, box.bottom); row <= row_of(ruler, box.top); row++) {
        const uint32_t *starts = strips->starts + row * ruler->columns;
        uint32_t start = starts[column_of(ruler, reach)];
        uint32_t end = starts[column_of(ruler, box.right) + 1];
        for (uint32_t place = start; place < end; place++) {
            uint32_t body = outline_body(&strips->outlines, strips->order[place]);
            if (ticks_overlap(box, box_at(strips->sides, place)) && !strips->is_found[body]) {
                strips->is_found[body] = true;
                found[count++] = body;
            }
        }
        *work += 1 + end - start;
    }
    return count;
}

size_t strips_search(const Strips *strips, const Body *probe, Plane plane, uint32_t *found,
                     uint64_t *work) {
    RoughBox images[MOST_IMAGES];
    int image_count = outline_images(probe, plane, images);
    size_t count = 0;
    for (int image = 0; image < image_count; image++) {
        count += search_image(strips, images[image], found + count, work);
    }
    for (size_t i = 0; i < count; i++) {
        strips->is_found[found[i]] = false;
    }
    return count;
}
