/* Talk in the lobby and in rooms, quick calls and their marks, and ignoring people. */
#include "config.h"

#include "cub3d/base/text.h"
#include "server/client/chat_screen.h"
#include "server/client/visitor.h"
#include "server/game/chat_relay.h"
#include "server/test_assets.h"

static void say(Visitor *visitor, const char *text)
{
    press(visitor, 't');
    enter_text(visitor, EVENT_KEY, text);
    press(visitor, KEY_ENTER);
}

static void ignore(Visitor *visitor, const char *line)
{
    press(visitor, 't');
    press(visitor, KEY_TAB);
    choose(visitor, line);
    press(visitor, KEY_ESCAPE);
}

static int count_marks(Visitor *visitor, Point *last)
{
    const MinimapHud *minimap = &hud_of(visitor)->minimap;
    int count = 0;
    for (int i = 0; i < minimap->marker_count; i++) {
        count += minimap->markers[i].is_call;
        *last = minimap->markers[i].is_call ? minimap->markers[i].tile : *last;
    }
    return count;
}

START_TEST(any_bytes_become_one_plain_line)
{
    static const char *const cases[][2] = {
        {"  so\t far \r\n so good ", "so far so good"},
        {"\033[2J\a\177\302\233x\377\300\257", "[2Jx"},
        {"a\xe2\x80\xae"
         "z\xe2\x80\xac\xe2\x80\x8f\xe2\x80\x8d"
         "z",
         "azz"},
        {"Z\u0351\u036b\u0343\u036aa\u0489\ufe0f\U000e0041", "Za"},
        {"a\u00a0\u2800\u3164\u2028\u3000b", "a b"},
        {"\u200b\u0301 ", ""},
        {"Привет, さくら: é?", "Привет, さくら: é?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ShortString line = chat_clean(span_of(cases[i][0]));
        ck_assert_str_eq(line.text, cases[i][1]);
    }
    Buffer text = {0};
    for (int i = 0; i < 200; i++)
        buffer_append_text(&text, _i ? "さ" : "x");
    const ShortString line = chat_clean(buffer_span(&text));
    ck_assert_int_eq(text_length(span_of(line.text)), _i ? 42 : CHAT_MAX_CHARACTERS);
    buffer_free(&text);
}
END_TEST

START_TEST(a_line_reaches_only_those_who_are_in_the_same_place_at_the_time)
{
    Visitor *all[] = {visit("ada", "a", ""),         visit("bob", "", ""),
                      visit("cy", "c", "room den"),  visit("dee", "d", "room den"),
                      visit("eve", "", "watch den"), visit("fay", "f", "room loft"),
                      visit("gus", "g", "daily")};
    say(all[0], "Tag? Go on");
    say(all[2], "quiet in here");
    say(all[4], "5");
    expect_shown(all[4], "only watching");
    for (int i = 0; i < COUNT_OF(all); i++)
        ck_assert_int_eq(all[i]->server.chat.count, i < 4);
    expect_shown(all[0], "ada: Tag? Go on");
    expect_shown(all[1], "ada: Tag? Go on");
    expect_shown(all[3], "cy: quiet in here");
    ck_assert_int_eq(visit("hal", "h", "")->server.chat.count, 0);
    press(all[3], KEY_ESCAPE);
    expect_not_shown(all[3], "quiet");
}
END_TEST

START_TEST(the_lobby_keeps_its_lines_at_rest_and_a_room_lets_them_fade)
{
    Visitor *ada = visit("ada", "a", _i ? "room den" : "");
    say(ada, "hello");
    expect_shown(ada, "ada: hello");
    arcade_pass(CHAT_LINE_TIME + SECOND);
    ck_assert_int_eq(hud_of(ada)->chat.count, !_i);
    ck_assert(_i || driver_next_change(&ada->driver) == NEVER);
    press(ada, 't');
    expect_shown(ada, "ada: hello");
}
END_TEST

START_TEST(typing_steers_nobody_and_can_be_given_up)
{
    Visitor *ada = visit("ada", "a", "room den");
    arcade_pass(4 * SECOND);
    driver_key(&ada->driver, KEY_LEFT, KEY_PRESSED);
    press(ada, 't');
    arcade_pass(SECOND / 4);
    const Angle heading = hud_of(ada)->status.heading;
    enter_text(ada, EVENT_KEY, "qqq 5 zoo?");
    arcade_pass(SECOND / 4);
    expect_shown(ada, "Say: qqq 5 zoo?_");
    ck_assert_int_eq(hud_of(ada)->status.heading, heading);
    press(ada, KEY_ESCAPE);
    expect_shown(ada, "Room den");
    ck_assert_int_eq(ada->server.chat.count, 0);
}
END_TEST

START_TEST(a_long_line_scrolls_as_it_is_typed_and_wraps_under_its_name)
{
    Visitor *ada = visit("ada", "a", "");
    press(ada, 't');
    enter_text(ada, EVENT_PASTE, shortf("%0*d bob: the end", 80, 0).text);
    expect_shown(ada, "bob: the end_");
    press(ada, KEY_ENTER);
    expect_shown(ada, "ada: 000");
    expect_shown(ada, "   000");
    expect_shown(ada, "end");
}
END_TEST

START_TEST(an_account_has_one_rate_and_a_refused_line_is_kept_to_send_again)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *twin = visit("ada", "a", "");
    Visitor *bob = visit("bob", "b", "");
    for (int i = 0; i < CHAT_BURST; i++)
        say(i % 2 ? ada : twin, "hi");
    say(twin, "one more");
    expect_shown(twin, "not sent");
    say(bob, "calm down");
    ck_assert_int_eq(bob->server.chat.count, CHAT_BURST + 1);
    arcade_pass(CHAT_INTERVAL);
    say(twin, "!");
    expect_shown(bob, "ada: one more!");
}
END_TEST

START_TEST(whoever_is_ignored_goes_unseen_under_any_nickname_until_heard_again)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *eve = visit("eve", "e", "");
    Visitor *bob = visit("bob", "", "");
    say(bob, "hello");
    say(eve, "boo");
    ignore(ada, "eve");
    expect_not_shown(ada, "boo");
    ck_assert(db_storage_set_nickname(&eve->storage, name_of("angel")).ok);
    say(eve, "boo");
    expect_not_shown(ada, "boo");
    expect_shown(ada, "~bob: hello");
    expect_shown(bob, "angel: boo");
    ignore(ada, "eve");
    say(eve, "sorry");
    expect_shown(ada, "angel: sorry");
}
END_TEST

START_TEST(all_guests_or_everyone_can_be_ignored_at_once)
{
    Visitor *ada = visit("ada", "a", "");
    for (int i = 0; i <= _i; i++)
        ignore(ada, "Hear");
    say(visit("eve", "", ""), "boo");
    say(visit("bob", "b", ""), "hello");
    say(ada, "peace");
    expect_not_shown(ada, "boo");
    expect_shown(ada, "ada: peace");
    ck_assert_int_eq(hud_of(ada)->chat.count, _i ? 1 : 2);
}
END_TEST

START_TEST(a_call_marks_one_place_for_a_while)
{
    Visitor *ada = visit("ada", "a", "room den");
    server_connection_send(&ada->server, MSG_CHOOSE, &(ModeChoice){MODE_RACE, 0},
                           sizeof(ModeChoice));
    Visitor *bob = visit("bob", "b", "room den");
    const Game *game = &client_of(ada)->room->match->game;
    const Pose pose = game_body(game, client_of(ada)->slot)->pose;
    const Vec ahead = angle_direction(pose.heading);
    Point mark = {0};
    press(ada, '5');
    expect_shown(bob, "ada: There!");
    ck_assert_int_eq(count_marks(bob, &mark), 1);
    const Vec middle = point_center(mark);
    ck_assert_int_gt(vec_dot(vec_between(pose.position, middle), ahead), 0);
    ck_assert(!world_blocks(&game->world, mark));
    ck_assert(world_blocks(&game->world, vec_tile((Vec){middle.x + ahead.x, middle.y + ahead.y})));
    press(ada, '7');
    press(ada, '0');
    expect_shown(bob, "ada: Good game");
    ck_assert_int_eq(count_marks(bob, &mark), 1);
    ck_assert(point_equals(mark, vec_tile(pose.position)));
    if (_i == 0)
        arcade_pass(CHAT_LINE_TIME + SECOND);
    else if (_i == 1)
        ignore(bob, "ada");
    else
        server_connection_send(&ada->server, MSG_CHOOSE, &(ModeChoice){MODE_RACE, 1},
                               sizeof(ModeChoice));
    arcade_pass(0);
    ck_assert_int_eq(count_marks(bob, &mark), 0);
}
END_TEST

START_TEST(the_server_itself_holds_to_the_hosts_ban_on_talk_and_leaves_calls)
{
    Visitor *ada = visit("ada", "a", "room den");
    arcade_forbid_talk();
    say(ada, "psst");
    press(ada, '8');
    ck_assert_int_eq(ada->server.chat.count, 1);
    expect_shown(ada, "ada: Yes");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, arcade_start, arcade_stop);
    tcase_add_loop_test(tests, any_bytes_become_one_plain_line, 0, 2);
    tcase_add_test(tests, a_line_reaches_only_those_who_are_in_the_same_place_at_the_time);
    tcase_add_loop_test(tests, the_lobby_keeps_its_lines_at_rest_and_a_room_lets_them_fade, 0, 2);
    tcase_add_test(tests, typing_steers_nobody_and_can_be_given_up);
    tcase_add_test(tests, a_long_line_scrolls_as_it_is_typed_and_wraps_under_its_name);
    tcase_add_test(tests, an_account_has_one_rate_and_a_refused_line_is_kept_to_send_again);
    tcase_add_test(tests, whoever_is_ignored_goes_unseen_under_any_nickname_until_heard_again);
    tcase_add_loop_test(tests, all_guests_or_everyone_can_be_ignored_at_once, 0, 2);
    tcase_add_loop_test(tests, a_call_marks_one_place_for_a_while, 0, 3);
    tcase_add_test(tests, the_server_itself_holds_to_the_hosts_ban_on_talk_and_leaves_calls);
}
