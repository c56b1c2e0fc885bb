/* The lobby and its pages. */
#include "config.h"

#include <string.h>

#include "server/client/visitor.h"
#include "server/db/db_fixture.h"
#include "server/test_assets.h"

START_TEST(the_lobby_follows_who_is_here_and_what_they_play)
{
    Visitor *ada = visit("ada", "a", "");
    expect_shown(ada, "Nobody else is here");
    expect_shown(ada, "with bots");
    Visitor *bob = visit("bob", "", "");
    expect_shown(bob, "~bob, a guest");
    expect_not_shown(bob, "Your nickname");
    choose(bob, "Lantern tag");
    visit("cy", "c", "room den");
    expect_shown(ada, "Here: ~bob, cy.");
    expect_shown(ada, "1 playing");
    expect_not_shown(ada, "den");
    press(bob, KEY_ESCAPE);
    expect_shown(bob, LOBBY);
    expect_not_shown(ada, "1 playing");
}
END_TEST

START_TEST(the_lobbys_help_has_the_fire_key_and_no_screenshot)
{
    Visitor *ada = visit("ada", "a", "");
    press(ada, '?');
    const char *text = driver_screen(&ada->driver, (Size){80, 24});
    ck_assert_contains(text, "fire the weapon");
    ck_assert_ptr_null(strstr(text, "screenshot"));
    ck_assert_contains(text, ">> exit");
}
END_TEST

START_TEST(a_lobby_at_rest_does_not_change_and_only_the_quit_key_leaves_it)
{
    Visitor *ada = visit("ada", "a", "");
    screen_of(ada);
    press(ada, KEY_TAB);
    arcade_pass(10 * SECOND);
    ck_assert(!driver_has_changed(&ada->driver));
    ck_assert_int_eq(driver_next_change(&ada->driver), NEVER);
    choose(ada, "The boards");
    expect_shown(ada, "No score yet");
    press(ada, KEY_ESCAPE);
    expect_shown(ada, LOBBY);
    press(ada, KEY_ESCAPE);
    ck_assert(!ui_is_running(&ada->ui));
}
END_TEST

START_TEST(leaving_a_new_private_room_selects_the_way_back_to_it)
{
    Visitor *ada = visit("ada", "a", "");
    choose(ada, "A private room");
    press(ada, KEY_ENTER);
    arcade_pass(SECOND);
    expect_shown(ada, "Room ");
    press(ada, KEY_ESCAPE);
    expect_shown(ada, "> Back to the room");
}
END_TEST

START_TEST(a_room_is_offered_again_only_to_someone_who_was_in_it)
{
    Visitor *ada = visit("ada", "a", "room den");
    visit("bob", "b", "room loft");
    Visitor *cy = visit("cy", "c", "room shed");
    expect_shown(cy, "The arcade has no more rooms");
    expect_not_shown(cy, "Back to the room");
    press(ada, KEY_ESCAPE);
    choose(ada, "Back to the room");
    expect_shown(ada, "Room den");
}
END_TEST

static void open_empty_nickname_page(Visitor *visitor)
{
    choose(visitor, "Your nickname");
    for (int i = 0; i < NICKNAME_MAX_CHARACTERS; i++)
        press(visitor, KEY_BACKSPACE);
}

/* G, Q, ? and the like are text there, and do nothing else. */
START_TEST(a_nickname_is_typed_or_pasted_with_its_case_in_any_alphabet)
{
    static const char *const names[] = {"GhQp-Wm", "Пётр_1", "さくら"};
    const char *name = names[_i / 2];
    Visitor *ada = visit("ada", "a", "");
    Visitor *playing = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "");
    open_empty_nickname_page(ada);
    enter_text(ada, _i % 2 ? EVENT_PASTE : EVENT_KEY, name);
    press(ada, KEY_ENTER);
    expect_shown(ada, LOBBY);
    ck_assert_str_eq(hud_of(ada)->status.name, name);
    ck_assert_contains(hud_of(bob)->panel.note, name);
    ck_assert_str_eq(playing->server.base.state.snapshot.players[0].name, name);
    ck_assert_str_eq(hud_of(visit("root", "a", ""))->status.name, name);
}
END_TEST

START_TEST(a_refused_nickname_says_why_and_can_be_mended_or_given_up)
{
    visit("cop", "c", "");
    Visitor *ada = visit("ada", "a", "");
    open_empty_nickname_page(ada);
    enter_text(ada, EVENT_KEY, "сор"); /* in Cyrillic */
    press(ada, KEY_ENTER);
    ck_assert_contains(hud_of(ada)->panel.note, "or one that looks like it");
    enter_text(ada, EVENT_PASTE, "z\n");
    ck_assert_ptr_null(strstr(hud_of(ada)->panel.note, "looks like it"));
    press(ada, KEY_ENTER);
    ck_assert_contains(hud_of(ada)->panel.note, "cannot mix alphabets");
    press(ada, KEY_ESCAPE);
    expect_shown(ada, LOBBY);
    ck_assert_str_eq(hud_of(ada)->status.name, "ada");
}
END_TEST

START_TEST(a_key_whose_account_could_not_be_made_is_no_guest_and_gets_it_later)
{
    Visitor *bob = visit("bob", "b", "");
    db_fixture_fill_disk(true);
    Visitor *ada = visit("ada", "a", "");
    expect_shown(ada, "could not save your account");
    ck_assert_str_eq(hud_of(ada)->status.name, "~ada");
    choose(ada, LOBBY);
    hold(ada, KEY_LEFT, 6 * SECOND);
    expect_shown(ada, "could not save your run");
    db_fixture_fill_disk(false);
    arcade_pass(6 * SECOND);
    expect_shown(ada, "Saving works again");
    expect_shown(bob, "Here: ada.");
    ck_assert_int_gt(db_fixture_query("SELECT ticks FROM saves"), 4L * TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_redial_carries_on_and_the_silent_connection_takes_nothing_back)
{
    Visitor *old = visit("ada", "a", "daily");
    hold(old, KEY_LEFT, 20 * SECOND);
    arcade_pass(6 * SECOND);
    Visitor *new = visit("ada", "a", "daily");
    expect_shown(new, "Carrying on from 0:2");
    hold(new, KEY_LEFT, 35 * SECOND);
    hold(new, KEY_RIGHT, 35 * SECOND);
    press(new, KEY_ESCAPE);
    ui_close_screens(&old->ui);
    arcade_pass(0);
    expect_shown(visit("ada", "a", "daily"), "Carrying on from 1:3");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM saves"), 1);
}
END_TEST

START_TEST(a_lobby_that_was_left_open_offers_what_another_connection_has_played_since)
{
    Visitor *first = visit("ada", "a", "");
    Visitor *second = visit("ada", "a", "daily");
    hold(second, KEY_LEFT, 20 * SECOND);
    press(second, KEY_ESCAPE);
    choose(first, LOBBY);
    expect_shown(first, "Carrying on from 0:20");
}
END_TEST

START_TEST(the_watch_page_lists_no_private_room_and_the_player_sees_the_watcher)
{
    Visitor *ada = visit("ada", "a", "daily");
    visit("bob", "b", "room den");
    Visitor *eve = visit("eve", "", "");
    choose(eve, "Watch someone");
    expect_shown(eve, "Daily maze 2024-10-04");
    expect_not_shown(eve, "bob");
    expect_not_shown(ada, "watching");
    choose(eve, "ada");
    expect_shown(eve, "Watching ada: Daily maze");
    expect_shown(ada, "1 watching");
    hold(ada, KEY_LEFT, SECOND);
    arcade_pass(SECOND);
    ck_assert_int_eq(hud_of(eve)->status.heading, hud_of(ada)->status.heading);
    press(eve, KEY_ESCAPE);
    expect_shown(eve, LOBBY);
    expect_not_shown(ada, "watching");
}
END_TEST

START_TEST(a_private_room_is_made_and_joined_from_the_lobby_and_shows_its_invitation)
{
    Visitor *ada = visit("ada", "a", "");
    choose(ada, "A private room");
    press(ada, KEY_ENTER);
    const Name name = client_of(ada)->room->name;
    const ShortString line = shortf("ssh -t -p 2222 example.org room %s", name.text);
    expect_shown(ada, line.text);
    Visitor *bob = visit("bob", "", "");
    choose(bob, "A private room");
    enter_text(bob, _i ? EVENT_PASTE : EVENT_KEY, shortf(" %s ", name.text).text);
    press(bob, KEY_ENTER);
    ck_assert_ptr_eq(client_of(bob)->room, client_of(ada)->room);
    Visitor *asking = _i ? ada : bob;
    expect_not_shown(asking, line.text);
    press(asking, KEY_TAB);
    expect_shown(asking, line.text);
    press(bob, KEY_ESCAPE);
    choose(bob, "Back to the room");
    ck_assert_ptr_eq(client_of(bob)->room, client_of(ada)->room);
}
END_TEST

START_TEST(a_room_needs_a_name_and_a_public_one_shows_no_invitation)
{
    Visitor *ada = visit("ada", "a", "");
    choose(ada, "A private room");
    enter_text(ada, EVENT_KEY, " ");
    press(ada, KEY_ENTER);
    expect_shown(ada, "A room needs a name");
    press(ada, KEY_ESCAPE);
    choose(ada, "Lantern tag");
    press(ada, KEY_TAB);
    expect_shown(ada, "[bot]");
    expect_not_shown(ada, "ssh");
}
END_TEST

START_TEST(private_rooms_are_counted_on_the_watch_page_and_watched_by_name)
{
    visit("bob", "b", "room den");
    Visitor *eve = visit("eve", "", "watch");
    expect_shown(eve, "The only games are in private rooms");
    choose(eve, "Watch someone");
    expect_not_shown(eve, "Nobody is playing");
    expect_shown(eve, "1 playing");
    choose(eve, "A private room");
    enter_text(eve, EVENT_KEY, "den");
    press(eve, KEY_ENTER);
    expect_shown(eve, "Watching bob");
    expect_not_shown(eve, "ssh");
}
END_TEST

START_TEST(a_newcomers_first_enter_starts_the_prologue_and_spares_the_try)
{
    Visitor *ada = visit("ada", "a", "");
    press(ada, KEY_ENTER);
    expect_shown(ada, " Prologue ");
    hold(ada, KEY_LEFT, 2 * SECOND);
    press(ada, KEY_ESCAPE);
    expect_shown(ada, "Your try is waiting");
    press(ada, KEY_ENTER);
    expect_shown(ada, "Carrying on from 0:02");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, arcade_start, arcade_stop);
    tcase_add_loop_test(
        tests, a_private_room_is_made_and_joined_from_the_lobby_and_shows_its_invitation, 0, 2);
    tcase_add_test(tests, a_room_needs_a_name_and_a_public_one_shows_no_invitation);
    tcase_add_test(tests, private_rooms_are_counted_on_the_watch_page_and_watched_by_name);
    tcase_add_test(tests, the_lobby_follows_who_is_here_and_what_they_play);
    tcase_add_test(tests, the_lobbys_help_has_the_fire_key_and_no_screenshot);
    tcase_add_test(tests, a_lobby_at_rest_does_not_change_and_only_the_quit_key_leaves_it);
    tcase_add_test(tests, leaving_a_new_private_room_selects_the_way_back_to_it);
    tcase_add_test(tests, a_room_is_offered_again_only_to_someone_who_was_in_it);
    tcase_add_loop_test(tests, a_nickname_is_typed_or_pasted_with_its_case_in_any_alphabet, 0, 6);
    tcase_add_test(tests, a_refused_nickname_says_why_and_can_be_mended_or_given_up);
    tcase_add_test(tests, a_key_whose_account_could_not_be_made_is_no_guest_and_gets_it_later);
    tcase_add_test(tests, a_redial_carries_on_and_the_silent_connection_takes_nothing_back);
    tcase_add_test(tests,
                   a_lobby_that_was_left_open_offers_what_another_connection_has_played_since);
    tcase_add_test(tests, the_watch_page_lists_no_private_room_and_the_player_sees_the_watcher);
    tcase_add_test(tests, a_newcomers_first_enter_starts_the_prologue_and_spares_the_try);
}
