/* The descent's screens: the choice of a relic, the end of a run, the daily try and the menus. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/match/descent.h"
#include "ui/harness.h"

#define DAILY map_id_daily_descent(TODAY)

static Harness window, other;

static void expect(Harness *harness, const char *text)
{
    ck_assert_contains(screen(harness), text);
}

/* As the loop does, it draws while time passes. */
static void watch(Harness *harness, Time time)
{
    for (const Time end = harness->driver.now + time; harness->driver.now < end;) {
        pass(harness, 50 * MILLISECOND);
        has_changed(harness);
    }
}

static const Player *player_of(const Harness *harness)
{
    return match_solo_player(match_of(harness));
}

static int relic_count(const Harness *harness)
{
    return __builtin_popcountll(descent_summary(match_of(harness), SOLO_PLAYER).relics);
}

static void walk_down(Harness *harness)
{
    const int depth = match_of(harness)->map->id.depth;
    press(harness, 'r');
    for (int i = 0;
         match_of(harness)->map->id.depth == depth && match_of(harness)->phase != MATCH_OVER; i++) {
        ck_assert_int_lt(i, 200);
        watch(harness, 1);
    }
}

static void descend_to(Harness *harness, int depth)
{
    while (match_of(harness)->map->id.depth < depth) {
        walk_down(harness);
        ck_assert_int_ne(match_of(harness)->phase, MATCH_OVER);
        watch(harness, SECOND);
        press(harness, '1');
        watch(harness, 1);
    }
}

static void fall(Harness *harness)
{
    descend_to(harness, DEADLY_DEPTH);
    for (int i = 0; i < 100 && match_of(harness)->phase != MATCH_OVER; i++) {
        press(harness, 'x');
        pass(harness, 2 * SECOND);
    }
    expect(harness, "Put out by a guard on floor 3");
}

static void choose(Harness *harness, const char *line)
{
    for (int i = 0; i < PANEL_MAX_LINES && !strstr(screen(harness), shortf("> %s", line).text); i++)
        press(harness, KEY_DOWN);
    expect(harness, shortf("> %s", line).text);
}

static void open_line(Harness *harness, const char *line)
{
    choose(harness, line);
    press(harness, KEY_ENTER);
}

static void click(Harness *harness, Rect box)
{
    const Event event = {
        .kind = EVENT_MOUSE,
        .mouse = {.x = box.x + 1, .y = box.y, .button = BUTTON_LEFT, .phase = MOUSE_PRESSED}};
    ui_handle(&harness->ui, &event, &harness->driver.layout, harness->driver.now);
}

START_TEST(a_relic_is_taken_by_its_digit_by_enter_or_by_a_click)
{
    start(&window, PLAYING, map_id_descent(1));
    walk_down(&window);
    watch(&window, SECOND);
    const RelicKind third = player_of(&window)->offer[2];
    expect(&window, "Floor 1: not a scratch");
    expect(&window, relic_def(third)->title);
    if (_i == 0) {
        press(&window, '3');
    } else if (_i == 1) {
        press(&window, KEY_LEFT);
        press(&window, KEY_ENTER);
    } else {
        driver_screen(&window.driver, _i == 2 ? (Size){80, 24} : (Size){30, 10});
        click(&window, window.driver.layout.offer.cards[2]);
    }
    watch(&window, SECOND);
    ck_assert(descent_summary(match_of(&window), SOLO_PLAYER).relics == RELIC_BIT(third));
    ck_assert(pose_equals(game_body(&match_of(&window)->game, SOLO_PLAYER)->pose,
                          match_of(&window)->map->scene->start));
    ck_assert_ptr_null(strstr(screen(&window), "Take one relic"));
    expect(&window, "Floor 2");
    press(&window, 'i');
    expect(&window, relic_def(third)->text);
    stop(&window);
}
END_TEST

static const Key HELD[] = {'1', KEY_ENTER, ' ', 'f', 'w'};

/* With X's slow first repeat, from the last moment of the floor above. */
START_TEST(a_key_that_is_held_from_the_floor_above_takes_nothing)
{
    const Key key = HELD[_i / 2];
    const bool has_releases = _i % 2;
    start(&window, PLAYING, map_id_descent(1));
    press(&window, 'r');
    while (match_of(&window)->phase != MATCH_DESCENDING)
        watch(&window, 1);
    pass(&window, (match_of(&window)->phase_ticks - 2) * SECOND / TICKS_PER_SECOND);
    driver_key(&window.driver, key, has_releases ? KEY_PRESSED : KEY_TYPED);
    watch(&window, 650 * MILLISECOND);
    for (int i = 0; i < 40; i++) {
        driver_key(&window.driver, key, has_releases ? KEY_REPEATED : KEY_TYPED);
        watch(&window, 1);
    }
    watch(&window, SECOND);
    expect(&window, "Take one relic");
    ck_assert(relic_count(&window) == 0 && match_of(&window)->game.ticks == 0);
    stop(&window);
}
END_TEST

START_TEST(the_end_sums_up_the_run_which_the_history_and_the_book_keep)
{
    start(&window, PLAYING, map_id_descent(1));
    fall(&window);
    expect(&window, "Floors cleared");
    expect(&window, creature_def(CREATURE_GUARD)->advice);
    ck_assert_ptr_null(strstr(screen(&window), "A feat to try"));
    ck_assert(window.storage.history.count == 1 && window.storage.saves.count == 0);
    press(&window, KEY_TAB);
    expect(&window, "> The descent...");
    expect(&window, "depth 3");
    press(&window, KEY_ENTER);
    open_line(&window, "The book");
    ck_assert_ptr_null(strstr(screen(&window), "Warden"));
    choose(&window, "A guard");
    expect(&window, "Let it charge past");
    press(&window, KEY_LEFT);
    expect(&window, "Feats: 0 of 12");
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        expect(&window, feat_def(feat)->text);
    press(&window, KEY_ESCAPE);
    open_line(&window, "History");
    open_line(&window, "2024-10-04");
    expect(&window, "Put out by a guard on floor 3");
    press(&window, KEY_ENTER);
    for (int i = 0; i < 40 && !strstr(screen(&window), "One relic is taken"); i++)
        watch(&window, 200 * MILLISECOND);
    expect(&window, "One relic is taken");
    pass(&window, 300 * SECOND);
    expect(&window, "Replay");
    expect(&window, "Put out by a guard on floor 3");
    stop(&window);
}
END_TEST

START_TEST(a_win_has_an_ending_and_opens_a_kit_and_a_rank)
{
    start(&window, PLAYING, map_id_descent(PEACEFUL_SEED));
    press(&window, KEY_TAB);
    open_line(&window, "The descent...");
    choose(&window, "  Kit");
    press(&window, KEY_RIGHT);
    open_line(&window, "New run");
    expect(&window, "opens with win number 1");
    expect(&window, "> New run");
    press(&window, KEY_TAB);
    descend_to(&window, 12);
    walk_down(&window);
    expect(&window, "The Eclipse is out");
    press(&window, KEY_ENTER);
    expect(&window, "Won, and climbed out from floor 12");
    expect(&window, "This win opens the Stoker's kit and rank 1.");
    expect(&window, "New stars: ");
    expect(&window, "New feats: Travelling Light, In a Hurry");
    expect(&window, "A feat to try: ");
    press(&window, KEY_TAB);
    open_line(&window, "The descent...");
    choose(&window, "  Kit");
    expect(&window, "won at rank 0");
    press(&window, KEY_RIGHT);
    expect(&window, "no win yet");
    choose(&window, "  Rank");
    press(&window, KEY_RIGHT);
    open_line(&window, "New run");
    const DescentId id = match_of(&window)->map->id.descent;
    ck_assert(id.kit == KIT_STOKER && id.rank == 1);
    stop(&window);
}
END_TEST

START_TEST(an_offer_marks_a_relic_with_no_star_for_a_winner_whose_run_counts)
{
    MapId floor = map_id_descent(1);
    floor.descent.is_practice = _i;
    start(&window, PLAYING, floor);
    walk_down(&window);
    watch(&window, SECOND);
    ck_assert_ptr_null(strstr(screen(&window), "no star yet"));
    History *history = &window.ui.profile->history;
    history->wins = 1;
    history->stars = ~RELIC_BIT(player_of(&window)->offer[1]);
    ck_assert(!strstr(screen(&window), "no star yet") == floor.descent.is_practice);
    history->stars = ~(RelicSet)0;
    ck_assert_ptr_null(strstr(screen(&window), "no star yet"));
    stop(&window);
}
END_TEST

static bool practises(const Harness *harness)
{
    return match_of(harness)->map->id.descent.is_practice;
}

static void open_daily(Harness *harness)
{
    start_beside(harness, &window, PLAYING, DAILY);
    pass(harness, 0);
}

START_TEST(the_end_of_a_try_that_earns_everything_fits_the_screen)
{
    start(&window, PLAYING, map_id_daily_descent(PEACEFUL_DAY));
    window.ui.today = PEACEFUL_DAY;
    descend_to(&window, 12);
    Player *player = &match_of(&window)->game.players[SOLO_PLAYER];
    for (RelicKind kind = RELIC_NONE + 1; relic_count(&window) < 20; kind++)
        player->relics |= RELIC_BIT(kind);
    window.storage.history.streak = 7;
    walk_down(&window);
    press(&window, KEY_ENTER);
    static const char *const parts[] = {
        "Floors cleared",  "This win opens",  "New stars: ",         "New feats: A Day's Work",
        "7 days in a row", "A feat to try: ", "to paste to a friend"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        expect(&window, parts[i]);
    stop(&window);
}
END_TEST

START_TEST(a_try_counts_from_its_first_move_and_is_then_practice)
{
    start(&window, PLAYING, DAILY);
    watch(&window, 20 * SECOND);
    expect(&window, "begins with your first move");
    expect(&window, "? help");
    ck_assert_int_eq(window.storage.history.count, 0);
    press(&window, 'f');
    watch(&window, SECOND);
    ck_assert_ptr_null(strstr(screen(&window), "first move"));
    ck_assert_ptr_nonnull(history_try(&window.storage.history, TODAY));
    fall(&window);
    ck_assert_contains(window.ui.share_text.text, "descent 2024-10-04: ");
    const int64_t ticks = history_try(&window.storage.history, TODAY)->summary.ticks;
    press(&window, KEY_BACKSPACE);
    ck_assert(practises(&window));
    fall(&window);
    expect(&window, "This was practice");
    ck_assert(window.storage.history.played == 1 &&
              history_try(&window.storage.history, TODAY)->summary.ticks == ticks);
    stop(&window);
}
END_TEST

START_TEST(a_try_that_was_left_goes_on_also_after_midnight)
{
    start(&window, PLAYING, MAZE);
    open_daily(&other);
    descend_to(&other, 2);
    stop(&other);
    ck_assert_int_eq(history_try(&window.storage.history, TODAY)->summary.floor.depth, 2);
    open_daily(&other);
    ck_assert(!practises(&other) && match_of(&other)->map->id.depth == 2);
    stop(&other);
    window.ui.today = TODAY + 1;
    press(&window, KEY_TAB);
    open_line(&window, "The descent...");
    expect(&window, "one try");
    expect(&window, "daily, floor 2");
    press(&window, KEY_ENTER);
    fall(&window);
    ck_assert(history_try(&window.storage.history, TODAY)->is_over);
    ck_assert_ptr_null(history_try(&window.storage.history, TODAY + 1));
    stop(&window);
}
END_TEST

enum {
    BY_RESTARTING,
    BY_THE_MENU,
    BY_DELETING_THE_SAVE,
    WAY_COUNT,
};

START_TEST(a_try_that_is_given_up_stands_as_it_was)
{
    start(&window, PLAYING, MAZE);
    open_daily(&other);
    descend_to(&other, 2);
    if (_i == BY_RESTARTING) {
        press(&other, KEY_BACKSPACE);
        open_line(&other, "Yes");
        expect(&other, "Stopped on floor 2");
    }
    stop(&other);
    if (_i == BY_THE_MENU) {
        press(&window, KEY_TAB);
        open_line(&window, "The descent...");
        press(&window, KEY_DELETE);
        open_line(&window, "Yes");
        pass(&window, 0);
        expect(&window, "Stopped on floor 2");
    }
    if (_i == BY_DELETING_THE_SAVE)
        buffer_free(&window.storage.saves.items[--window.storage.saves.count].text);
    ck_assert_int_eq(window.storage.saves.count, 0);
    ck_assert_int_eq(history_try(&window.storage.history, TODAY)->summary.floors_cleared, 1);
    open_daily(&other);
    ck_assert(practises(&other));
    stop(&other);
    stop(&window);
}
END_TEST

/* The second window was opened before the try began, or part of the way through it. */
START_TEST(a_second_window_cannot_go_back_in_a_try)
{
    start(&window, PLAYING, DAILY);
    pass(&window, 0);
    descend_to(&window, 1 + _i);
    open_daily(&other);
    descend_to(&window, 2 + _i);
    for (int i = 0; i < 8 && !strstr(screen(&other), "another window"); i++) {
        press(&other, 'x');
        press(&other, '1');
        watch(&other, SECOND);
    }
    expect(&other, "another window");
    ck_assert_int_eq(match_of(&other)->map->id.depth, 2 + _i);
    stop(&other);
    ck_assert_int_eq(window.storage.saves.count, 1);
    stop(&window);
}
END_TEST

START_TEST(the_clock_waits_for_every_offer_of_a_practice_and_no_pause_hides_one)
{
    MapId floor = map_id_descent(1);
    floor.depth = floor.descent.first_depth = 4;
    start(&window, PLAYING, floor);
    watch(&window, SECOND);
    press(&window, '1');
    watch(&window, SECOND);
    const int64_t ticks = match_of(&window)->game.ticks;
    watch(&window, 70 * SECOND);
    expect(&window, "Take one relic");
    ck_assert_int_eq(match_of(&window)->game.ticks, ticks);
    press(&window, '1');
    watch(&window, SECOND);
    ck_assert_int_eq(relic_count(&window), 2);
    stop(&window);
}
END_TEST

START_TEST(the_offer_and_the_report_fit_every_window)
{
    static const Size sizes[] = {{24, 8}, {40, 12}, {57, 15}, {64, 14}, {80, 10}, {200, 60}};
    start(&window, PLAYING, map_id_descent(1));
    walk_down(&window);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        ck_assert_contains(driver_screen(&window.driver, sizes[i]),
                           shortf("%.8s", relic_def(player_of(&window)->offer[0])->title).text);
    watch(&window, SECOND);
    press(&window, '1');
    watch(&window, 1);
    fall(&window);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        ck_assert_contains(driver_screen(&window.driver, sizes[i]), "Score");
    stop(&window);
}
END_TEST

START_TEST(a_floor_that_cannot_be_loaded_is_named_and_the_run_is_saved)
{
    start(&window, PLAYING, map_id_descent(PEACEFUL_SEED));
    window.broken_depth = 2;
    buffer_set_text(&window.loader.error, "no such picture");
    press(&window, 'r');
    pass(&window, 5 * SECOND);
    ck_assert(!ui_is_running(&window.ui));
    ck_assert_str_eq(window.ui.fatal_error.text, "cannot load floor 2: no such picture");
    const RunSummary run = descent_summary(match_of(&window), SOLO_PLAYER);
    ck_assert_int_eq(run.ticks, match_of(&window)->game.ticks);
    ui_close_screens(&window.ui);
    profile_sync(&window.profile, window.driver.now, true);
    /* The title previews that save, and must still come up. */
    start_beside(&other, &window, PLAYING, (MapId){0});
    other.broken_depth = 2;
    pass(&other, SECOND);
    expect(&other, "Continue");
    stop(&other);
    buffer_free(&window.loader.error);
    stop(&window);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_relic_is_taken_by_its_digit_by_enter_or_by_a_click, 0, 4);
    tcase_add_loop_test(tests, a_key_that_is_held_from_the_floor_above_takes_nothing, 0,
                        2 * COUNT_OF(HELD));
    tcase_add_test(tests, the_end_sums_up_the_run_which_the_history_and_the_book_keep);
    tcase_add_loop_test(tests, an_offer_marks_a_relic_with_no_star_for_a_winner_whose_run_counts, 0,
                        2);
    tcase_add_test(tests, a_win_has_an_ending_and_opens_a_kit_and_a_rank);
    tcase_add_test(tests, the_end_of_a_try_that_earns_everything_fits_the_screen);
    tcase_add_test(tests, a_try_counts_from_its_first_move_and_is_then_practice);
    tcase_add_test(tests, a_try_that_was_left_goes_on_also_after_midnight);
    tcase_add_loop_test(tests, a_try_that_is_given_up_stands_as_it_was, 0, WAY_COUNT);
    tcase_add_loop_test(tests, a_second_window_cannot_go_back_in_a_try, 0, 2);
    tcase_add_test(tests, the_clock_waits_for_every_offer_of_a_practice_and_no_pause_hides_one);
    tcase_add_test(tests, the_offer_and_the_report_fit_every_window);
    tcase_add_test(tests, a_floor_that_cannot_be_loaded_is_named_and_the_run_is_saved);
}
