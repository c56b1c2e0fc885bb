/* The list of the relics that a player carries, and what each does. */
#include "config.h"

#include "ui/relic_list.h"

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"

_Static_assert((int)RELIC_KIND_COUNT - 1 <= (int)PANEL_MAX_LINES, "one panel lists them all");

enum {
    ITEM_CARRIED = 1
};

typedef struct {
    Menu menu;
    RelicSet relics;
} RelicList;

/* The list is a menu so that it scrolls. The note repeats a text that a narrow window has cut. */
static void build(const Menu *menu, MenuPage *page)
{
    const RelicSet relics = ((const RelicList *)menu)->relics;
    SET_TEXT(page->panel.title, "Relics");
    page->panel.is_table = false;
    page->panel.repeats_cut_text = true;
    for (RelicKind kind = 0; kind < RELIC_KIND_COUNT; kind++) {
        const RelicDef *def = relic_def(kind);
        if (!relic_set_has(relics, kind))
            continue;
        PanelLine *line =
            menu_add(page, def->title, def->text, (MenuItem){ITEM_CARRIED, (int)kind});
        line->color = THEME_NOTE;
        line->glyph = def->glyph;
    }
    if (relics == 0)
        menu_add(page, "You carry none yet.", "", (MenuItem){ITEM_CARRIED, 0});
    page->reminder = message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back");
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)item, (void)input;
    screen_close(&menu->screen);
}

static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    if (input_is(input, ACTION_RELICS))
        activate(menu, item, input);
    return input_is(input, ACTION_RELICS);
}

void relic_list_open(Ui *ui, RelicSet relics)
{
    static const MenuType type = {.build = build, .activate = activate, .intercept = intercept};
    RelicList *list = menu_push(ui, &type, sizeof *list);
    if (list)
        list->relics = relics;
}
