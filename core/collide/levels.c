#include "core/collide/levels.h"

enum { SIZE_RATIO = 4 };

// An entry goes to the front if it is larger than `size` or has the filter bit.
typedef struct Split {
    double size;
    uint64_t filter_bit;
} Split;

static uint64_t filter_bits(Filter filter) {
    return (uint64_t)filter.mask << 32 | filter.layers;
}

static bool choose_split(const Summary *summary, int *filter_splits_left, Split *split) {
    if (summary->smallest <= summary->largest / SIZE_RATIO) {
        *split = (Split){.size = summary->largest / SIZE_RATIO};
        return true;
    }
    uint64_t differing = filter_bits(summary->any) ^ filter_bits(summary->all);
    if (!differing || *filter_splits_left == 0) {
        return false;
    }
    --*filter_splits_left;
    uint64_t lowest_bit = differing & ~(differing - 1);
    *split = (Split){.size = summary->largest, .filter_bit = lowest_bit};
    return true;
}

// Clears the bits that nothing answers, so that no split is spent on them.
static void simplify_filters(Entry *entries, uint32_t count, Filter any) {
    for (Entry *entry = entries; entry < entries + count; entry++) {
        Filter useful = {entry->filter.layers & any.mask, entry->filter.mask & any.layers};
        entry->filter = useful.layers && useful.mask ? useful : (Filter){0};
    }
}

// Returns how many went to the front.
static uint32_t partition(Entry *entries, uint32_t count, Split split) {
    uint32_t front = 0;
    for (uint32_t i = 0; i < count; i++) {
        Entry entry = entries[i];
        if (box_size(entry.box) > split.size || (filter_bits(entry.filter) & split.filter_bit)) {
            entries[i] = entries[front];
            entries[front++] = entry;
        }
    }
    return front;
}

// Leaves the lattice its first `kept` entries, and returns one for the rest.
static Lattice cut(Lattice *lattice, uint32_t kept) {
    Lattice rest = {
        .entries = lattice->entries + kept,
        .starts = lattice->starts + (size_t)kept * LATTICE_BUCKETS_PER_ENTRY,
        .count = lattice->count - kept,
    };
    *lattice = (Lattice){.entries = lattice->entries, .starts = lattice->starts, .count = kept};
    return rest;
}

void levels_place(Levels *levels, void *memory, size_t body_capacity) {
    levels->unsorted = memory;
    levels->entries = levels->unsorted + body_capacity;
    levels->hits = (Entry **)(levels->entries + body_capacity);
    levels->starts = (uint32_t *)(levels->hits + body_capacity);
}

void levels_build(Levels *levels, const Body *bodies, uint32_t count, Plane plane, uint64_t *work) {
    Entry *unsorted = levels->unsorted;
    for (uint32_t i = 0; i < count; i++) {
        unsorted[i] = (Entry){body_box(&bodies[i], plane), bodies[i].filter, i, false};
    }
    Lattice whole = {.entries = levels->entries, .starts = levels->starts, .count = count};
    levels->lattices[0] = whole;
    levels->count = whole.count > 0 ? 1 : 0;
    int filter_splits_left = LEVELS_MOST_FILTER_SPLITS;
    bool is_simplified = false;
    for (int finished = 0; finished < levels->count;) {
        Lattice *lattice = &levels->lattices[finished];
        Entry *group = unsorted + (lattice->entries - whole.entries);
        lattice_plan(lattice, group, work);
        if (lattice->is_crowded && !is_simplified) {
            simplify_filters(unsorted, whole.count, lattice->summary.any);
            is_simplified = true;
            continue;
        }
        Split split;
        if (lattice->is_crowded && levels->count < LEVELS_MOST &&
            choose_split(&lattice->summary, &filter_splits_left, &split)) {
            *work += lattice->count;
            uint32_t kept = partition(group, lattice->count, split);
            levels->lattices[levels->count++] = cut(lattice, kept);
        } else {
            lattice_fill(lattice, group, work);
            finished++;
        }
    }
}

size_t levels_search(const Levels *levels, const Body *probe, Plane plane, uint32_t *found,
                     uint64_t *work) {
    Box box = body_box(probe, plane);
    Hits hits = {.entries = levels->hits};
    size_t count = 0;
    for (int level = 0; level < levels->count; level++) {
        lattice_search(&levels->lattices[level], plane, &box, 0, &hits);
        for (size_t hit = 0; hit < hits.count; hit++) {
            found[count++] = hits.entries[hit]->body;
        }
    }
    *work += hits.work;
    return count;
}
