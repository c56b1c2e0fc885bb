/* Named colours for a menu to step through. */
#include "config.h"

#include "ui/editor/presets.h"

#include "cub3d/base/numbers.h"
#include "cub3d/edit/elements.h"

typedef struct {
    const char *name;
    Rgb color;
} Preset;

static const Preset LAMPS[] = {
    {"flame", 0xffaa46},  {"gold", 0xffe080}, {"white", 0xffffff},
    {"green", 0x50dc82},  {"ice", 0x8cdcff},  {"blue", 0x5078ff},
    {"violet", 0xb46eff}, {"pink", 0xff78c8}, {"red", 0xff4632},
};

static const Preset DAYLIGHT[] = {
    {"day", 0xffffff},   {"evening", 0xc8aaa0}, {"dusk", 0x8278aa},
    {"night", 0x505078}, {"dark", 0x282838},
};

ShortString presets_format(Rgb color)
{
    return shortf("%d,%d,%d", rgb_red(color), rgb_green(color), rgb_blue(color));
}

static int index_of(const Preset *presets, int count, Rgb color)
{
    while (--count >= 0 && presets[count].color != color)
        continue;
    return count;
}

static ShortString name_of(const Preset *presets, int count, Rgb color)
{
    const int index = index_of(presets, count, color);
    return index < 0 ? presets_format(color) : shortf("%s", presets[index].name);
}

static Rgb next_of(const Preset *presets, int count, Rgb color, int direction)
{
    const int index = index_of(presets, count, color);
    return presets[index < 0 ? 0 : (index + direction + count) % count].color;
}

ShortString presets_lamp_name(Rgb color)
{
    return name_of(LAMPS, COUNT_OF(LAMPS), color);
}

Rgb presets_next_lamp(Rgb color, int direction)
{
    return next_of(LAMPS, COUNT_OF(LAMPS), color, direction);
}

static Rgb daylight_of(const Editor *editor)
{
    Rgb color = 0;
    return tile_def_read_color(elements_get(&editor->document, "AMBIENT"), &color) ? color
                                                                                   : RGB_MASK;
}

void presets_add_daylight(const Editor *editor, MenuPage *page, MenuItem item)
{
    menu_add(page, "Daylight",
             menu_arrows(name_of(DAYLIGHT, COUNT_OF(DAYLIGHT), daylight_of(editor)).text).text,
             item);
    menu_note(page, "For the whole map. Lamps show best when it is dim.");
}

void presets_adjust_daylight(Editor *editor, int direction)
{
    const Rgb color = next_of(DAYLIGHT, COUNT_OF(DAYLIGHT), daylight_of(editor), direction);
    elements_set(&editor->document, "AMBIENT", color == RGB_MASK ? "" : presets_format(color).text);
}
