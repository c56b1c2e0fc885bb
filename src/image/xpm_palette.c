/* The colours of an XPM image, found by the characters that stand for them. */
#include "config.h"

#include "image/xpm_palette.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"
#include "image/color_name.h"

typedef struct XpmSlot {
    uint64_t key;
    Rgba color;
    bool used;
} XpmSlot;

void xpm_palette_init(XpmPalette *palette, size_t key_length)
{
    *palette = (XpmPalette){.key_length = key_length};
}

static uint64_t pack(const XpmPalette *palette, const char *key)
{
    uint64_t packed = 0;
    for (size_t i = 0; i < palette->key_length; i++)
        packed = packed << 8 | (unsigned char)key[i];
    return packed;
}

static size_t hash(const XpmPalette *palette, uint64_t key)
{
    return (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - palette->bits));
}

/* The slot that holds the key, or the free one where it belongs. At least half are free. */
static XpmSlot *slot_for(const XpmPalette *palette, uint64_t key)
{
    const size_t mask = ((size_t)1 << palette->bits) - 1;
    size_t index = hash(palette, key);
    while (palette->slots[index].used && palette->slots[index].key != key)
        index = (index + 1) & mask;
    return &palette->slots[index];
}

static bool grow(XpmPalette *palette)
{
    XpmPalette larger = {.key_length = palette->key_length,
                         .count = palette->count,
                         .bits = max_int(palette->bits + 1, 12)};
    larger.slots = calloc((size_t)1 << larger.bits, sizeof(XpmSlot));
    if (!larger.slots)
        return false;
    for (size_t i = 0; palette->slots && i < (size_t)1 << palette->bits; i++) {
        if (palette->slots[i].used)
            *slot_for(&larger, palette->slots[i].key) = palette->slots[i];
    }
    free(palette->slots);
    *palette = larger;
    return true;
}

bool xpm_palette_add(XpmPalette *palette, const char *key, Rgba color)
{
    if ((!palette->slots || 2 * palette->count >= (size_t)1 << palette->bits) && !grow(palette))
        return false;
    const uint64_t packed = pack(palette, key);
    XpmSlot *const slot = slot_for(palette, packed);
    palette->count += !slot->used;
    *slot = (XpmSlot){packed, color, true};
    return true;
}

int xpm_palette_translate(const XpmPalette *palette, const char *keys, int count, Rgba *colors)
{
    assert(count <= XPM_MAX_BATCH);
    uint64_t packed[XPM_MAX_BATCH];
    for (int i = 0; i < count; i++, keys += palette->key_length) {
        packed[i] = pack(palette, keys);
        __builtin_prefetch(&palette->slots[hash(palette, packed[i])]);
    }
    for (int i = 0; i < count; i++) {
        const XpmSlot *const slot = slot_for(palette, packed[i]);
        if (!slot->used)
            return i;
        colors[i] = slot->color;
    }
    return count;
}

void xpm_palette_free(XpmPalette *palette)
{
    free(palette->slots);
    *palette = (XpmPalette){0};
}

/* Reads '#' and then `count` channels of 1 to 4 hexadecimal digits each, scaled to 8 bits. */
static bool parse_hex(Span text, size_t count, int *channels)
{
    const size_t digit_count = text.length / count;
    if (digit_count < 1 || digit_count > 4 || text.length != 1 + count * digit_count ||
        text.start[0] != '#')
        return false;
    for (size_t i = 1; i < text.length; i++) {
        if (!isxdigit((unsigned char)text.start[i]))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        const char *const digits = text.start + 1 + i * digit_count;
        const char leading[] = {digits[0], digits[digit_count > 1], '\0'};
        channels[i] = (int)strtol(leading, NULL, 16);
    }
    return true;
}

static bool parse_color(Span text, Rgba *color)
{
    int channels[4];
    Rgb rgb = 0;
    if (text.length == 4 && strncasecmp(text.start, "None", 4) == 0) {
        *color = 0;
        return true;
    }
    if (parse_hex(text, 3, channels))
        rgb = rgb_make(channels[0], channels[1], channels[2]);
    /* MiniLibX draws #AARRGGBB in the colour of its last six digits, whatever the first two. */
    else if (text.length == strlen("#AARRGGBB") && parse_hex(text, 4, channels))
        rgb = rgb_make(channels[1], channels[2], channels[3]);
    else if (!color_name_find(text, &rgb))
        return false;
    *color = RGBA_OPAQUE | rgb;
    return true;
}

/*
 * Ranks an XPM visual (c, g, g4 or m), best highest. 0 is a symbolic name, and -1 any other word.
 */
static int rank_of(Span word)
{
    static const char *const displays[] = {"s", "m", "g4", "g", "c"};
    int rank = COUNT_OF(displays) - 1;
    while (rank >= 0 && !span_equals(word, displays[rank]))
        rank--;
    return rank;
}

/* Takes a colour, which may be several words, off `rest`, up to the next visual. */
static Span take_value(Span *rest)
{
    Span value = span_next_word(rest);
    for (Span after = *rest;; *rest = after) {
        const Span word = span_next_word(&after);
        if (word.length == 0 || rank_of(word) >= 0)
            return value;
        value.length = (size_t)(after.start - value.start);
    }
}

bool xpm_palette_parse(Span definition, Rgba *color)
{
    Span best = {0};
    int best_rank = 0;
    while (definition.length > 0) {
        const int rank = rank_of(span_next_word(&definition));
        const Span value = take_value(&definition);
        if (rank > best_rank) {
            best = value;
            best_rank = rank;
        }
    }
    return parse_color(best, color);
}

bool xpm_palette_parse_42(Span definition, Rgba *color)
{
    int channels[4];
    definition = span_trim(definition);
    if (definition.length != strlen("#RRGGBBAA") || !parse_hex(definition, 4, channels))
        return parse_color(definition, color);
    *color = rgba_make(rgb_make(channels[0], channels[1], channels[2]), channels[3]);
    return true;
}
