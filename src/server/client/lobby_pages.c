/* The boards, the feed and the line to share, which open over the lobby. */
#include "config.h"

#include "server/client/lobby_pages.h"

#include <inttypes.h>

#include "cub3d/campaign/run_text.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/replay_screen.h"
#include "server/client/today.h"

enum {
    ITEM_BACK = 1,
    ITEM_GROUP,
    ITEM_BOARD,
    ITEM_PLACE,
    ITEM_FEED,
};

enum {
    LISTED_GROUPS = BOARDS_TAG + 1,
    FEED_PAGE_ITEMS = PANEL_MAX_LINES - 1,
};

static const MenuItem LABEL = {MENU_LABEL, 0};

static ShortString reminder_for(const Ui *ui, const char *keys)
{
    return shortf("%s  %s", keys, message_key(ui_bindings(ui), ACTION_QUIT, " back").text);
}

/* A menu over an array that the database server has sent. */
typedef struct {
    Menu menu;
    DbStorage *storage;
    Assets *assets;
    Buffer items;
    BoardGroup group;
    int shown; /* of the group's boards */
} ListMenu;

static void destroy_list(Screen *screen)
{
    buffer_free(&((ListMenu *)screen)->items);
}

static ListMenu *open_list(Ui *ui, const MenuType *type, DbStorage *storage)
{
    static const ScreenType screen_type = {
        .level = SCREEN_MODAL, .handle = menu_handle, .draw = menu_draw, .destroy = destroy_list};
    ListMenu *list = screen_push(ui, &screen_type, sizeof *list);
    if (list) {
        list->menu.type = type;
        list->storage = storage;
    }
    return list;
}

static void add_place(MenuPage *page, const Leaderboard *board, const Place *place)
{
    const ShortString score = score_text(board->unit, place->score);
    PanelLine *line = menu_add(
        page, shortf("%2d %s", place->rank, place->name.text).text,
        place->depth > 0 ? shortf("floor %-2d %7s", place->depth, score.text).text : score.text,
        (MenuItem){ITEM_PLACE, place->rank});
    line->color = place->rank == board->own.rank ? THEME_ACCENT : THEME_TEXT;
    if (place->detail.text[0])
        menu_note(page, shortf("%s: %s.", place->name.text, place->detail.text).text);
    if (menu_is_on_last(page) && place->run.id != 0)
        page->reminder = shortf("Enter watch  %s", page->reminder.text);
}

static void build_boards(const Menu *menu, MenuPage *page)
{
    static const char *const groups[LISTED_GROUPS] = {"The descent", "Daily mazes", "  Levels   ",
                                                      "Lantern tag"};
    const ListMenu *boards = (const ListMenu *)menu;
    const int count = leaderboard_count(&boards->items);
    const Leaderboard board =
        count > 0 ? leaderboard_at(&boards->items, boards->shown) : (Leaderboard){0};
    SET_TEXT(page->panel.title, "The boards");
    page->panel.note_rows = board.count > 0 && board.unit != UNIT_TICKS ? 2 : 0;
    page->reminder = reminder_for(menu->screen.ui, "Left Right other boards");
    /* The padding keeps the arrows in one place from board to board. */
    menu_add(page, "Game                      ", menu_arrows(groups[boards->group]).text,
             (MenuItem){ITEM_GROUP, 0});
    menu_add(page, "Board", count > 1 ? menu_arrows(board.title.text).text : board.title.text,
             (MenuItem){ITEM_BOARD, 0});
    menu_add_gap(page);
    for (int i = 0; i < board.count; i++)
        add_place(page, &board, &board.places[i]);
    if (board.own.rank > board.count)
        add_place(page, &board, &board.own);
    if (board.count == 0)
        menu_add(page,
                 board.unit == UNIT_TICKS ? "No time yet: be the first."
                                          : "No score yet: be the first.",
                 "", LABEL);
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
}

static void turn_board(Menu *menu, MenuItem item, int direction)
{
    ListMenu *boards = (ListMenu *)menu;
    const int count = max_int(leaderboard_count(&boards->items), 1);
    if (item.id == ITEM_GROUP) {
        boards->group =
            (BoardGroup)(((int)boards->group + direction + LISTED_GROUPS) % LISTED_GROUPS);
        boards->shown = 0;
        db_storage_read_leaderboards(boards->storage, boards->group, &boards->items);
        return;
    }
    boards->shown = (boards->shown + direction + count) % count;
    menu_select_item(menu, (MenuItem){item.id == ITEM_BACK ? ITEM_BACK : ITEM_BOARD, 0});
}

static void watch(const ListMenu *boards, const Place *place, Time now)
{
    Ui *ui = boards->menu.screen.ui;
    Buffer text = {0};
    Recording recording = {0};
    Diagnostics faults = {0};
    const bool is_read =
        db_storage_request(boards->storage, MSG_READ_RUN, &place->run, sizeof place->run, &text)
            .ok &&
        recording_parse(buffer_span(&text), &recording, &faults);
    Map *map = is_read ? assets_open_recorded(boards->assets, &recording) : NULL;
    if (map)
        replay_screen_adopt(ui, map, &recording, place->name.text, now);
    else
        ui_tell(ui, "The recording of that run is not kept any more", now);
    diagnostics_free(&faults);
    recording_free(&recording);
    buffer_free(&text);
}

static void activate_boards(Menu *menu, MenuItem item, const UiInput *input)
{
    const ListMenu *boards = (ListMenu *)menu;
    if (item.id == ITEM_BACK) {
        screen_close(&menu->screen);
    } else if (item.id != ITEM_PLACE) {
        turn_board(menu, item, 1);
    } else {
        const Leaderboard board = leaderboard_at(&boards->items, boards->shown);
        if (board.unit != UNIT_WINS)
            watch(boards, item.value > board.count ? &board.own : &board.places[item.value - 1],
                  input->now);
    }
}

void leaderboards_open(Ui *ui, DbStorage *storage, Assets *assets)
{
    static const MenuType type = {
        .build = build_boards, .activate = activate_boards, .adjust = turn_board};
    ListMenu *boards = open_list(ui, &type, storage);
    if (!boards)
        return;
    boards->assets = assets;
    db_storage_read_leaderboards(storage, boards->group, &boards->items);
}

static ShortString age_text(int64_t seconds)
{
    return seconds < 60                ? shortf("now")
           : seconds < 3600            ? shortf("%" PRId64 "m", seconds / 60)
           : seconds < SECONDS_PER_DAY ? shortf("%" PRId64 "h", seconds / 3600)
                                       : shortf("%" PRId64 "d", seconds / SECONDS_PER_DAY);
}

/* A line may be cut, so the note has the whole of the selected one. */
static void build_feed(const Menu *menu, MenuPage *page)
{
    Message rest = {.bytes = buffer_span(&((const ListMenu *)menu)->items)};
    SET_TEXT(page->panel.title, "The feed");
    page->panel.note_rows = rest.bytes.length > 0 ? 2 : 0;
    if (rest.bytes.length == 0)
        menu_add(page, "Nothing has happened yet.", "", LABEL);
    for (FeedItem item; message_read(&rest, &item, sizeof item);) {
        const ShortString line = shortf("%s %s", item.name.text, item.text.text);
        menu_add(page, line.text, age_text(item.age).text, (MenuItem){ITEM_FEED, 0});
        menu_note(page, line.text);
    }
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = reminder_for(menu->screen.ui, "Up Down read");
}

static void close_on_back(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    if (item.id == ITEM_BACK)
        screen_close(&menu->screen);
}

void feed_page_open(Ui *ui, DbStorage *storage)
{
    static const MenuType type = {.build = build_feed, .activate = close_on_back};
    ListMenu *feed = open_list(ui, &type, storage);
    if (feed)
        db_storage_read_feed(storage, FEED_PAGE_ITEMS, &feed->items);
}

static void build_share(const Menu *menu, MenuPage *page)
{
    SET_TEXT(page->panel.title, "Your line to share");
    menu_add(page, "It is printed when you leave, ready to be copied.", "", LABEL);
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    panel_note(&page->panel, buffer_text(&((const ListMenu *)menu)->items));
    page->reminder = reminder_for(menu->screen.ui, "");
}

void share_page_open(Ui *ui, const RunSummary *run, const PublicAddress *address)
{
    static const MenuType type = {.build = build_share, .activate = close_on_back};
    ListMenu *share = open_list(ui, &type, NULL);
    ui->share_text = run_share_text(run);
    if (share)
        share_line_append(&share->items, ui->share_text.text, address);
}
