/* The screens that open over the lobby. */
#include "config.h"

#include "server/client/lobby_pages.h"

#include <string.h>

#include "cub3d/game/ticks.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/text_field.h"
#include "server/client/room_screen.h"

enum {
    ITEM_BACK = 1,
    ITEM_BOARD,
    ITEM_PLAYER,
};

static ShortString reminder_for(const Ui *ui, const char *keys)
{
    return shortf("%s  %s", keys, message_key(ui_bindings(ui), ACTION_QUIT, " back").text);
}

int leaderboard_count(const Buffer *boards)
{
    return (int)(boards->length / sizeof(Leaderboard));
}

Leaderboard leaderboard_at(const Buffer *boards, int index)
{
    Leaderboard board;
    memcpy(&board, boards->data + (size_t)index * sizeof board, sizeof board);
    return board;
}

typedef struct {
    Menu menu;
    Buffer boards;
    int shown;
} BoardsMenu;

static void build_boards(const Menu *menu, MenuPage *page)
{
    const BoardsMenu *boards = (const BoardsMenu *)menu;
    const int count = leaderboard_count(&boards->boards);
    const MenuItem label = {MENU_LABEL, 0};
    SET_TEXT(page->panel.title, "The boards");
    if (count > 0) {
        const Leaderboard board = leaderboard_at(&boards->boards, boards->shown);
        menu_add(page, "", count > 1 ? menu_arrows(board.title.text).text : board.title.text,
                 (MenuItem){ITEM_BOARD, 0});
        for (int i = 0; i < board.count; i++)
            menu_add(page, shortf("%2d %s", i + 1, board.places[i].name.text).text,
                     ticks_as_duration(board.places[i].ticks).text, label);
        if (board.count == 0)
            menu_add(page, "No time yet: be the first.", "", label);
    }
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = reminder_for(menu->screen.ui, "Left Right other boards");
}

static void turn_board(Menu *menu, MenuItem item, int direction)
{
    BoardsMenu *boards = (BoardsMenu *)menu;
    const int count = max_int(leaderboard_count(&boards->boards), 1);
    boards->shown = (boards->shown + direction + count) % count;
    /* The boards differ in length, and "Back" is always the last line. */
    menu->selected = item.id == ITEM_BACK ? PANEL_MAX_LINES : 0;
}

static void activate_boards(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    if (item.id == ITEM_BACK)
        screen_close(&menu->screen);
    else
        turn_board(menu, item, 1);
}

static void destroy_boards(Screen *screen)
{
    buffer_free(&((BoardsMenu *)screen)->boards);
}

void leaderboards_open(Ui *ui, DbStorage *storage)
{
    static const ScreenType screen_type = {
        .level = SCREEN_MODAL, .handle = menu_handle, .draw = menu_draw, .destroy = destroy_boards};
    static const MenuType type = {
        .build = build_boards, .activate = activate_boards, .adjust = turn_board};
    BoardsMenu *boards = screen_push(ui, &screen_type, sizeof *boards);
    if (!boards)
        return;
    boards->menu.type = &type;
    db_storage_read_leaderboards(storage, &boards->boards);
}

typedef struct {
    Menu menu;
    ServerConnection *server;
    const Match *backdrop;
} WatchMenu;

static void build_watch(const Menu *menu, MenuPage *page)
{
    const ServerConnection *server = ((const WatchMenu *)menu)->server;
    SET_TEXT(page->panel.title, "Watch someone");
    for (int i = 0; i < server_player_count(server) && page->panel.count < PANEL_MAX_LINES - 1;
         i++) {
        const ListedPlayer player = server_player(server, i);
        if (player.can_be_watched)
            menu_add(page, player.name.text, player.activity.text, (MenuItem){ITEM_PLAYER, i});
    }
    if (page->panel.count == 0)
        panel_note(&page->panel, "Nobody is playing just now.");
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = reminder_for(menu->screen.ui, "Up Down choose  Enter go");
}

static void activate_watch(Menu *menu, MenuItem item, const UiInput *input)
{
    const WatchMenu *watch = (WatchMenu *)menu;
    screen_close(&menu->screen);
    if (item.id == ITEM_PLAYER)
        room_screen_watch(menu->screen.ui, watch->server,
                          server_player(watch->server, item.value).name, watch->backdrop,
                          input->now);
}

void watch_menu_open(Ui *ui, ServerConnection *server, const Match *backdrop)
{
    static const MenuType type = {.build = build_watch, .activate = activate_watch};
    WatchMenu *watch = menu_push(ui, &type, sizeof *watch);
    if (!watch)
        return;
    watch->server = server;
    watch->backdrop = backdrop;
}

typedef struct {
    Screen screen;
    DbStorage *storage;
    TextField field;
    ShortString refusal; /* of the text as it stands */
} NicknameScreen;

/* Every key is text here, so Enter and Esc act whatever is bound to them. */
static bool handle_nickname(Screen *screen, const UiInput *input)
{
    NicknameScreen *nickname = (NicknameScreen *)screen;
    const ShortString before = nickname->field.value;
    const bool is_text = text_field_handle(&nickname->field, input);
    if (strcmp(before.text, nickname->field.value.text) != 0)
        nickname->refusal.text[0] = '\0';
    if (is_text || !input->is_press)
        return true;
    if (input->key->key == KEY_ENTER) {
        const Reply reply =
            db_storage_set_nickname(nickname->storage, name_of(nickname->field.value.text));
        nickname->refusal = reply.text;
        if (reply.ok)
            screen_close(screen);
    } else if (input->key->key == KEY_ESCAPE) {
        screen_close(screen);
    }
    return true;
}

static void draw_nickname(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const NicknameScreen *nickname = (NicknameScreen *)screen;
    Panel *panel = &output->hud.panel;
    *panel = (Panel){.title = "Your nickname", .is_table = true, .note_rows = 3};
    panel_add(panel, text_field_show(&nickname->field).text, "");
    panel_note(panel, nickname->refusal.text[0] ? nickname->refusal.text
                                                : "Your key keeps it, and your times go with it.");
    output->hud.banners.hint[0] = '\0';
    SET_TEXT(output->hud.status.reminder, "Enter change  Esc back");
}

void nickname_screen_open(Ui *ui, DbStorage *storage)
{
    static const ScreenType type = {
        .level = SCREEN_MODAL, .handle = handle_nickname, .draw = draw_nickname};
    NicknameScreen *nickname = screen_push(ui, &type, sizeof *nickname);
    const char *current = storage->welcome.nickname.text;
    if (!nickname)
        return;
    nickname->storage = storage;
    nickname->field = text_field_of(strchr(current, '~') ? "" : current, NICKNAME_MAX_CHARACTERS);
}
