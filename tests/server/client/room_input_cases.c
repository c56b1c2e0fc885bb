/* What a visitor's keys and mouse do in a room. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/ui/hint.h"
#include "cub3d/ui/messages.h"
#include "server/client/room_visitor.h"

START_TEST(the_menu_key_answers_everyone)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    Visitor *eve = visit("eve", "e", "watch den");
    Visitor *cy = visit("cy", "c", "");
    choose(cy, "Lantern tag");
    Visitor *all[] = {ada, bob, eve, cy};
    for (int i = 0; i < COUNT_OF(all); i++)
        press(all[i], KEY_TAB);
    expect_shown(ada, "What shall this room play?");
    expect_shown(bob, "ada has been here longest, and chooses the game");
    expect_shown(eve, "You are only watching");
    expect_shown(cy, "A public room keeps to its game");
    press(cy, KEY_ESCAPE);
    expect_shown(cy, "The arcade");
    expect_not_shown(cy, "A public room");
    choose(ada, "A race");
    ck_assert_int_eq(match_of(bob)->config.mode, MODE_RACE);
    choose_game(bob, MODE_TAG, 0);
    ck_assert_int_eq(match_of(bob)->config.mode, MODE_RACE);
}
END_TEST

START_TEST(clicks_on_one_arrow_go_round_the_levels_and_start_none)
{
    const int direction = _i ? 1 : -1;
    const GameMode *episode = game_mode(MODE_COOP_EPISODE);
    Visitor *ada = visit("ada", "a", "room den");
    const Layout *layout = &ada->driver.layout;
    press(ada, KEY_TAB);
    screen_of(ada);
    Point cell = {0, layout->panel.lines.y + MODE_COOP_EPISODE};
    while (panel_spot(&layout->panel, cell).arrow != direction)
        ck_assert_int_lt(++cell.x, 80);
    const Event click = {EVENT_MOUSE, .mouse = {cell.x, cell.y, BUTTON_LEFT, MOUSE_PRESSED}};
    for (int i = 1; i <= episode->variant_count; i++) {
        ui_handle(&ada->ui, &click, layout, ada->driver.now);
        arcade_pass(0);
        const int variant = (episode->variant_count + i * direction) % episode->variant_count;
        expect_shown(ada, episode->variant(variant).title.text);
        ck_assert_int_eq(match_of(ada)->config.mode, MODE_TAG);
    }
}
END_TEST

START_TEST(finer_blocks_are_stored_only_if_the_terminal_can_draw_them)
{
    Visitor *ada = visit("ada", "a", "room den");
    const bool before = settings_is_on(&ada->profile.settings, SETTING_GLYPHS);
    ada->ui.caps.has_finer_blocks = _i;
    press(ada, 'g');
    ck_assert_int_eq(strstr(screen_of(ada), "Finer blocks need colour") == NULL, _i);
    ck_assert_int_eq(settings_is_on(&visit("ada", "a", "")->profile.settings, SETTING_GLYPHS),
                     before != _i);
}
END_TEST

START_TEST(a_players_keys_steer_and_a_watchers_do_not)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *eve = visit("eve", "e", "watch den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    const Angle start = hud_of(ada)->status.heading;
    hold(eve, KEY_LEFT, SECOND / 2);
    ck_assert_int_eq(hud_of(ada)->status.heading, start);
    driver_key(&ada->driver, KEY_LEFT, KEY_PRESSED);
    arcade_pass(SECOND / 2);
    /* The key's release would go to the menu. */
    press(ada, KEY_TAB);
    arcade_pass(SECOND);
    const Angle turned = hud_of(eve)->status.heading;
    ck_assert_int_ne(turned, start);
    arcade_pass(SECOND / 2);
    ck_assert_int_eq(hud_of(eve)->status.heading, turned);
}
END_TEST

/* As in a terminal without releases, once the key has begun to repeat. */
static void repeat_key(Visitor *visitor, Key key, int times)
{
    for (int i = 0; i < times; i++) {
        driver_key(&visitor->driver, key, KEY_TYPED);
        arcade_pass(SNAPSHOT_INTERVAL);
    }
}

static void send_mouse(Visitor *visitor, int x, Button button, MousePhase phase)
{
    const Event event = {EVENT_MOUSE, .mouse = {x, 10, button, phase}};
    ui_handle(&visitor->ui, &event, &visitor->driver.layout, visitor->driver.now);
    arcade_pass(SNAPSHOT_INTERVAL);
}

static Pose pose_of(const Visitor *visitor)
{
    return game_body(&match_of(visitor)->game, client_of(visitor)->slot)->pose;
}

START_TEST(a_sidestep_that_fire_silences_goes_on_and_is_shown_to_its_player_alone)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    const Pose start = pose_of(ada);
    repeat_key(ada, 'd', 6);
    repeat_key(ada, 'f', 20);
    place(ada, start);
    repeat_key(ada, 'f', 3);
    ck_assert(!pose_equals(pose_of(ada), start));
    expect_shown(ada, "auto-strafe right  S stops");
    expect_not_shown(bob, "auto-");
    match_of(ada)->slots[client_of(ada)->slot].hint_ticks +=
        message_reading_ticks(message_goal(match_of(ada)->map));
    arcade_pass(SNAPSHOT_INTERVAL);
    ck_assert_contains(hint_text(&ada->server.base.state, ui_bindings(&ada->ui)).text,
                       "cannot see a key come up: S stops you");
    arcade_pass(SECOND / 2);
    repeat_key(ada, 's', 1);
    arcade_pass(SNAPSHOT_INTERVAL);
    expect_not_shown(ada, "auto-");
}
END_TEST

START_TEST(the_mouse_keeps_turning_at_the_edge_and_keeps_firing_in_a_room)
{
    Visitor *ada = visit("ada", "a", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    screen_of(ada);
    send_mouse(ada, 78, BUTTON_NONE, MOUSE_MOVED);
    send_mouse(ada, 79, BUTTON_NONE, MOUSE_MOVED);
    arcade_pass(SECOND / 2);
    const Angle heading = pose_of(ada).heading;
    send_mouse(ada, 79, BUTTON_LEFT, MOUSE_PRESSED);
    int firing = 0;
    for (int i = 0; i < 14; i++) {
        arcade_pass(SNAPSHOT_INTERVAL);
        firing += i >= 12 && match_of(ada)->game.players[0].reload > 0;
    }
    ck_assert_int_le(abs(angle_between(heading, pose_of(ada).heading) - ANGLE_QUARTER),
                     10 * (long)ANGLE_DEGREE);
    ck_assert_int_gt(firing, 0);
    send_mouse(ada, 79, BUTTON_LEFT, MOUSE_RELEASED);
    arcade_pass(SNAPSHOT_INTERVAL);
    expect_shown(ada, "turning right");
}
END_TEST

void room_input_add_cases(TCase *tests)
{
    tcase_add_test(tests, the_menu_key_answers_everyone);
    tcase_add_loop_test(tests, clicks_on_one_arrow_go_round_the_levels_and_start_none, 0, 2);
    tcase_add_loop_test(tests, finer_blocks_are_stored_only_if_the_terminal_can_draw_them, 0, 2);
    tcase_add_test(tests, a_players_keys_steer_and_a_watchers_do_not);
    tcase_add_test(tests, a_sidestep_that_fire_silences_goes_on_and_is_shown_to_its_player_alone);
    tcase_add_test(tests, the_mouse_keeps_turning_at_the_edge_and_keeps_firing_in_a_room);
}
