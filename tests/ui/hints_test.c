/* What the hint over the view says in a fight, where other events soon follow the one it is for. */
#include "config.h"

#include <string.h>

#include "cub3d/campaign/run_text.h"
#include "cub3d/ui/hint.h"
#include "cub3d/ui/messages.h"
#include "ui/harness.h"

#define FIRE ((Command){.fire = true})

static Match *match;

static void start_on(const char *rows)
{
    Map *map = map_of(MAZE, rows);
    match = match_create_solo();
    ck_assert(match && match_start(match, map, match_config_solo(map, DIFFICULTY_NORMAL)));
}

static void destroy_match(void)
{
    match_destroy(match);
}

static ShortString hint(void)
{
    static ClientState state;
    Bindings bindings;
    bindings_set_defaults(&bindings);
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    return hint_text(&state, &bindings);
}

static void expect_hint(const char *text)
{
    const ShortString shown = hint();
    ck_assert_contains(shown.text, text);
}

static void play_until(Command command, GameEventKind kind)
{
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        ck_assert(match_play(match, command, 1));
        for (int i = 0; i < match->game.event_count; i++)
            if (match->game.events[i].kind == kind)
                return;
    }
    ck_abort_msg("there was no event of kind %d", (int)kind);
}

/* The map's first creature. */
static Thing *first_thing(void)
{
    return &match->game.things.pool[match_solo_player(match)->body + 1];
}

START_TEST(an_ambush_that_kills_is_named)
{
    start_on("RULE ambush\nCREATURE c chaser\nFACING c east\n11111111\n1E000c01\n11111111\n");
    play_until(FIRE, GAME_CREATURE_OUT);
    expect_hint("You caught it unaware!");
}
END_TEST

START_TEST(a_trap_is_named_though_the_player_dashes_and_fires)
{
    start_on("TRAP T D\nCREATURE t thrower\n111111111111\n1ET0000000t1\n1D1111111111\n"
             "101\n111\n");
    match->game.players[SOLO_PLAYER].has_dash = true;
    play_until((Command){.forward = COMMAND_FULL}, GAME_TRAP_SPRUNG);
    play_until((Command){.dash = true, .fire = true}, GAME_CREATURE_HIT);
    expect_hint("It's a trap!");
}
END_TEST

START_TEST(a_boss_phase_can_be_read_with_the_fire_key_held)
{
    const CreatureDef *queen = creature_def(CREATURE_QUEEN);
    start_on("CREATURE Q queen\n1111111\n1E000Q1\n1111111\n");
    first_thing()->creature.health = queen->phases[0].health;
    play_until(FIRE, GAME_BOSS_PHASE);
    play_until(FIRE, GAME_SHOT_BLOCKED);
    expect_hint(queen->phases[0].hint);
    match->slots[SOLO_PLAYER].hint_ticks += message_reading_ticks(queen->phases[0].hint);
    match->slots[SOLO_PLAYER].hint_ticks += HINT_TICKS;
    play_until(FIRE, GAME_SHOT_BLOCKED);
    expect_hint(queen->advice);
}
END_TEST

START_TEST(the_end_of_a_boss_is_told_with_its_key)
{
    start_on(
        "CREATURE B warden\nCOLORKEY B red\nCOLORLOCK L red\n111111111\n1E000BL>1\n111111111\n");
    play_until(FIRE, GAME_SHOT_BLOCKED);
    first_thing()->creature.health = 1;
    first_thing()->creature.state = AI_RECOVERING;
    first_thing()->creature.timer = 5 * TICKS_PER_SECOND;
    play_until(FIRE, GAME_ITEM_TAKEN);
    expect_hint("The Warden is out! You found the red triangle key");
}
END_TEST

START_TEST(the_hint_about_armour_goes_once_a_shot_gets_through)
{
    start_on("CREATURE g guard\n1111111111\n1E000000g1\n1111111111\n");
    play_until(FIRE, GAME_SHOT_BLOCKED);
    expect_hint("Its armour stops the bolt");
    first_thing()->creature.freeze = 2 * TICKS_PER_SECOND;
    first_thing()->pose.heading = 0;
    play_until(FIRE, GAME_CREATURE_HIT);
    const ShortString shown = hint();
    ck_assert_ptr_null(strstr(shown.text, "armour"));
}
END_TEST

START_TEST(the_cause_of_a_fall_stays_though_a_last_shot_lands)
{
    start_on("HURT x\nCREATURE g guard\n11111111111\n1Ex000000g1\n11111111111\n");
    play_until(FIRE, GAME_SHOT_BLOCKED);
    first_thing()->creature.freeze = 2 * TICKS_PER_SECOND;
    play_until(FIRE, GAME_SHOT_FIRED);
    match->game.players[SOLO_PLAYER].health = 1;
    game_teleport(&match->game, SOLO_PLAYER, (Pose){point_center((Point){2, 1}), 0});
    play_until((Command){0}, GAME_PLAYER_DIED);
    play_until((Command){0}, GAME_SHOT_BLOCKED);
    expect_hint("Put out by");
}
END_TEST

START_TEST(a_player_who_falls_to_their_own_pot_is_told_so)
{
    start_on("PICKUP L sling\n11111\n1EL01\n11111\n");
    play_until((Command){.forward = COMMAND_FULL}, GAME_ITEM_TAKEN);
    match->game.players[SOLO_PLAYER].health = 1;
    play_until(FIRE, GAME_PLAYER_DIED);
    expect_hint("Put out by a bursting pot");
    const ShortString killer = run_killer_text(match_solo_player(match)->hurt_by);
    ck_assert_str_eq(killer.text, "a bursting pot");
}
END_TEST

START_TEST(ground_that_hurts_says_so_and_its_blow_comes_from_below)
{
    static ClientState state;
    static Hud hud;
    const Command walk = {.forward = COMMAND_FULL};
    start_on("HURT x\n11111111\n1Ex00001\n11111111\n");
    play_until(walk, GAME_PLAYER_HURT);
    expect_hint("This ground hurts");
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    client_state_hud(&state, &hud);
    ck_assert_int_eq(hud.combat.blow, 1 + BLOW_DIRECTIONS / 2);
    ck_assert(match_play(match, walk, TICKS_PER_SECOND));
    expect_hint(message_goal(match->map));
}
END_TEST

START_TEST(a_long_tip_is_shown_by_whole_sentences_for_as_long_as_each_takes_to_read)
{
    start_on("TIP Hold a doorway. They hear you from afar. Pop a puffball while it is among its "
             "friends\n1111\n1E01\n1111\n");
    const char *first = "Hold a doorway. They hear you from afar.";
    const int64_t read = message_reading_ticks(first);
    const ShortString early = message_tip(match->map, read - 1);
    const ShortString late = message_tip(match->map, read + TICKS_PER_SECOND / 4);
    ck_assert_str_eq(early.text, first);
    ck_assert_str_eq(late.text, "Pop a puffball while it is among its friends");
    ck_assert(message_shows_tip(match->map, read + message_reading_ticks(late.text) - 1));
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, destroy_match);
    tcase_add_test(tests, an_ambush_that_kills_is_named);
    tcase_add_test(tests, a_trap_is_named_though_the_player_dashes_and_fires);
    tcase_add_test(tests, a_boss_phase_can_be_read_with_the_fire_key_held);
    tcase_add_test(tests, the_end_of_a_boss_is_told_with_its_key);
    tcase_add_test(tests, the_hint_about_armour_goes_once_a_shot_gets_through);
    tcase_add_test(tests, the_cause_of_a_fall_stays_though_a_last_shot_lands);
    tcase_add_test(tests, a_player_who_falls_to_their_own_pot_is_told_so);
    tcase_add_test(tests, ground_that_hurts_says_so_and_its_blow_comes_from_below);
    tcase_add_test(tests, a_long_tip_is_shown_by_whole_sentences_for_as_long_as_each_takes_to_read);
}
