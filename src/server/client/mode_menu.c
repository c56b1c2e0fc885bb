/* The menu in which a private room's game is chosen. */
#include "config.h"

#include "server/client/mode_menu.h"

#include "cub3d/base/text.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"

enum {
    ITEM_MODE = 1,
    ITEM_HOST_MAP,
};

enum {
    MAP_TITLE_COLS = 18
};

typedef struct {
    Menu menu;
    ServerConnection *server;
    ModeSelection *selection;
} ModeMenu;

/* Choices are padded to one width, or a second click might miss an arrow that has moved. */
static ShortString between_arrows(const char *title, int cols)
{
    const int spare = cols - text_width(span_of(title));
    return menu_arrows(shortf("%*s%s%*s", spare / 2, "", title, spare - spare / 2, "").text);
}

static ShortString variant_label(const GameMode *mode, int variant)
{
    int widest = 0;
    for (int i = 0; i < mode->variant_count; i++)
        widest = max_int(widest, text_width(span_of(mode->variant(i).title.text)));
    const ShortString title = mode->variant(variant).title;
    return widest > 0 ? between_arrows(title.text, widest) : title;
}

static void add_host_map(MenuPage *page, const Assets *assets, int index)
{
    const Level *level = &assets->folder->campaign.levels[index];
    Span title = {level->title, 0};
    for (Span rest = span_of(level->title); rest.length > 0;) {
        const size_t length = title.length + text_next(&rest).bytes.length;
        if (text_width((Span){level->title, length}) <= MAP_TITLE_COLS)
            title.length = length;
        else
            break;
    }
    menu_add(
        page, "The host's maps",
        between_arrows(shortf("%.*s", (int)title.length, title.start).text, MAP_TITLE_COLS).text,
        (MenuItem){ITEM_HOST_MAP, 0});
    menu_note(page, shortf(assets->suits_tag[index] ? "%s: lantern tag"
                           : level->has_exit        ? "%s: find the exit together"
                                                    : "%s: explore it together",
                           level->title)
                        .text);
}

static void build(const Menu *menu, MenuPage *page)
{
    const ModeSelection *selection = ((const ModeMenu *)menu)->selection;
    const Assets *assets = ((const ModeMenu *)menu)->server->assets;
    SET_TEXT(page->panel.title, "What shall this room play?");
    page->panel.note_rows = 2;
    for (GameModeId id = 0; id < MODE_MULTIPLAYER_COUNT; id++) {
        const GameMode *mode = game_mode(id);
        menu_add(page, mode->title, variant_label(mode, selection->variants[id]).text,
                 (MenuItem){ITEM_MODE, (int)id});
        menu_note(page, mode->about);
    }
    if (assets_host_map_count(assets) > 0)
        add_host_map(page, assets, selection->host_map);
    page->reminder = shortf("Left Right change  Enter play  %s",
                            message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    const ModeMenu *modes = (ModeMenu *)menu;
    const bool is_map = item.id == ITEM_HOST_MAP;
    int *value = is_map ? &modes->selection->host_map : &modes->selection->variants[item.value];
    const int count = is_map ? assets_host_map_count(modes->server->assets)
                             : game_mode((GameModeId)item.value)->variant_count;
    *value = (*value + direction + count) % max_int(count, 1);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    const ModeMenu *modes = (ModeMenu *)menu;
    ModeSelection *selection = modes->selection;
    const ModeChoice mode = {(GameModeId)item.value, selection->variants[item.value]};
    const HostMapChoice map = {selection->host_map, selection->variants[MODE_TAG]};
    selection->line = menu->selected;
    if (item.id == ITEM_HOST_MAP)
        server_connection_send(modes->server, MSG_CHOOSE_MAP, &map, sizeof map);
    else
        server_connection_send(modes->server, MSG_CHOOSE, &mode, sizeof mode);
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
    modes->menu.selected = selection->line;
    modes->server = server;
    modes->selection = selection;
}
