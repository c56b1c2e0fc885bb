/* The Queen and the Bell: what opens them, their phases, and whole fights. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "game/combat.h"
#include "support/suite.h"

enum {
    LAG_TICKS = TICKS_PER_SECOND * 2 / 5, /* a reaction of 250 ms, and a round trip of 150 */
    SEEDS = 8,
};

static Game arena(WeaponKind weapon, char boss)
{
    Buffer text = {0};
    buffer_append_text(&text, BESTIARY "111111111111111\n");
    for (int y = 0; y < 13; y++)
        buffer_printf(&text, y == 6 ? "100E00000%c00001\n" : "100000000%c00001\n",
                      y == 6 ? boss : '0');
    buffer_append_text(&text, "111111111111111\n");
    Game game = combat_armed_game(weapon, buffer_text(&text));
    buffer_free(&text);
    combat_nudge(&game);
    return game;
}

static Creature *boss_of(Game *game)
{
    return &game->things.pool[game->players[0].body + 1].creature;
}

static bool is_unhurt(Game *game)
{
    return boss_of(game)->health == creature_def(boss_of(game)->kind)->health;
}

START_TEST(no_bolt_hurts_a_boss_that_is_not_stunned)
{
    Game game = arena(WEAPON_LANTERN, "QU"[_i]);
    ck_assert_int_gt(combat_count_events(&game, FIRE, 1.4, GAME_SHOT_BLOCKED), 0);
    ck_assert(is_unhurt(&game));
    fixture_free_game(&game);
}
END_TEST

/* The boss where it lies open, or else the nearest of its brood. */
static const Thing *best_target(const Game *game)
{
    const Thing *boss = combat_thing(game, 0);
    const Thing *best = boss;
    int64_t least = INT64_MAX;
    for (int i = 0; i < game->awake_count && boss->creature.state != AI_STUNNED; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Vec away = vec_between(game_body(game, 0)->pose.position, thing->pose.position);
        if (thing != boss && thing->creature.state != AI_DYING && vec_dot(away, away) < least) {
            least = vec_dot(away, away);
            best = thing;
        }
    }
    return best;
}

static Command fire_at(const Game *game, Vec place, Angle fastest)
{
    const Pose pose = game_body(game, 0)->pose;
    const Angle off = angle_between(pose.heading, angle_of(vec_between(pose.position, place)));
    return (Command){.turn = clamp_int(off, -fastest, fastest), .fire = true};
}

START_TEST(the_queen_is_stunned_when_the_last_of_her_brood_goes_out)
{
    Game game = arena(WEAPON_LANTERN, 'Q');
    combat_await(&game, 0, AI_RECOVERING); /* from a fan */
    combat_await(&game, 0, AI_WINDUP);
    combat_await(&game, 0, AI_RECOVERING);
    ck_assert_int_eq(combat_count_alive(&game, CREATURE_MOTH), 5);
    while (combat_count_alive(&game, CREATURE_MOTH) > 0) {
        ck_assert(boss_of(&game)->state != AI_STUNNED &&
                  game.ticks < INT64_C(30) * TICKS_PER_SECOND);
        combat_play_unhurt(&game,
                           fire_at(&game, best_target(&game)->pose.position, COMMAND_MAX_TURN), 0);
    }
    combat_play_unhurt(&game, STILL, 0.1);
    ck_assert_int_eq(boss_of(&game)->state, AI_STUNNED);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++)
        combat_play_unhurt(&game,
                           fire_at(&game, best_target(&game)->pose.position, COMMAND_MAX_TURN), 0);
    ck_assert(!is_unhurt(&game));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_queen_with_no_room_for_a_brood_still_opens)
{
    Game game = combat_game(BESTIARY "11111111\n1E000pQ1\n11111111\n");
    combat_nudge(&game);
    combat_await(&game, 0, AI_STUNNED);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_bell_is_stunned_by_a_wall_but_not_by_the_player)
{
    Game game = arena(WEAPON_LANTERN, 'U');
    combat_await(&game, 0, AI_WINDUP);
    combat_play(&game, (Command){.strafe = _i * COMMAND_FULL}, 0.4);
    ck_assert_int_eq(combat_count_events(&game, STILL, 2.2, GAME_BOSS_STUNNED), _i);
    ck_assert_int_eq(game.players[0].stats.damage_taken, _i ? 0 : 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_blast_stuns_the_bell_but_not_again_before_it_has_attacked)
{
    Game game = arena(WEAPON_SLING, 'U');
    boss_of(&game)->health = 1000;
    ck_assert_int_eq(combat_count_events(&game, FIRE, 5.5, GAME_BOSS_STUNNED), 1);
    ck_assert_int_lt(boss_of(&game)->health, 1000);
    ck_assert_int_eq(boss_of(&game)->state, AI_WINDUP);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_bell_across_water_is_stunned_by_its_own_puffballs)
{
    Game game =
        combat_game(BESTIARY "1111111111\n10000p0001\n1E000p0U01\n10000p0001\n1111111111\n");
    combat_nudge(&game);
    while (boss_of(&game)->state != AI_STUNNED && game.ticks < INT64_C(10) * TICKS_PER_SECOND)
        game_tick(&game,
                  (Command[]){fire_at(&game, best_target(&game)->pose.position, COMMAND_MAX_TURN)});
    ck_assert_int_eq(boss_of(&game)->state, AI_STUNNED);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_new_phase_ends_the_stun_and_a_fall_starts_the_fight_over)
{
    Game game = arena(WEAPON_SLING, 'U');
    boss_of(&game)->health = creature_def(CREATURE_BELL)->phases[0].health + 1;
    ck_assert_int_eq(combat_count_events(&game, FIRE, 1.05, GAME_BOSS_PHASE), 1);
    ck_assert(boss_of(&game)->phase == 1 && boss_of(&game)->state == AI_CHASING);
    const GameEvent event = {GAME_BOSS_PHASE, .creature = CREATURE_BELL, .phase = 1};
    ck_assert_str_eq(event_text(&event).hint, "The Bell begins to toll");
    combat_play(&game, STILL, 50);
    ck_assert(game.players[0].stats.deaths == 1 && boss_of(&game)->phase == 0 && is_unhurt(&game));
    fixture_free_game(&game);
}
END_TEST

/*
 * With the lantern alone, turning at a key's speed toward where the target was 0.4 s ago. One who
 * circles changes direction at a wall. True if the boss goes out before the player has fallen.
 */
static bool wins(char boss, uint64_t seed, bool circles)
{
    Game game = arena(WEAPON_LANTERN, boss);
    game.random = (Random){seed};
    combat_play(&game, STILL, 0.07 * (double)seed);
    Vec seen[LAG_TICKS];
    for (int i = 0; i < LAG_TICKS; i++)
        seen[i] = combat_thing(&game, 0)->pose.position;
    int side = seed % 2 ? 1 : -1;
    int phases_met = 0;
    const Stats *stats = &game.players[0].stats;
    for (int tick = 0, blocked = 0;
         tick < 300 * TICKS_PER_SECOND && !stats->creatures && !stats->deaths; tick++) {
        const Thing *body = game_body(&game, 0);
        Command command = fire_at(&game, seen[tick % LAG_TICKS], COMMAND_KEY_TURN);
        seen[tick % LAG_TICKS] = best_target(&game)->pose.position;
        blocked = vec_is_within(body->pose.position, body->previous.position, FIXED_ONE / 50)
                      ? blocked + 1
                      : 0;
        side = blocked == LAG_TICKS ? -side : side;
        command.strafe = circles * side * COMMAND_FULL;
        game_tick(&game, &command);
        phases_met |= 1 << boss_of(&game)->phase;
    }
    const bool has_won = stats->creatures == 1;
    ck_assert(!has_won || phases_met == 7);
    fixture_free_game(&game);
    return has_won;
}

START_TEST(a_slow_player_who_keeps_moving_beats_a_boss_and_one_who_stands_does_not)
{
    int moving = 0;
    int standing = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        moving += wins("QU"[_i], seed, true);
        standing += wins("QU"[_i], seed, false);
    }
    ck_assert_msg(moving >= SEEDS / 2 && standing == 0, "%d and %d wins", moving, standing);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_bolt_hurts_a_boss_that_is_not_stunned, 0, 2);
    tcase_add_test(tests, the_queen_is_stunned_when_the_last_of_her_brood_goes_out);
    tcase_add_test(tests, a_queen_with_no_room_for_a_brood_still_opens);
    tcase_add_loop_test(tests, the_bell_is_stunned_by_a_wall_but_not_by_the_player, 0, 2);
    tcase_add_test(tests, a_blast_stuns_the_bell_but_not_again_before_it_has_attacked);
    tcase_add_test(tests, the_bell_across_water_is_stunned_by_its_own_puffballs);
    tcase_add_test(tests, a_new_phase_ends_the_stun_and_a_fall_starts_the_fight_over);
    tcase_add_loop_test(
        tests, a_slow_player_who_keeps_moving_beats_a_boss_and_one_who_stands_does_not, 0, 2);
}
