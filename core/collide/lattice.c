#include "core/collide/lattice.h"

#include <math.h>
#include <string.h>

#include "core/base/hash.h"

enum {
    CELLS_PER_ENTRY = 2,
    SHRINK_FACTOR = 4,
    // Beyond either of these, a lattice is crowded.
    MOST_IN_A_BUCKET = 32,
    MOST_SHARERS_PER_ENTRY = 2,
};

// For numbers that are never NaN, which makes these quicker than fmin and fmax.
static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

static Summary summarise(const Entry *entries, uint32_t count) {
    Summary summary = {.bounds = entries->box, .smallest = INFINITY, .all = entries->filter};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        summary.bounds.left = lesser(summary.bounds.left, entry->box.left);
        summary.bounds.bottom = lesser(summary.bounds.bottom, entry->box.bottom);
        summary.bounds.right = greater(summary.bounds.right, entry->box.right);
        summary.bounds.top = greater(summary.bounds.top, entry->box.top);
        summary.smallest = lesser(summary.smallest, box_size(entry->box));
        summary.largest = greater(summary.largest, box_size(entry->box));
        summary.any.layers |= entry->filter.layers;
        summary.any.mask |= entry->filter.mask;
        summary.all.layers &= entry->filter.layers;
        summary.all.mask &= entry->filter.mask;
    }
    return summary;
}

// These two take a position within the bounds. The margin in `body_box` grows with the distance
// from the origin, which keeps the result far from overflow.
static int64_t column_at(const Lattice *lattice, double x) {
    return (int64_t)((x - lattice->summary.bounds.left) * lattice->cells_per_unit);
}

static int64_t row_at(const Lattice *lattice, double y) {
    return (int64_t)((y - lattice->summary.bounds.bottom) * lattice->cells_per_unit);
}

static uint32_t hashed_bucket(const Lattice *lattice, int64_t column, int64_t row) {
    uint64_t hash = hash_mix(hash_mix((uint64_t)row) + (uint64_t)column);
    return (uint32_t)(((hash >> 32) * lattice->bucket_count) >> 32);
}

static inline uint32_t bucket_of(const Lattice *lattice, const Entry *entry) {
    int64_t column = column_at(lattice, entry->box.left);
    int64_t row = row_at(lattice, entry->box.bottom);
    return lattice->is_hashed ? hashed_bucket(lattice, column, row)
                              : (uint32_t)(row * lattice->columns + column);
}

static void set_cell_size(Lattice *lattice, double size) {
    lattice->cells_per_unit = 1 / size;
    lattice->columns = column_at(lattice, lattice->summary.bounds.right) + 1;
    int64_t rows = row_at(lattice, lattice->summary.bounds.top) + 1;
    double cell_count = (double)lattice->columns * (double)rows;
    // One start is kept for the end of the last bucket.
    uint32_t most_buckets = lattice->count * LATTICE_BUCKETS_PER_ENTRY - 1;
    lattice->is_hashed = cell_count > most_buckets;
    lattice->bucket_count = lattice->is_hashed ? most_buckets : (uint32_t)cell_count;
}

// Counts each bucket's entries into `starts`. False if they are crowded.
static bool count_buckets(Lattice *lattice, const Entry *unsorted, bool may_give_up,
                          uint64_t *work) {
    memset(lattice->starts, 0, (lattice->bucket_count + 1) * sizeof *lattice->starts);
    uint64_t most_sharers = (uint64_t)lattice->count * MOST_SHARERS_PER_ENTRY;
    uint64_t sharers = 0;
    for (uint32_t i = 0; i < lattice->count; i++) {
        uint32_t already_there = lattice->starts[bucket_of(lattice, &unsorted[i])]++;
        sharers += already_there;
        if (may_give_up && (already_there >= MOST_IN_A_BUCKET || sharers > most_sharers)) {
            *work += i;
            return false;
        }
    }
    *work += lattice->count;
    return true;
}

// The size that would suit entries spread evenly over the bounds, or along them if they are thin.
static double even_cell_size(const Lattice *lattice) {
    Box bounds = lattice->summary.bounds;
    double area = (bounds.right - bounds.left) * (bounds.top - bounds.bottom);
    double cell_count = (double)lattice->count * CELLS_PER_ENTRY;
    return greater(sqrt(area / cell_count), box_size(bounds) / cell_count);
}

void lattice_plan(Lattice *lattice, const Entry *unsorted, uint64_t *work) {
    lattice->summary = summarise(unsorted, lattice->count);
    lattice->reach = lattice->summary.largest * (1 + 0x1p-40);
    *work += lattice->count;
    double size = even_cell_size(lattice);
    while (size > lattice->reach) {
        set_cell_size(lattice, size);
        if (count_buckets(lattice, unsorted, true, work)) {
            return;
        }
        size /= SHRINK_FACTOR;
    }
    set_cell_size(lattice, lattice->reach);
    lattice->is_crowded = !count_buckets(lattice, unsorted, true, work);
}

void lattice_fill(Lattice *lattice, const Entry *unsorted, uint64_t *work) {
    if (lattice->is_crowded) {
        count_buckets(lattice, unsorted, false, work);
    }
    uint32_t *starts = lattice->starts;
    uint32_t bucket_count = lattice->bucket_count;
    uint32_t end = 0;
    for (uint32_t bucket = 0; bucket <= bucket_count; bucket++) {
        end += starts[bucket];
        starts[bucket] = end;
    }
    // Filling each bucket from its end leaves the number at its start.
    for (uint32_t i = 0; i < lattice->count; i++) {
        lattice->entries[--starts[bucket_of(lattice, &unsorted[i])]] = unsorted[i];
    }
    *work += lattice->count;
}

// One comparison in place of four, since which of them fails is hard to predict.
static inline bool boxes_overlap(const Box *a, const Box *b) {
    double across = lesser(a->right, b->right) - greater(a->left, b->left);
    double up = lesser(a->top, b->top) - greater(a->bottom, b->bottom);
    return lesser(across, up) >= 0;
}

static inline void search_run(const Lattice *lattice, const Box *box, uint32_t first,
                              uint32_t start, uint32_t end, Hits *hits) {
    uint64_t work = 1;
    for (uint32_t i = start > first ? start : first; i < end; i++) {
        Entry *entry = &lattice->entries[i];
        if (boxes_overlap(box, &entry->box) && !entry->is_hit) {
            entry->is_hit = true;
            hits->entries[hits->count++] = entry;
        }
        work++;
    }
    hits->work += work;
}

static void search_image(const Lattice *lattice, const Box *box, uint32_t first, Hits *hits) {
    const Box *bounds = &lattice->summary.bounds;
    if (!boxes_overlap(box, bounds)) {
        return;
    }
    int64_t left = column_at(lattice, greater(box->left - lattice->reach, bounds->left));
    int64_t right = column_at(lattice, lesser(box->right, bounds->right));
    int64_t bottom = row_at(lattice, greater(box->bottom - lattice->reach, bounds->bottom));
    int64_t top = row_at(lattice, lesser(box->top, bounds->top));
    const uint32_t *starts = lattice->starts;
    if (!lattice->is_hashed) {
        for (int64_t row = bottom; row <= top; row++) {
            const uint32_t *row_starts = starts + row * lattice->columns;
            search_run(lattice, box, first, row_starts[left], row_starts[right + 1], hits);
        }
    } else if ((double)(right - left + 1) * (double)(top - bottom + 1) > lattice->count) {
        search_run(lattice, box, first, 0, lattice->count, hits);
    } else {
        for (int64_t row = bottom; row <= top; row++) {
            for (int64_t column = left; column <= right; column++) {
                uint32_t bucket = hashed_bucket(lattice, column, row);
                search_run(lattice, box, first, starts[bucket], starts[bucket + 1], hits);
            }
        }
    }
}

static void search_images(const Lattice *lattice, Plane plane, const Box *box, uint32_t first,
                          Hits *hits) {
    const Box *bounds = &lattice->summary.bounds;
    int first_column = box->right - plane.width >= bounds->left ? -1 : 0;
    int last_column = box->left + plane.width <= bounds->right ? 1 : 0;
    int first_row = box->top - plane.height >= bounds->bottom ? -1 : 0;
    int last_row = box->bottom + plane.height <= bounds->top ? 1 : 0;
    for (int row = first_row; row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            double x = column * plane.width;
            double y = row * plane.height;
            Box image = {box->left + x, box->bottom + y, box->right + x, box->top + y};
            search_image(lattice, &image, first, hits);
        }
    }
}

void lattice_search(const Lattice *lattice, Plane plane, const Box *box, uint32_t first,
                    Hits *hits) {
    hits->count = 0;
    hits->work++;
    if (plane_wraps(plane)) {
        search_images(lattice, plane, box, first, hits);
    } else {
        search_image(lattice, box, first, hits);
    }
    for (size_t i = 0; i < hits->count; i++) {
        hits->entries[i]->is_hit = false;
    }
}
