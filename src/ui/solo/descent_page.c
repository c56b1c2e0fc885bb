/* The descent's page of the game's own menu. */
#include "config.h"

#include "ui/solo/descent_page.h"

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/run_text.h"
#include "cub3d/defs/rank.h"
#include "cub3d/match/descent.h"
#include "cub3d/ui/messages.h"
#include "ui/descent_cards.h"
#include "ui/settings_menu.h"
#include "ui/solo/book_menu.h"
#include "ui/solo/daily_try.h"
#include "ui/solo/history_menu.h"

enum {
    FIRST_COLS = 16, /* with SECOND_COLS, so that the page keeps its width as values change */
    SECOND_COLS = 18,
};

static const History *history_of(const MainMenu *main)
{
    return &main->game->ui->profile->history;
}

static bool is_kit_open(const MainMenu *main)
{
    return (int)main->kit < history_open_kits(history_of(main));
}

static bool is_rank_open(const MainMenu *main)
{
    return main->rank < history_open_ranks(history_of(main));
}

void descent_page_init(MainMenu *main)
{
    const History *history = history_of(main);
    for (const PastRun *run = history->runs; run < history->runs + history->count; run++) {
        const DescentId id = run->summary.floor.descent;
        if (!id.is_daily) {
            main->kit = id.kit;
            main->rank = id.rank;
            return;
        }
    }
}

/* Whether the option is the one that the line "Today's descent" leads to. */
static bool is_todays_try(const MainMenu *main, const ResumeOption *option)
{
    return floor_is_daily_try(option->request.map) &&
           option->request.map.day == main->game->ui->today;
}

static ResumeOption todays_option(const MainMenu *main)
{
    const ResumeOptions *options = &main->options;
    for (int i = 0; i < options->count; i++)
        if (is_todays_try(main, &options->items[i]) && options->items[i].ticks > 0)
            return options->items[i];
    return (ResumeOption){.request = daily_try_request(main->game, main->game->ui->today)};
}

/* The likeliest of the other descents that were left; NULL if there is none. */
static const ResumeOption *left_option(const MainMenu *main)
{
    const ResumeOptions *options = &main->options;
    for (const ResumeOption *option = options->items; option < options->items + options->count;
         option++)
        if (option->request.map.kind == MAP_FLOOR && !is_todays_try(main, option) &&
            (option->is_current || option->request.save != SAVE_NONE))
            return option;
    return NULL;
}

void descent_page_select_first(MainMenu *main)
{
    if (history_of(main)->played == 0 && !left_option(main) && todays_option(main).ticks == 0)
        menu_select_item(&main->menu, (MenuItem){ITEM_NEW_DESCENT, 0});
}

ResumeOption descent_page_option_for(const MainMenu *main, MenuItem item)
{
    if (item.id == ITEM_LEFT_DESCENT && left_option(main))
        return *left_option(main);
    if (item.id == ITEM_DAILY_DESCENT)
        return todays_option(main);
    LoadRequest request = {map_id_descent(main->seed),
                           settings_difficulty(&main->game->ui->profile->settings), SAVE_NONE};
    request.map.descent.kit = main->kit;
    request.map.descent.rank = main->rank;
    return (ResumeOption){.request = request};
}

static ShortString streak_text(const MainMenu *main)
{
    const int streak = history_streak(history_of(main), main->game->ui->today);
    return streak > 0 ? shortf(" Your streak: %s.", plural(streak, "day").text) : (ShortString){""};
}

/* Release 1.1.0 kept its depths among the best times. */
static int best_depth(const MainMenu *main)
{
    const Profile *profile = main->game->ui->profile;
    const Difficulty difficulty = settings_difficulty(&profile->settings);
    return max_int(profile->history.best_depths[difficulty],
                   progress_best_depth(&profile->progress, difficulty));
}

void descent_page_add_link(const MainMenu *main, MenuPage *page)
{
    const int depth = best_depth(main);
    const bool is_try_unused = !history_try(history_of(main), main->game->ui->today);
    menu_add(page, "The descent...", depth > 0 ? shortf("depth %d", depth).text : "12 floors",
             (MenuItem){ITEM_PAGE, PAGE_DESCENT})
        ->color = THEME_ACCENT;
    if (history_of(main)->played == 0)
        menu_note(page, "One life, a relic for each floor, and new floors every time.");
    else
        menu_note(page, shortf("%s%s",
                               is_try_unused ? "Today's descent is waiting."
                                             : "A new daily descent comes at midnight UTC.",
                               streak_text(main).text)
                            .text);
}

static PanelLine *add_line(MenuPage *page, const char *first, const char *second, int id)
{
    return menu_add(page, shortf("%-*s", FIRST_COLS, first).text, second, (MenuItem){id, 0});
}

static Card kit_card_with_rank(const MainMenu *main, KitKind kit)
{
    const int ranks_won = history_of(main)->ranks_won[kit];
    Card card = kit_card(main->game->ui, kit);
    if (ranks_won > 0)
        SET_TEXT(card.footer, shortf("won at rank %d", ranks_won - 1).text);
    else if (history_of(main)->wins > 0)
        SET_TEXT(card.footer, "no win yet");
    return card;
}

static void add_today(const MainMenu *main, MenuPage *page)
{
    const ResumeOption option = todays_option(main);
    const MapId floor = option.request.map;
    const PastRun *past = history_try(history_of(main), floor.day);
    ShortString state = shortf("one try");
    ShortString note = shortf("The same for everyone today. It counts from your first move.");
    if (option.ticks > 0) {
        state = shortf("go on, floor %d", floor.depth);
        note = shortf("Your try waits where you left it, also after midnight.");
    } else if (past) {
        state = shortf("%s points", run_points_text(run_score(&past->summary)).text);
        note = shortf("%s. Enter practises.",
                      message_capitalized(run_end_text(&past->summary).text).text);
    }
    add_line(page, "Today's descent", shortf("%*s", SECOND_COLS, state.text).text,
             ITEM_DAILY_DESCENT)
        ->color = floor.descent.is_practice ? THEME_DIM : THEME_ACCENT;
    menu_note(page, shortf("%s%s", note.text, streak_text(main).text).text);
    if (menu_is_on_last(page))
        page->card = kit_card_with_rank(main, floor.descent.kit);
}

/* Why the kit or the rank cannot be played yet; empty if both can. */
static ShortString lock_text(const MainMenu *main, bool speaks_of_kit)
{
    if (speaks_of_kit && !is_kit_open(main))
        return shortf("The %s's kit opens with win number %d. You have %d.",
                      kit_def(main->kit)->title, (int)main->kit, history_of(main)->wins);
    if (!is_rank_open(main))
        return shortf("Rank %d opens with a win on rank %d.", main->rank, main->rank - 1);
    return (ShortString){""};
}

static void add_choice(MenuPage *page, const char *name, ShortString value, bool is_open, int id)
{
    add_line(page, name,
             menu_arrows(shortf("%s%s", value.text, is_open ? "" : ", locked").text).text, id)
        ->color = is_open ? THEME_TEXT : THEME_DIM;
}

static void add_new_run(const MainMenu *main, MenuPage *page)
{
    const ShortString lock = lock_text(main, true);
    const int first_line = page->panel.count;
    add_line(page, "New run", lock.text[0] ? "locked" : "", ITEM_NEW_DESCENT);
    menu_note(page, lock.text[0] ? lock.text
                                 : "Twelve floors, four bosses, one life. About twenty minutes.");
    add_choice(page, "  Kit", shortf("%s", kit_def(main->kit)->title), is_kit_open(main), ITEM_KIT);
    menu_note(page,
              is_kit_open(main) ? "What you start with. Each win opens another kit." : lock.text);
    add_choice(page, "  Rank", shortf("%d", main->rank), is_rank_open(main), ITEM_RANK);
    menu_note(page, shortf("%s%s %s", main->rank > 1 ? "As the rank below, and: " : "",
                           rank_def(main->rank)->text,
                           is_rank_open(main) ? "A win opens the next rank."
                                              : lock_text(main, false).text)
                        .text);
    settings_menu_add(main->game->ui, page, (MenuItem){ITEM_DIFFICULTY, 0}, SETTING_DIFFICULTY);
    SET_TEXT(page->panel.lines[page->panel.count - 1].first, "  Difficulty");
    if (page->panel.selected >= first_line && page->panel.selected < page->panel.count)
        page->card = kit_card_with_rank(main, main->kit);
}

static void add_records(const MainMenu *main, MenuPage *page)
{
    const History *history = history_of(main);
    const PastRun *best = history_best(history);
    add_line(page, "History...",
             best ? shortf("best %s", run_points_text(run_score(&best->summary)).text).text : "",
             ITEM_HISTORY);
    menu_note(page, shortf("Your runs, and replays of the best and the last.%s",
                           best_depth(main) > 0
                               ? shortf(" Your deepest floor is %d.", best_depth(main)).text
                               : "")
                        .text);
}

static void add_book(const History *history, MenuPage *page)
{
    const int pages = history_pages_filled(history);
    const int stars = __builtin_popcountll(history->stars);
    const int feats = __builtin_popcount(history->feats);
    add_line(
        page, "The book...",
        shortf("%d of %d", pages + stars + feats, HISTORY_BOOK_PAGES + HISTORY_STARS + FEAT_COUNT)
            .text,
        ITEM_BOOK);
    menu_note(
        page,
        shortf("Pages %d/%d, stars %d/%d, feats %d/%d. A win gives each of your relics its star.",
               pages, HISTORY_BOOK_PAGES, stars, HISTORY_STARS, feats, FEAT_COUNT)
            .text);
}

void descent_page_add_lines(const MainMenu *main, MenuPage *page)
{
    const ResumeOption *left = left_option(main);
    if (left) {
        add_line(page, "Continue", resume_option_label(left, main->game->ui).text,
                 ITEM_LEFT_DESCENT);
        menu_note(page, "The run that you left last.");
    }
    add_today(main, page);
    menu_add_gap(page);
    add_new_run(main, page);
    menu_add_gap(page);
    add_records(main, page);
    add_book(history_of(main), page);
}

bool descent_page_adjust(MainMenu *main, MenuItem item, int direction)
{
    if (item.id == ITEM_KIT)
        main->kit = (KitKind)(((int)main->kit + direction + KIT_KIND_COUNT) % KIT_KIND_COUNT);
    else if (item.id == ITEM_RANK)
        main->rank = (main->rank + direction + RANK_COUNT) % RANK_COUNT;
    return item.id == ITEM_KIT || item.id == ITEM_RANK;
}

/* The book also has what the run in play has met, which the history gets only at its end. */
static void open_book(const MainMenu *main)
{
    const Match *match = solo_match(main->game);
    const bool counts = match_is_descent(match) && !match->map->id.descent.is_practice;
    const RunSummary run = counts ? descent_summary(match, SOLO_PLAYER) : (RunSummary){0};
    book_menu_open(main->game->ui, history_of(main)->creatures_met | run.creatures_met,
                   history_of(main)->relics_met | run.relics_met);
}

bool descent_page_activate(MainMenu *main, MenuItem item, Time now)
{
    Ui *ui = main->game->ui;
    if (item.id == ITEM_HISTORY)
        history_menu_open(ui);
    else if (item.id == ITEM_BOOK)
        open_book(main);
    else if (item.id == ITEM_NEW_DESCENT && lock_text(main, true).text[0])
        ui_tell(ui, lock_text(main, true).text, now);
    else if (item.id == ITEM_DAILY_DESCENT && !todays_option(main).is_current)
        daily_try_play(main->game, ui->today, now);
    else
        return descent_page_adjust(main, item, 1);
    return true;
}
