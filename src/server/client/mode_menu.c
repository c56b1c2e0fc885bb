/* The menu in which a private room's game is chosen. */
#include "config.h"

#include "server/client/mode_menu.h"

#include "cub3d/base/text.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"

enum {
    ITEM_MODE = 1
};

typedef struct {
    Menu menu;
    ServerConnection *server;
    ModeSelection *selection;
} ModeMenu;

/* A mode's variants are padded to one width, or a second click might miss an arrow that has moved.
 */
static ShortString variant_label(const GameMode *mode, int variant)
{
    int widest = 0;
    for (int i = 0; i < mode->variant_count; i++)
        widest = max_int(widest, text_width(span_of(mode->variant(i).title.text)));
    const ShortString title = mode->variant(variant).title;
    const int spare = widest - text_width(span_of(title.text));
    return widest > 0
               ? menu_arrows(
                     shortf("%*s%s%*s", spare / 2, "", title.text, spare - spare / 2, "").text)
               : title;
}

static void build(const Menu *menu, MenuPage *page)
{
    const ModeSelection *selection = ((const ModeMenu *)menu)->selection;
    SET_TEXT(page->panel.title, "What shall this room play?");
    page->panel.note_rows = 2;
    for (GameModeId id = 0; id < MODE_MULTIPLAYER_COUNT; id++) {
        const GameMode *mode = game_mode(id);
        menu_add(page, mode->title, variant_label(mode, selection->variants[id]).text,
                 (MenuItem){ITEM_MODE, (int)id});
        menu_note(page, mode->about);
    }
    page->reminder = shortf("Left Right change  Enter play  %s",
                            message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    int *variant = &((ModeMenu *)menu)->selection->variants[item.value];
    const int count = game_mode((GameModeId)item.value)->variant_count;
    *variant = (*variant + direction + count) % count;
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    const ModeMenu *modes = (ModeMenu *)menu;
    const ModeChoice choice = {(GameModeId)item.value, modes->selection->variants[item.value]};
    modes->selection->mode = choice.mode;
    server_connection_send(modes->server, MSG_CHOOSE, &choice, sizeof choice);
    screen_close(&menu->screen);
}

static void destroy(Screen *screen)
{
    ((ModeMenu *)screen)->selection->is_open = false;
}

void mode_menu_open(Ui *ui, ServerConnection *server, ModeSelection *selection)
{
    static const ScreenType screen_type = {
        .level = SCREEN_MODAL, .handle = menu_handle, .draw = menu_draw, .destroy = destroy};
    static const MenuType type = {.build = build, .activate = activate, .adjust = adjust};
    ModeMenu *modes = screen_push(ui, &screen_type, sizeof *modes);
    if (!modes)
        return;
    selection->is_open = true;
    modes->menu.type = &type;
    modes->menu.selected = (int)selection->mode;
    modes->server = server;
    modes->selection = selection;
}
