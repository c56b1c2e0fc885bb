/* The leaderboards, which open over the lobby. */
#include "config.h"

#include "server/client/lobby_pages.h"

#include <string.h>

#include "cub3d/game/ticks.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"

enum {
    ITEM_BACK = 1,
    ITEM_BOARD,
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
