/* The list of a player's latest descents. */
#include "config.h"

#include "ui/solo/history_menu.h"

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/campaign/run_text.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/replay_screen.h"
#include "ui/run_report.h"

enum {
    RUNS_PER_PAGE = 12
};

enum {
    ITEM_RANGE = 1,
    ITEM_RUN, /* its value is an index into the history's runs */
    ITEM_BACK,
};

typedef struct {
    Menu menu;
    int first; /* of the runs that are listed */
} HistoryMenu;

/* The history changes only in play, so a run stays where it is while these screens are open. */
typedef struct {
    Screen screen;
    const PastRun *run;
} RunScreen;

static bool has_replay(const History *history, const PastRun *run)
{
    return run == history_best(history) || run == history_last(history);
}

static void replay(Ui *ui, const PastRun *run, Time now)
{
    Recording recording = {0};
    MapId floor;
    Map *map = profile_read_run(ui->profile, run, &recording) &&
                       map_id_parse(buffer_text(&recording.map), &floor) && floor.kind == MAP_FLOOR
                   ? ui->maps->load(ui->maps, (MapRequest){.id = floor})
                   : NULL;
    if (map && map_matches(map, &recording)) {
        replay_screen_adopt(ui, map, &recording, "", now);
    } else {
        ui_tell(ui, "The recording of this run is missing, or cannot be played", now);
        map_destroy(map);
    }
    recording_free(&recording);
}

static bool handle_run(Screen *screen, const UiInput *input)
{
    const PastRun *run = ((RunScreen *)screen)->run;
    if (input_is_enter(input) && has_replay(&screen->ui->profile->history, run))
        replay(screen->ui, run, input->now);
    else if (input_is_enter(input) || input_is(input, ACTION_QUIT) || input_is(input, ACTION_MENU))
        screen_close(screen);
    else
        return false;
    return true;
}

static void draw_run(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const Ui *ui = screen->ui;
    const PastRun *run = ((RunScreen *)screen)->run;
    const ShortString back = message_key(ui_bindings(ui), ACTION_QUIT, " back");
    Report *report = &output->hud.report;
    output->hud.panel = (Panel){0};
    *report = run_report(ui, &run->summary);
    if (floor_is_daily_try(run->summary.floor))
        report_add_note(report, run_share_text(&run->summary).text, THEME_ACCENT);
    if (has_replay(&ui->profile->history, run))
        SET_TEXT(report->keys, "Enter: watch the replay");
    SET_TEXT(output->hud.status.reminder, back.text);
}

/* A try's line is printed on quitting, as it was on the day. */
static void open_run(Ui *ui, const PastRun *run)
{
    static const ScreenType type = {.level = SCREEN_MODAL, .handle = handle_run, .draw = draw_run};
    RunScreen *screen = screen_push(ui, &type, sizeof *screen);
    if (screen)
        screen->run = run;
    if (floor_is_daily_try(run->summary.floor))
        ui->share_text = run_share_text(&run->summary);
}

static void add_run(const History *history, MenuPage *page, int index)
{
    const PastRun *run = &history->runs[index];
    const RunSummary *summary = &run->summary;
    const bool is_try = floor_is_daily_try(summary->floor);
    const bool is_best = run == history_best(history);
    const ShortString what =
        shortf("%s %-5s  %-3s floor %-2d", daily_date(is_try ? summary->floor.day : run->day).text,
               is_try ? "daily" : "", run_is_won(summary) ? "won" : "", summary->floor.depth);
    const ShortString points =
        shortf("%s %7s", is_best ? "★" : " ", run_points_text(run_score(summary)).text);
    menu_add(page, what.text, points.text, (MenuItem){ITEM_RUN, index})->color =
        is_best ? THEME_ACCENT : THEME_TEXT;
    menu_note(page, shortf("%s.%s%s", message_capitalized(run_end_text(summary).text).text,
                           is_best ? " Your best." : "",
                           has_replay(history, run) ? " It has a replay." : "")
                        .text);
}

static void build(const Menu *menu, MenuPage *page)
{
    const Ui *ui = menu->screen.ui;
    const History *history = &ui->profile->history;
    const int first = ((const HistoryMenu *)menu)->first;
    const int end = min_int(first + RUNS_PER_PAGE, history->count);
    SET_TEXT(
        page->panel.title,
        shortf("History: %s, %d won", plural(history->played, "run").text, history->wins).text);
    page->panel.note_rows = 2;
    for (int i = first; i < end; i++)
        add_run(history, page, i);
    if (history->count > RUNS_PER_PAGE)
        menu_add(page, "Runs",
                 menu_arrows(shortf("%d to %d of %d", first + 1, end, history->count).text).text,
                 (MenuItem){ITEM_RANGE, 0})
            ->color = THEME_NOTE;
    if (history->count == 0)
        panel_note(&page->panel, "Each descent that you finish will be listed here.");
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = shortf("Up Down choose  Enter open  %s",
                            message_key(ui_bindings(ui), ACTION_QUIT, " back").text);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    HistoryMenu *list = (HistoryMenu *)menu;
    const int pages = (menu->screen.ui->profile->history.count + RUNS_PER_PAGE - 1) / RUNS_PER_PAGE;
    if (pages < 2)
        return;
    list->first = (list->first / RUNS_PER_PAGE + direction + pages) % pages * RUNS_PER_PAGE;
    menu_select_item(menu, item.id == ITEM_RUN ? (MenuItem){ITEM_RUN, list->first} : item);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    Ui *ui = menu->screen.ui;
    if (item.id == ITEM_RUN)
        open_run(ui, &ui->profile->history.runs[item.value]);
    else if (item.id == ITEM_RANGE)
        adjust(menu, item, 1);
    else
        screen_close(&menu->screen);
}

void history_menu_open(Ui *ui)
{
    static const MenuType type = {.build = build, .activate = activate, .adjust = adjust};
    menu_push(ui, &type, sizeof(HistoryMenu));
}
