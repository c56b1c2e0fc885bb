/* The menu for the lamp at the cursor. Each change shows in the picture at once. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/menus.h"
#include "ui/editor/presets.h"

enum {
    ITEM_COLOR = 1,
    ITEM_RADIUS,
    ITEM_DAYLIGHT,
    ITEM_EXACT,
    ITEM_REMOVE,
};

static Lamp lamp_at_cursor(const Editor *editor)
{
    const TileDef def =
        legend_def(&editor->document, document_at(&editor->document, editor->tools.cursor));
    return tile_def_lamp(&def);
}

static void set_lamp(Editor *editor, Lamp lamp, Time now)
{
    editor_finish(editor, paint_lamp(&editor->document, editor->tools.cursor, lamp), now);
    if (lamp.radius > 0)
        editor->last_lamp = lamp;
}

static void build(const Menu *menu, MenuPage *page)
{
    const Editor *editor = editor_of(menu);
    const Lamp lamp = lamp_at_cursor(editor);
    SET_TEXT(page->panel.title, "Lamp");
    page->panel.note_rows = 3;
    menu_add(page, "Colour", menu_arrows(presets_lamp_name(lamp.color).text).text,
             (MenuItem){ITEM_COLOR, 0});
    menu_add(page, "Reach", menu_arrows(shortf("%g", (double)lamp.radius).text).text,
             (MenuItem){ITEM_RADIUS, 0});
    menu_note(page, "In cells. Walls stop the light.");
    presets_add_daylight(editor, page, (MenuItem){ITEM_DAYLIGHT, 0});
    menu_add(page, "Another colour...", "", (MenuItem){ITEM_EXACT, 0});
    menu_add(page, "Take the lamp away", "", (MenuItem){ITEM_REMOVE, 0});
    page->reminder = shortf("Left Right change  Enter done");
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    Editor *editor = editor_of(menu);
    Lamp lamp = lamp_at_cursor(editor);
    if (item.id == ITEM_COLOR)
        lamp.color = presets_next_lamp(lamp.color, direction);
    else if (item.id == ITEM_RADIUS)
        lamp.radius = (float)clamp_int((int)lamp.radius + direction, 1, LAMP_MAX_RADIUS);
    else if (item.id == ITEM_DAYLIGHT)
        presets_adjust_daylight(editor, direction);
    set_lamp(editor, lamp, menu->screen.ui->last_input);
}

static ShortString on_color(Prompt *prompt, const char *text, Time now)
{
    Editor *editor = prompt->spec.context;
    Lamp lamp = lamp_at_cursor(editor);
    if (!tile_def_read_color(span_of(text), &lamp.color))
        return (ShortString){COLOR_COMPLAINT};
    set_lamp(editor, lamp, now);
    return (ShortString){""};
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    Editor *editor = editor_of(menu);
    if (item.id == ITEM_EXACT) {
        prompt_push(menu->screen.ui,
                    &(PromptSpec){"The lamp's colour", COLOR_ADVICE, "set", on_color, editor,
                                  .max_bytes = 31},
                    span_of(presets_format(lamp_at_cursor(editor).color).text), sizeof(Prompt));
        return;
    }
    if (item.id == ITEM_REMOVE)
        set_lamp(editor, (Lamp){0}, input->now);
    screen_close(&menu->screen);
}

void lamp_menu_open(Editor *editor, Time now)
{
    static const MenuType type = {.build = build, .activate = activate, .adjust = adjust};
    if (lamp_at_cursor(editor).radius == 0)
        set_lamp(editor, editor->last_lamp, now);
    if (lamp_at_cursor(editor).radius > 0)
        editor_menu_push(editor, &type, sizeof(EditorMenu));
}
