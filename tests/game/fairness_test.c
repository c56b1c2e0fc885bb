/*
 * Every attack of every row hits a player who stands still, and misses one who reacts to its
 * warning 0.4 s late, on a keyboard that reports no releases.
 */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/input/controls.h"
#include "game/combat.h"
#include "support/suite.h"

enum {
    LAG_TICKS = TICKS_PER_SECOND * 2 / 5, /* a reaction of 250 ms, and a round trip of 150 */
    TAP_TICKS = TICKS_PER_SECOND / 5,
    HELD = -1, /* in place of a number of taps */
    WIDTH = 22,
    HEIGHT = 31,
    POINT_BLANK = 3, /* in tiles */
};

typedef struct {
    CreatureKind kind;
    int phase, attack;
    int distance;
    Difficulty difficulty;
} Duel;

static const Attack *attack_of(Duel duel)
{
    return &creature_attacks(creature_def(duel.kind), duel.phase)[duel.attack];
}

static Game start(Duel duel)
{
    Buffer text = {0};
    buffer_printf(&text, "CREATURE X %s\n", creature_name(duel.kind));
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool is_edge = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
            const char *middle = x == 7 ? "E" : x == 7 + duel.distance ? "X" : "0";
            buffer_append_text(&text, is_edge ? "1" : y == HEIGHT / 2 ? middle : "0");
        }
        buffer_append_text(&text, "\n");
    }
    Game game = combat_game_at(duel.difficulty, buffer_text(&text));
    buffer_free(&text);
    combat_nudge(&game);
    combat_await(&game, 0, AI_CHASING);
    Creature *creature = &game.things.pool[game.awake[0]].creature;
    creature->phase = duel.phase;
    creature->attack_count = duel.attack;
    creature->timer = 0;
    return game;
}

/* A shot from afar follows its target until it is loosed, so the cue is the shot itself. */
static AiState cue_of(Duel duel)
{
    return attack_of(duel)->kind == ATTACK_SHOOT && duel.distance > POINT_BLANK ? AI_RECOVERING
                                                                                : AI_WINDUP;
}

static bool is_under_way(const Game *game)
{
    const AiState state = combat_creature(game, 0)->state;
    return game->projectile_count > 0 || state == AI_WINDUP || state == AI_LUNGING ||
           state == AI_SHINING;
}

/* `tick` counts from the first press. A held key repeats after half a second, 30 times a second. */
static bool is_typed(int tick, int taps)
{
    if (taps == HELD)
        return tick == 0 || (tick >= TICKS_PER_SECOND / 2 && tick % (TICKS_PER_SECOND / 30) == 0);
    return tick >= 0 && tick % TAP_TICKS == 0 && tick / TAP_TICKS < taps;
}

/* The player backs away from a burst, turns from a glare, and steps aside from anything else. */
static Action answer_to(AttackKind kind)
{
    return kind == ATTACK_BURST   ? ACTION_BACK
           : kind == ATTACK_GLARE ? ACTION_ABOUT_FACE
                                  : ACTION_STRAFE_RIGHT;
}

static int damage_after(Duel duel, int taps)
{
    Game game = start(duel);
    Controls controls = {.turn_speed = CONTROLS_USUAL_SPEED};
    combat_await(&game, 0, cue_of(duel));
    ck_assert_int_eq(combat_creature(&game, 0)->attack_count,
                     duel.attack + (cue_of(duel) == AI_RECOVERING));
    for (int tick = 0; is_under_way(&game); tick++) {
        const Time now = SECOND + tick * SECOND / TICKS_PER_SECOND;
        if (is_typed(tick - LAG_TICKS, taps))
            controls_key(&controls, &(KeyEvent){.key = 'd', .phase = KEY_TYPED},
                         answer_to(attack_of(duel)->kind), now);
        game_tick(&game, (Command[]){controls_take_command(&controls, now)});
        /* The creature makes no second attack. */
        if (combat_creature(&game, 0)->state == AI_CHASING)
            game.things.pool[game.awake[0]].creature.timer = TICKS_PER_SECOND;
    }
    const int lost = game.players[0].stats.damage_taken;
    fixture_free_game(&game);
    return lost;
}

/* A ring or a beam that follows is left by holding a key. All else takes one tap or two. */
static bool is_dodged(Duel duel)
{
    if (attack_of(duel)->blast.radius > 0 || attack_of(duel)->beam.sweep > 0)
        return damage_after(duel, HELD) == 0;
    return damage_after(duel, 1) == 0 || damage_after(duel, 2) == 0;
}

static void check(Duel duel)
{
    const char *name = creature_name(duel.kind);
    ck_assert_msg(damage_after(duel, 0) > 0, "%s: attack %d.%d misses from %d", name, duel.phase,
                  duel.attack, duel.distance);
    ck_assert_msg(is_dodged(duel), "%s on %s: attack %d.%d cannot be dodged from %d", name,
                  difficulty_def(duel.difficulty)->name, duel.phase, duel.attack, duel.distance);
}

static void check_every_distance(Duel duel)
{
    static const int distances[] = {1, 2, 4, 7, 11};
    const Attack *attack = attack_of(duel);
    const bool skips_point_blank = attack->kind == ATTACK_SHOOT && creature_def(duel.kind)->is_boss;
    for (int i = 0; i < COUNT_OF(distances) && attack->kind != ATTACK_SUMMON; i++) {
        duel.distance = distances[i];
        const bool wakes = duel.distance <= 9 || creature_def(duel.kind)->sight > 0;
        if (wakes && 10 * duel.distance <= attack->reach &&
            (!skips_point_blank || duel.distance > POINT_BLANK))
            for (duel.difficulty = DIFFICULTY_EASY; duel.difficulty <= DIFFICULTY_HARD;
                 duel.difficulty++)
                check(duel);
    }
}

START_TEST(every_attack_hits_whoever_stands_still_and_can_be_dodged_late)
{
    for (Duel duel = {.kind = (CreatureKind)_i}; duel.phase <= CREATURE_LATER_PHASES; duel.phase++)
        for (duel.attack = 0; duel.attack < CREATURE_MAX_ATTACKS && attack_of(duel)->reach > 0;
             duel.attack++)
            check_every_distance(duel);
}
END_TEST

/* creature_test.c has the kinds before the moth. */
void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_attack_hits_whoever_stands_still_and_can_be_dodged_late,
                        CREATURE_MOTH, CREATURE_KIND_COUNT);
}
