/* What the help offers, and what a match and the status line do about keys that are kept going. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "campaign/solo_match.h"
#include "cub3d/ui/messages.h"
#include "ui/harness.h"

#define REPEAT_INTERVAL (40 * MILLISECOND)

static void arm(Harness *harness, unsigned weapons, bool has_dash)
{
    Game *game = &match_of(harness)->game;
    game->has_creatures = true;
    game->players[0].health = 1;
    game->players[0].weapons = weapons;
    game->players[0].has_dash = has_dash;
}

/* The first part of the help's line that has those words, or NULL. */
static const char *keys_for(Harness *harness, const char *words)
{
    has_changed(harness);
    const Panel *panel = &harness->driver.output.hud.panel;
    for (int i = 0; i < panel->count; i++)
        if (strstr(panel->lines[i].second, words))
            return panel->lines[i].first;
    return NULL;
}

START_TEST(the_help_offers_only_the_weapons_and_the_dash_that_the_player_has)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    press(&harness, '?');
    ck_assert(!keys_for(&harness, "fire") && keys_for(&harness, "walk forward"));
    arm(&harness, 1, false);
    ck_assert_str_eq(keys_for(&harness, "fire"), "F");
    ck_assert(!keys_for(&harness, "weapons") && !keys_for(&harness, "dash"));
    arm(&harness, 1 | 4, true);
    ck_assert_str_eq(keys_for(&harness, "weapons"), "1 3");
    ck_assert_str_eq(keys_for(&harness, "dash"), "V");
    stop(&harness);
}
END_TEST

START_TEST(the_longest_help_fits_80x24)
{
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    press(&harness, KEY_ENTER);
    harness.ui.caps.has_mouse = harness.ui.caps.has_sound = true;
    arm(&harness, 15, true);
    press(&harness, '?');
    ck_assert_str_eq(keys_for(&harness, "weapons"), "1 2 3 4");
    const char *text = driver_screen(&harness.driver, (Size){80, 24});
    const Panel *panel = &harness.driver.output.hud.panel;
    for (int i = 0; i < panel->count; i++) {
        ck_assert_contains(text, panel->lines[i].first);
        ck_assert_contains(text, panel->lines[i].second);
    }
    ck_assert_contains(text, "Find the key for the");
    stop(&harness);
}
END_TEST

START_TEST(enter_turns_the_pages_of_a_help_that_does_not_fit)
{
    const Size small = {60, 18};
    Harness harness;
    start(&harness, PLAYING, MAZE);
    arm(&harness, 15, true);
    press(&harness, '?');
    for (int round = 0; round < 2; round++) {
        const char *text = driver_screen(&harness.driver, small);
        ck_assert(strstr(text, "walk forward") && strstr(text, "Enter: more"));
        ck_assert_ptr_null(strstr(text, "[] door"));
        press(&harness, KEY_ENTER);
        text = driver_screen(&harness.driver, small);
        ck_assert(strstr(text, "[] door") && !strstr(text, "walk forward"));
        press(&harness, KEY_ENTER);
    }
    stop(&harness);
}
END_TEST

static const struct {
    Kept kept;
    const char *text;
} REMINDERS[] = {
    {{.walk = 1}, "auto-walk  S stops"},
    {{.walk = -1, .strafe = -1}, "auto-walk back, strafe left  W stops"},
    {{.strafe = 1, .turn = -1, .fire = true}, "auto-strafe right, turn left, fire  S stops"},
    {{.fire = true}, "auto-fire  F stops"},
    {{.pointer_turn = 1}, "turning right  move the mouse back"},
};

START_TEST(the_status_line_names_what_is_kept_and_how_to_stop_it)
{
    Bindings bindings;
    bindings_set_defaults(&bindings);
    const ShortString reminder = message_kept(&bindings, REMINDERS[_i].kept);
    ck_assert_str_eq(reminder.text, REMINDERS[_i].text);
}
END_TEST

typedef struct {
    Match *match;
    TickClock clock;
    Time now;
} Play;

static void pass_time(Play *play, Time time)
{
    ck_assert(match_catch_up(play->match, &play->clock, play->now += time));
}

static void type_action(Play *play, Action action)
{
    match_input(play->match, SOLO_PLAYER,
                &(PlayerInput){.event = {EVENT_KEY, .key = {.key = 'a' + (Key)action}},
                               .action = action,
                               .turn_speed = CONTROLS_USUAL_SPEED,
                               .at = play->now});
}

/* A move's key repeats a few times, and then the fire key silences it. The player faces north. */
static Play fire_during(Action move)
{
    Map *map = map_of(MAZE, "BARREL x\nCREATURE c chaser\n"
                            "1111111111111\n1000000001c11\n1000000001111\n"
                            "1000N00000001\n1000000000001\n1000000000001\n"
                            "1000x00000001\n1111111111111\n");
    Play play = {solo_match_start(map, DIFFICULTY_NORMAL), tick_clock_start(TICKS_PER_SECOND, 0),
                 0};
    for (int i = 0; i < 6; i++) {
        type_action(&play, move);
        pass_time(&play, REPEAT_INTERVAL);
    }
    type_action(&play, ACTION_FIRE);
    pass_time(&play, REPEAT_INTERVAL);
    ck_assert(!kept_is_empty(play.match->slots[SOLO_PLAYER].controls.kept));
    return play;
}

START_TEST(a_kept_turn_stops_on_a_target)
{
    Play play = fire_during(ACTION_TURN_RIGHT);
    pass_time(&play, 3 * SECOND);
    ck_assert(game_has_target(&play.match->game, SOLO_PLAYER));
    ck_assert_int_le(abs(game_body(&play.match->game, 0)->pose.heading - ANGLE_QUARTER),
                     20 * (long)ANGLE_DEGREE);
    match_destroy(play.match);
}
END_TEST

START_TEST(a_kept_sidestep_ends_against_a_wall_or_at_death)
{
    Play play = fire_during(ACTION_STRAFE_RIGHT);
    Player *player = &play.match->game.players[SOLO_PLAYER];
    if (_i == 1) {
        player->health = 0;
        player->respawn_timer = RESPAWN_TICKS;
    }
    pass_time(&play, _i == 1 ? SECOND / 2 : 4 * SECOND);
    ck_assert(controls_are_idle(&play.match->slots[SOLO_PLAYER].controls, play.now));
    if (_i == 0)
        ck_assert_int_eq(vec_tile(game_body(&play.match->game, 0)->pose.position).x, 11);
    match_destroy(play.match);
}
END_TEST

START_TEST(the_previous_weapon_is_the_nearest_that_has_fuel)
{
    Play play = fire_during(ACTION_TURN_RIGHT);
    Player *player = &play.match->game.players[SOLO_PLAYER];
    player->weapons = 1U << WEAPON_LANTERN | 1U << WEAPON_BELLOWS | 1U << WEAPON_SLING;
    player->fuel = weapon_def(WEAPON_SLING)->cost - _i;
    type_action(&play, ACTION_PREVIOUS_WEAPON);
    pass_time(&play, REPEAT_INTERVAL);
    ck_assert_int_eq(player->weapon, _i ? WEAPON_BELLOWS : WEAPON_SLING);
    match_destroy(play.match);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_previous_weapon_is_the_nearest_that_has_fuel, 0, 2);
    tcase_add_test(tests, the_help_offers_only_the_weapons_and_the_dash_that_the_player_has);
    tcase_add_test(tests, the_longest_help_fits_80x24);
    tcase_add_test(tests, enter_turns_the_pages_of_a_help_that_does_not_fit);
    tcase_add_loop_test(tests, the_status_line_names_what_is_kept_and_how_to_stop_it, 0,
                        COUNT_OF(REMINDERS));
    tcase_add_test(tests, a_kept_turn_stops_on_a_target);
    tcase_add_loop_test(tests, a_kept_sidestep_ends_against_a_wall_or_at_death, 0, 2);
}
