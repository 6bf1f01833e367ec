#include "core/raster/bitmap.h"

#include <stdlib.h>

#include "core/base/array.h"
#include "core/base/error.h"
#include "core/raster/occlusion.h"

// These bound the memory of waiting marks, and the time that painting them takes.
enum { MOST_MARKS = 1 << 17, MOST_MARKED_AREA = 1 << 26 };

static size_t pixel_count(const Bitmap *bitmap) {
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

bool bitmap_init(Bitmap *bitmap, int width, int height) {
    if (width < 1 || height < 1 || width > BITMAP_LARGEST_SIDE || height > BITMAP_LARGEST_SIDE) {
        return FAIL("an image must have 1 to %d pixels a side", BITMAP_LARGEST_SIDE);
    }
    *bitmap = (Bitmap){.width = width, .height = height};
    bitmap->brush = (Brush){.matrix = {.xx = 1, .yy = 1},
                            .is_smooth = true,
                            .blend = BLEND_OVER,
                            .clip = {0, 0, width, height}};
    bitmap->pixels = calloc(pixel_count(bitmap), sizeof(Pixel));
    return bitmap->pixels || FAIL_NO_MEMORY();
}

static Bitmap *texture_of(const Mark *mark) {
    return mark->kind == MARK_FACE ? mark->face.texture : NULL;
}

static void forget_marks(Bitmap *bitmap) {
    for (size_t i = 0; i < bitmap->mark_count; i++) {
        Bitmap *texture = texture_of(&bitmap->marks[i]);
        if (texture) {
            texture->reader = NULL;
        }
    }
    bitmap->mark_count = 0;
    bitmap->marked_area = 0;
}

static void paint(Bitmap *bitmap, const Mark *mark) {
    SDL_Rect bounds = mark->bounds;
    if (mark->kind == MARK_FIGURE) {
        paint_figure(bitmap, mark);
    } else if (mark->kind == MARK_FACE) {
        paint_face(bitmap, mark);
    } else {
        for (int y = bounds.y; y < bounds.y + bounds.h; y++) {
            blend_color(mark->blend, bitmap_row(bitmap, y) + bounds.x, mark->flood, bounds.w);
        }
    }
}

static int compare_depths(const void *first, const void *second) {
    const Mark *a = first;
    const Mark *b = second;
    if (a->depth == b->depth) {
        return a->serial - b->serial;
    }
    return a->depth < b->depth ? -1 : 1;
}

// Nothing is sorted past a flood, which covers what came before it at any depth.
static void sort_by_depth(Mark *marks, size_t count) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        bool is_sorted = true;
        for (end++; end < count && marks[end].kind != MARK_FLOOD; end++) {
            is_sorted = is_sorted && marks[end].depth >= marks[end - 1].depth;
        }
        if (!is_sorted) {
            qsort(marks + first, end - first, sizeof *marks, compare_depths);
        }
    }
}

void bitmap_settle(Bitmap *bitmap) {
    sort_by_depth(bitmap->marks, bitmap->mark_count);
    if ((size_t)bitmap->marked_area > pixel_count(bitmap)) {
        hide_covered_marks(bitmap);
    }
    for (size_t i = 0; i < bitmap->mark_count; i++) {
        if (bitmap->marks[i].bounds.h > 0) {
            paint(bitmap, &bitmap->marks[i]);
        }
    }
    forget_marks(bitmap);
}

static void release_from_reader(Bitmap *bitmap) {
    if (bitmap->reader) {
        bitmap_settle(bitmap->reader);
    }
}

void bitmap_free(Bitmap *bitmap) {
    forget_marks(bitmap);
    release_from_reader(bitmap);
    free(bitmap->marks);
    free(bitmap->pixels);
    free(bitmap->as_set);
    *bitmap = (Bitmap){0};
}

static bool has_room_to_wait(Bitmap *bitmap) {
    if (bitmap->mark_count == MOST_MARKS || bitmap->marked_area > MOST_MARKED_AREA) {
        bitmap_settle(bitmap);
    }
    Mark *marks =
        array_reserve(bitmap->marks, &bitmap->mark_capacity, bitmap->mark_count + 1, sizeof *marks);
    bitmap->marks = marks ? marks : bitmap->marks;
    return marks != NULL;
}

void bitmap_add_mark(Bitmap *bitmap, const Mark *mark) {
    int64_t area = (int64_t)mark->bounds.w * mark->bounds.h;
    if (area == 0) {
        return;
    }
    release_from_reader(bitmap);
    if (mark->kind == MARK_FLOOD && (size_t)area == pixel_count(bitmap)) {
        forget_marks(bitmap);
        bitmap->is_opaque = pixel_is_opaque(mark->flood);
    } else if (!blend_is_same(mark->blend, BLEND_OVER)) {
        bitmap->is_opaque = false;
    }
    Bitmap *texture = texture_of(mark);
    if (texture && texture->reader != bitmap) {
        bitmap_settle(texture);
        release_from_reader(texture);
    }
    if (!bitmap->defers || texture == bitmap || !has_room_to_wait(bitmap)) {
        bitmap_settle(bitmap);
        paint(bitmap, mark);
        return;
    }
    bitmap->marks[bitmap->mark_count] = *mark;
    bitmap->marks[bitmap->mark_count].serial = (int)bitmap->mark_count;
    bitmap->mark_count++;
    bitmap->marked_area += area;
    if (texture) {
        texture->reader = bitmap;
    }
}

Pixel bitmap_get(Bitmap *bitmap, int x, int y) {
    bitmap_settle(bitmap);
    ptrdiff_t index = (ptrdiff_t)y * bitmap->width + x;
    Pixel pixel = bitmap->pixels[index];
    if (bitmap->as_set && pixel_from_straight(bitmap->as_set[index]) == pixel) {
        return bitmap->as_set[index];
    }
    return pixel_to_straight(pixel);
}

bool bitmap_set(Bitmap *bitmap, int x, int y, Pixel color) {
    release_from_reader(bitmap);
    bitmap_settle(bitmap);
    Pixel pixel = pixel_from_straight(color);
    if (!bitmap->as_set && pixel_to_straight(pixel) != color) {
        bitmap->as_set = calloc(pixel_count(bitmap), sizeof(Pixel));
        if (!bitmap->as_set) {
            return FAIL_NO_MEMORY();
        }
    }
    ptrdiff_t index = (ptrdiff_t)y * bitmap->width + x;
    bitmap->pixels[index] = pixel;
    bitmap->is_opaque = bitmap->is_opaque && pixel_is_opaque(pixel);
    if (bitmap->as_set) {
        bitmap->as_set[index] = color;
    }
    return true;
}

bool bitmap_init_copy(Bitmap *copy, Bitmap *source, SDL_Rect area) {
    bitmap_settle(source);
    bool copied = bitmap_init(copy, area.w, area.h);
    for (int y = 0; copied && y < area.h; y++) {
        for (int x = 0; copied && source->as_set && x < area.w; x++) {
            copied = bitmap_set(copy, x, y, bitmap_get(source, area.x + x, area.y + y));
        }
        SDL_memcpy(bitmap_row(copy, y), bitmap_row(source, area.y + y) + area.x,
                   (size_t)area.w * sizeof(Pixel));
    }
    copy->is_opaque = source->is_opaque;
    return copied;
}
