// Text is shaped and cached a word at a time, at its size in pixels.
#include "core/render/text.h"

#include "core/base/hash.h"
#include "core/render/word.h"

enum { LARGEST_PIXEL_SIZE = 400 };

typedef struct Typesetter {
    Canvas *canvas;
    OpenFont *font;
    uint64_t font_key;
    size_t word_limit; // a longer word is handled in pieces, so that each fits the atlas
    float points_per_pixel;
    int space; // these three are in pixels
    int line_height;
    int wrap_width;
} Typesetter;

typedef struct Line {
    const char *end;
    const char *next; // the next line's start, or NULL after the last
    int width;
} Line;

static bool start_typesetter(Typesetter *setter, Canvas *canvas) {
    const Style *style = canvas->style;
    int size = round_within(style->font_size * matrix_scale(canvas->matrix), 1, LARGEST_PIXEL_SIZE);
    *setter = (Typesetter){.canvas = canvas, .font = fonts_get(&canvas->fonts, style->font, size)};
    if (!setter->font) {
        return false;
    }
    setter->font_key = hash_bytes((uint64_t)size, style->font, SDL_strlen(style->font));
    setter->word_limit = (size_t)SDL_min(WORD_LONGEST_BYTES, ATLAS_LARGEST / size * 4 / 5);
    // Near the size asked for, keep glyphs one to one with pixels, which keeps them sharp.
    float scale = matrix_scale(canvas->matrix);
    bool one_to_one = fabsf(style->font_size * scale - (float)size) <= 0.5F;
    setter->points_per_pixel = one_to_one ? 1 / scale : style->font_size / (float)size;
    TTF_GlyphMetrics32(setter->font->font, ' ', NULL, NULL, NULL, NULL, &setter->space);
    setter->line_height = TTF_FontLineSkip(setter->font->font) + size / 10;
    float wrap_width = style->wrap_width > 0 ? style->wrap_width : INFINITY;
    setter->wrap_width = round_within(wrap_width / setter->points_per_pixel, 1, 1 << 24);
    return true;
}

// Chinese and Japanese have no spaces, so each character from U+4000 to U+9FFF starts a word. Kana
// and punctuation stay with the character before.
static bool ends_word(const char *text, size_t length) {
    uint8_t byte = (uint8_t)text[length];
    bool starts_ideograph = byte >= 0xe4 && byte <= 0xe9;
    return byte == '\0' || byte == ' ' || byte == '\n' || (starts_ideograph && length > 0);
}

static size_t word_length(const Typesetter *setter, const char *text) {
    size_t length = 0;
    while (length < setter->word_limit && !ends_word(text, length)) {
        length++;
    }
    size_t whole_characters = length;
    while (whole_characters > 0 && ((uint8_t)text[whole_characters] & 0xc0) == 0x80) {
        whole_characters--;
    }
    return whole_characters > 0 ? whole_characters : length;
}

static const Patch *word_patch(const Typesetter *setter, const char *text, size_t length) {
    Atlas *atlas = &setter->canvas->atlas;
    uint64_t key = hash_bytes(setter->font_key, text, length);
    const Patch *patch = atlas_find(atlas, key);
    if (patch) {
        return patch;
    }
    return atlas_add(atlas, key, word_render(setter->font, text, length, ATLAS_LARGEST));
}

static bool fit_line(const Typesetter *setter, const char *text, Line *line) {
    *line = (Line){.end = text};
    int pen = 0;
    while (*text && *text != '\n') {
        if (*text == ' ') {
            pen = SDL_min(pen + setter->space, setter->wrap_width);
            text++;
            continue;
        }
        size_t length = word_length(setter, text);
        const Patch *patch = word_patch(setter, text, length);
        if (!patch) {
            return false;
        }
        pen += patch->area.w;
        if (pen > setter->wrap_width && line->width > 0) {
            line->next = text;
            return true;
        }
        text += length;
        *line = (Line){.end = text, .width = pen};
    }
    *line = (Line){text, *text ? text + 1 : NULL, pen};
    return true;
}

static bool measure_pixels(const Typesetter *setter, const char *text, Point *size) {
    *size = (Point){0, 0};
    for (Line line; text; text = line.next) {
        if (!fit_line(setter, text, &line)) {
            return false;
        }
        size->x = fmaxf(size->x, (float)line.width);
        size->y += (float)setter->line_height;
    }
    return true;
}

bool measure_text(Canvas *canvas, const char *text, Point *size) {
    Typesetter setter;
    if (!start_typesetter(&setter, canvas) || !measure_pixels(&setter, text, size)) {
        return false;
    }
    size->x *= setter.points_per_pixel;
    size->y *= setter.points_per_pixel;
    return true;
}

// `pen` is the middle of the line's left end, in points.
static bool draw_words(const Typesetter *setter, const char *text, const char *end, Point pen) {
    float unit = setter->points_per_pixel;
    float top = pen.y + (float)TTF_FontHeight(setter->font->font) * unit / 2;
    while (text < end) {
        if (*text == ' ') {
            pen.x += (float)setter->space * unit;
            text++;
            continue;
        }
        size_t length = word_length(setter, text);
        const Patch *patch = word_patch(setter, text, length);
        if (!patch) {
            return false;
        }
        float height = (float)patch->area.h * unit;
        Box box = {pen.x, top - height, (float)patch->area.w * unit, height};
        canvas_draw_patch(setter->canvas, patch, box, setter->canvas->style->fill);
        pen.x += box.width;
        text += length;
    }
    return true;
}

bool draw_text(Canvas *canvas, const char *text, Point position) {
    static const float share_of_slack[] = {
        [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1, [ALIGN_CENTER] = 0.5F};
    Typesetter setter;
    Point size;
    if (!start_typesetter(&setter, canvas) || !measure_pixels(&setter, text, &size)) {
        return false;
    }
    float unit = setter.points_per_pixel;
    float line_height = (float)setter.line_height * unit;
    int mode = canvas->style->text_mode == MODE_CORNER ? MODE_CORNER : MODE_CENTER;
    Box box = box_in_mode(mode, (Box){position.x, position.y, size.x * unit, size.y * unit});

    Point pen = {0, box.y + box.height - line_height / 2};
    for (Line line; text; text = line.next) {
        if (!fit_line(&setter, text, &line)) {
            return false;
        }
        float slack = box.width - (float)line.width * unit;
        pen.x = box.x + slack * share_of_slack[canvas->style->text_align];
        if (!draw_words(&setter, text, line.end, pen)) {
            return false;
        }
        pen.y -= line_height;
    }
    return true;
}
