/* Today's descent in the lobby, with its board, its memorials and the feed. */
#include "config.h"

#include <stdio.h>

#include "cub3d/campaign/run_text.h"
#include "server/client/visitor.h"
#include "server/db/wanderer.h"
#include "server/test_assets.h"

#define DESCENT "Today's descent"

/* All its lines, end to end. */
static const char *sidebar_of(Visitor *visitor)
{
    static char text[SIDEBAR_MAX_LINES * sizeof(SidebarLine)];
    const Sidebar *sidebar = &hud_of(visitor)->sidebar;
    text[0] = '\0';
    for (int i = 0; i < sidebar->count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s|", sidebar->lines[i].text);
    return text;
}

static RunSummary fall_as(const char *name, uint64_t seed)
{
    DbStorage storage;
    db_fixture_connect(&storage, login_of(name, name));
    Match *match = try_start(map_id_daily_descent(TODAY));
    try_fall(match, seed);
    ck_assert_int_eq(try_submit(&storage, match, true), WRITE_DONE);
    const RunSummary run = descent_summary(match, SOLO_PLAYER);
    /* The news of the change has gone to everyone by the time that a further request is answered.
     */
    db_storage_request(&storage, MSG_TAKE_DEFEATS, NULL, 0, NULL);
    match_destroy(match);
    db_storage_close(&storage);
    arcade_pass(0);
    return run;
}

static void give_up(Visitor *visitor)
{
    press(visitor, KEY_BACKSPACE);
    choose(visitor, "Yes, give up");
}

START_TEST(the_lobby_follows_a_try_from_its_start_to_its_line_to_share)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *bob = visit("bob", "", "");
    expect_shown(ada, "Descent 2024-10-04");
    expect_shown(ada, "Your try is waiting");
    choose(ada, DESCENT);
    expect_shown(bob, "In it now: ada on floor 1");
    hold(ada, KEY_LEFT, 2 * SECOND);
    press(ada, KEY_ESCAPE);
    expect_shown(ada, "carry on");
    expect_shown(ada, "> " DESCENT);
    expect_shown(ada, "No points yet");
    expect_not_shown(ada, "Learn to play");
    expect_not_shown(bob, "In it now");
    choose(ada, DESCENT);
    give_up(ada);
    expect_shown(ada, "You are number 1 of 1 on the day's board");
    ck_assert_contains(sidebar_of(bob), " 1 ada|");
    ck_assert_contains(driver_screen(&bob->driver, (Size){62, 20}), " 1 ada ");
    ck_assert_contains(sidebar_of(bob), "ada stopped on floor 1, with 0 points");
    press(ada, KEY_ESCAPE);
    ck_assert_contains(sidebar_of(ada), "You are number 1 of 1. Streak: 1 day.");
    choose(ada, "Your line to share");
    ck_assert_contains(hud_of(ada)->panel.note, "floor 1. Your turn: ssh -p 2222 example.org");
    press(ada, KEY_ESCAPE);
    choose(ada, DESCENT);
    expect_shown(ada, "so this is practice");
    expect_not_shown(bob, "In it now");
}
END_TEST

START_TEST(a_redial_carries_the_try_on_and_the_silent_connection_cannot_end_it)
{
    Visitor *old = visit("ada", "a", "descent");
    hold(old, KEY_LEFT, SECOND);
    arcade_pass(6 * SECOND);
    Visitor *new = visit("ada", "a", "descent");
    expect_shown(new, "Carrying on with the day's one try");
    hold(new, KEY_RIGHT, 6 * SECOND);
    give_up(old);
    expect_shown(old, "This try has gone on in another window");
    ck_assert_int_eq(db_fixture_query("SELECT is_over FROM tries"), 0);
    give_up(new);
    expect_shown(new, "You are number 1 of 1");
    ck_assert_int_gt(db_fixture_query("SELECT ticks FROM tries"), 10L * TICKS_PER_SECOND);
    press(old, KEY_ESCAPE);
    expect_shown(old, "practise");
}
END_TEST

START_TEST(a_guest_plays_the_day_and_leaves_nothing)
{
    Visitor *eve = visit("eve", "", "descent");
    hold(eve, KEY_LEFT, SECOND);
    give_up(eve);
    expect_shown(eve, "A guest's runs are on no board");
    press(eve, KEY_ESCAPE);
    expect_shown(eve, "practise");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM tries"), 0);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM histories"), 0);
}
END_TEST

START_TEST(a_fall_reaches_the_feed_and_is_watched_from_the_board)
{
    Visitor *bob = visit("bob", "", "");
    const RunSummary run = fall_as("ada", 1);
    const ShortString ending = run_end_text(&run);
    ck_assert_contains(sidebar_of(bob), shortf("ada was %s", ending.text).text);
    choose(bob, "The feed");
    ck_assert_contains(hud_of(bob)->panel.note, ending.text);
    press(bob, KEY_ESCAPE);
    choose(bob, "The boards");
    choose(bob, " 1 ada");
    expect_shown(bob, "Replay 0:00 / ");
    expect_shown(bob, "The run of ada: Floor 1");
    press(bob, KEY_ESCAPE);
    expect_not_shown(bob, "The run of ada");
    ck_assert_contains(hud_of(bob)->panel.note, ending.text);
}
END_TEST

/* The fall is moved to the start, where the next player stands on it. */
START_TEST(a_memorial_names_who_fell_and_is_no_part_of_the_game)
{
    const RunSummary run = fall_as("ada", 1);
    Match *match = try_start(map_id_daily_descent(TODAY));
    const Point start = vec_tile(match->config.start.position);
    db_fixture_query(shortf("UPDATE tries SET x = %d, y = %d, depth = 1, way = 0, layout = %lld",
                            start.x, start.y, (long long)match->map->fingerprint)
                         .text);
    Visitor *bob = visit("bob", "b", "descent");
    ck_assert_str_eq(hud_of(bob)->labels.sighted.text,
                     shortf(" Here ada was put out by %s ", run_killer_text(run.cause).text).text);
    const View *view = &bob->driver.output.view;
    ck_assert_int_eq(view->billboards[view->billboard_count - 1].position.x, point_center(start).x);
    hold(bob, KEY_UP, SECOND);
    ck_assert_str_eq(hud_of(bob)->labels.sighted.text, "");
    give_up(bob);
    expect_shown(bob, "of 2 on the day's board");
    match_destroy(match);
}
END_TEST

START_TEST(a_returning_visitor_is_told_who_has_beaten_them_once)
{
    Visitor *ada = visit("ada", "a", "descent");
    hold(ada, KEY_LEFT, SECOND);
    give_up(ada);
    db_fixture_query("UPDATE tries SET score = -1");
    fall_as("bob", 1);
    fall_as("cy", 1);
    Visitor *back = visit("ada", "a", "");
    ck_assert_contains(sidebar_of(back), "cy and 1 more have beaten you: Descent 2024-10-04");
    ck_assert_contains(driver_screen(&back->driver, (Size){50, 16}), "cy and 1 more have beaten");
    ck_assert_ptr_null(strstr(sidebar_of(visit("ada", "a", "")), "beaten"));
}
END_TEST

START_TEST(only_a_public_match_of_tag_counts_and_only_once)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *eve = visit("eve", "", "");
    Visitor *bob = visit("bob", "b", "room den");
    choose(ada, "Lantern tag");
    choose(eve, "Lantern tag");
    hold(ada, KEY_LEFT, 4 * SECOND);
    const Client *const winners[] = {client_of(ada), client_of(bob)};
    for (int i = 0; i < COUNT_OF(winners); i++)
        winners[i]->room->match->game.players[winners[i]->slot].stats.tags = 10;
    arcade_pass(SECOND);
    ck_assert_int_eq(winners[1]->room->match->phase, MATCH_OVER);
    press(bob, KEY_ESCAPE);
    ck_assert_contains(sidebar_of(bob), "ada won at tag against 1 other|");
    choose(bob, "The boards");
    press(bob, KEY_LEFT);
    choose(bob, " 1 ada");
    expect_shown(bob, "1 win");
    expect_shown(bob, "10 tags in 1 match.");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM tag_scores"), 1);
}
END_TEST

START_TEST(a_guest_is_told_before_the_try_that_it_will_not_count)
{
    Visitor *guest = visit("bob", "", "");
    ck_assert_contains(sidebar_of(guest), "A guest is on no board");
    press(guest, KEY_DOWN);
    expect_shown(guest, "> " DESCENT);
    ck_assert_contains(hud_of(guest)->banners.hint, "ssh-keygen");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, arcade_start, arcade_stop);
    tcase_add_test(tests, the_lobby_follows_a_try_from_its_start_to_its_line_to_share);
    tcase_add_test(tests, a_redial_carries_the_try_on_and_the_silent_connection_cannot_end_it);
    tcase_add_test(tests, a_guest_plays_the_day_and_leaves_nothing);
    tcase_add_test(tests, a_fall_reaches_the_feed_and_is_watched_from_the_board);
    tcase_add_test(tests, a_memorial_names_who_fell_and_is_no_part_of_the_game);
    tcase_add_test(tests, a_returning_visitor_is_told_who_has_beaten_them_once);
    tcase_add_test(tests, only_a_public_match_of_tag_counts_and_only_once);
    tcase_add_test(tests, a_guest_is_told_before_the_try_that_it_will_not_count);
}
