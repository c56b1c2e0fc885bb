/* How a combat bot fights. */
#include "config.h"

#include "bot_fight.h"

#include <stdlib.h>

#include "cub3d/world/ray.h"
#include "weapon_choice.h"

#define FIRE_INTERVAL (350 * MILLISECOND)
#define MEMORY_TIME (4 * SECOND)
#define CHOICE_SHOWS (500 * MILLISECOND)
#define TURN_SHOWS (800 * MILLISECOND)

#define AVERTS_BEFORE (1000 * MILLISECOND) /* a glare, by what it sees */

enum {
    SHIELD_RANGE =
        5, /* in tiles: the furthest that it starts a fight with a shield that faces it */
    ON_TARGET = 10 * ANGLE_DEGREE,
    AIM_ERROR = 4 * ANGLE_DEGREE,
};

static int fighting_range(const CombatBot *bot, const Enemy *enemy, bool is_guarded)
{
    const bool is_target = enemy->last.id == bot->target;
    const bool is_awake = enemy->last.state != AI_ASLEEP;
    int range = bot->tactics.stops_within;
    if (bot->tactics.is_careful && is_awake)
        range = OBSERVATION_RANGE;
    else if (enemy->last.holds_key || (is_target && bot->tactics.dodges))
        range = BOT_FAR;
    return is_guarded && range > SHIELD_RANGE + is_target ? SHIELD_RANGE + is_target : range;
}

/* A descent's boss cannot be hurt from its doorway or beyond. */
static bool must_go_in_first(const CombatBot *bot, const Enemy *enemy)
{
    if (!bot->is_in_descent || !creature_def(enemy->last.kind)->is_boss)
        return false;
    FlowField arena = {0};
    flow_field_update_to_doors(&arena, &bot->known_map, vec_tile(enemy->place));
    return flow_field_distance(&arena, vec_tile(bot->poses.rest.position)) ==
           FLOW_FIELD_UNREACHABLE;
}

static bool is_worth_a_fight(const CombatBot *bot, const Enemy *enemy)
{
    const Time now = bot->sim.now;
    if (enemy->is_lost || enemy->seen == 0 || now >= enemy->seen + MEMORY_TIME ||
        now < enemy->ignored_until || must_go_in_first(bot, enemy))
        return false;
    const Vec eye = bot->poses.next.position;
    const bool is_guarded =
        enemy_shows_shield(enemy, eye) && !creature_def(enemy->last.kind)->is_boss;
    return vec_is_within(eye, enemy->place, fighting_range(bot, enemy, is_guarded) * FIXED_ONE) &&
           ((enemy->last.id == bot->target && is_guarded) ||
            ray_is_clear(&bot->known_map, eye, enemy->place));
}

/* In tiles, by which an enemy is taken to be further off than it is. */
static int bias_against(const CombatBot *bot, const Enemy *enemy)
{
    const CreatureDef *def = creature_def(enemy->last.kind);
    const bool is_shielded = enemy_shows_shield(enemy, bot->poses.next.position);
    const int bias = 4 * is_shielded - 2 * (enemy->last.id == bot->target);
    if (!bot->tactics.is_careful)
        return bias;
    const bool is_first = def->mend_range > 0 || def->moves_only_unseen ||
                          def->attacks[0].kind == ATTACK_BURST || enemy->last.state == AI_STUNNED;
    return bias + 12 * (is_shielded && def->opening == OPENING_BROOD) - 3 * is_first +
           4 * (enemy->last.state == AI_ASLEEP);
}

Enemy *bot_choose_target(CombatBot *bot)
{
    Enemy *best = NULL;
    Fixed least = INT64_MAX;
    for (Enemy *enemy = bot->enemies.list; enemy < bot->enemies.list + bot->enemies.count;
         enemy++) {
        if (!is_worth_a_fight(bot, enemy))
            continue;
        const Vec away = vec_between(bot->poses.next.position, enemy->place);
        const Fixed cost = integer_sqrt(vec_dot(away, away)) + bias_against(bot, enemy) * FIXED_ONE;
        if (cost < least) {
            least = cost;
            best = enemy;
        }
    }
    bot->target = best ? best->last.id : THING_NONE;
    bot->fought = best ? bot->fought : 0;
    return best;
}

static void step(CombatBot *bot, Action action)
{
    if (!action || !bot->tactics.dodges || bot->sim.now < bot->next_step)
        return;
    sim_player_tap(&bot->sim, action);
    bot->next_step = bot->sim.now + TAP_INTERVAL;
}

bool bot_dodge(CombatBot *bot, const Observation *observation)
{
    SimPlayer *sim = &bot->sim;
    const bool can_dash = bot->tactics.is_careful && observation->combat.dash == DASH_READY &&
                          sim->tick > sim->dash_tick + UNSEEN_TICKS;
    const bool is_rewarded = observation->relics & (RELIC_BIT(RELIC_COMET) | RELIC_BIT(RELIC_SPUR) |
                                                    RELIC_BIT(RELIC_FAN));
    const Dashing dashing = !can_dash ? DASHES_NEVER : is_rewarded ? DASHES_GLADLY : DASHES_AT_NEED;
    const Dodge dodge = dodge_choose(&bot->threats, &bot->known_map, bot->poses.rest, dashing);
    if (dodge.is_dash && sim->now >= bot->next_step) {
        sim_player_dash(sim, dodge.step);
        bot->next_step = sim->now + TAP_INTERVAL;
    }
    step(bot, dodge.step);
    return dodge.is_urgent;
}

static void choose_weapon(CombatBot *bot, const Observation *observation, const Enemy *enemy)
{
    const Vec eye = bot->poses.next.position;
    WeaponKind best = WEAPON_LANTERN;
    if (!bot->favourite)
        best = weapon_choice_for(observation, &bot->enemies, enemy, eye);
    else if (observation->usable_weapons >> *bot->favourite & 1 &&
             weapon_choice_range(*bot->favourite, eye, enemy->place) != RANGE_TOO_NEAR)
        best = *bot->favourite;
    if (best == bot->weapon || bot->sim.now < bot->next_choice)
        return;
    sim_player_tap(&bot->sim, (Action)(ACTION_WEAPON_1 + (int)best));
    bot->weapon = best;
    bot->next_choice = bot->sim.now + CHOICE_SHOWS;
}

/* It is free with bolts, but spends fuel only where the crosshair would show a target. */
static Angle tolerance(WeaponKind weapon)
{
    return weapon_def(weapon)->cost == 0 ? ON_TARGET
                                         : weapon_def(weapon)->aim_assist + ANGLE_DEGREE;
}

/* Whether it would be caught in the burst, were the enemy put out where it stands. */
static bool is_too_close_to_pop(const CombatBot *bot, const Enemy *enemy)
{
    const CreatureDef *def = creature_def(enemy->last.kind);
    return bot->tactics.is_careful && def->fuse > 0 && bot->fought < 3 * SECOND &&
           vec_is_within(bot->poses.next.position, enemy->place,
                         (def->attacks[0].blast.radius + def->speed / 2) * FIXED_ONE / 10);
}

static bool has_shot(const CombatBot *bot)
{
    const Pose eye = {bot->poses.next.position,
                      angle_wrap(bot->poses.next.heading - bot->aim_error)};
    bool is_found = false;
    for (const Enemy *enemy = bot->enemies.list; enemy < bot->enemies.list + bot->enemies.count;
         enemy++) {
        if (!enemy->is_in_view ||
            !observation_covers(&bot->known_map, eye, enemy->place, tolerance(bot->weapon)))
            continue;
        const Range range = weapon_choice_range(bot->weapon, eye.position, enemy->place);
        if (range == RANGE_TOO_NEAR || is_too_close_to_pop(bot, enemy))
            return false;
        is_found |=
            range == RANGE_GOOD && !weapon_choice_is_wasted(bot->weapon, enemy, eye.position);
    }
    return is_found;
}

void bot_fire_at_will(CombatBot *bot)
{
    if (bot->sim.now < bot->next_fire || !(bot->tactics.holds_fire_key || has_shot(bot)))
        return;
    sim_player_tap(&bot->sim, ACTION_FIRE);
    bot->next_fire = bot->sim.now + FIRE_INTERVAL;
    if (bot->tactics.aims_roughly)
        bot->aim_error = random_between(&bot->sim.random, -AIM_ERROR, AIM_ERROR);
}

/* Breaks off a fight that does no damage, so that the bot moves on or comes closer. */
static void give_up_if_stalled(CombatBot *bot, Enemy *enemy)
{
    const CreatureDef *def = creature_def(enemy->last.kind);
    bot->fought = enemy->is_in_view && enemy->last.flinches ? 0 : bot->fought + DECISION_TIME;
    if (bot->fought > (def->is_boss ? 40 : def->shield > 0 ? 12 : 4) * SECOND) {
        bot->fought = 0;
        enemy->ignored_until = bot->sim.now + (def->is_boss ? 1 : 2) * SECOND;
    }
}

/* Whether the shots at an enemy would be stopped by another that stands before it. */
static bool is_screened(const CombatBot *bot, const Enemy *enemy)
{
    const Vec eye = bot->poses.rest.position;
    const Vec line = vec_between(eye, enemy->place);
    for (const Enemy *other = bot->enemies.list; other < bot->enemies.list + bot->enemies.count;
         other++) {
        const Vec away = vec_between(eye, other->place);
        if (other != enemy && other->is_in_view && enemy_shows_shield(other, eye) &&
            vec_dot(away, away) < vec_dot(line, line) &&
            llabs(away.x * line.y - away.y * line.x) <
                FIXED_HALF * integer_sqrt(vec_dot(line, line)))
            return true;
    }
    return false;
}

static void circle(CombatBot *bot)
{
    const Pose rest = bot->poses.rest;
    const Vec side =
        angle_direction(rest.heading + (bot->circles_left ? -ANGLE_QUARTER : ANGLE_QUARTER));
    const Action action =
        dodge_step_toward(&bot->threats, &bot->known_map, rest,
                          (Vec){rest.position.x + side.x, rest.position.y + side.y});
    bot->circles_left ^= action == ACTION_NONE;
    step(bot, action);
}

void bot_fight(CombatBot *bot, const Observation *observation, Enemy *enemy, bool is_threatened)
{
    const World *known_map = &bot->known_map;
    const Pose rest = bot->poses.rest;
    if (!bot->tactics.holds_fire_key)
        choose_weapon(bot, observation, enemy);
    const Angle off = bot_turn_to(bot, rest.position, enemy->place) + bot->aim_error;
    /* A miss that is too small for the bot to turn for otherwise is made to look larger. */
    const bool is_near_miss = abs(off) > tolerance(bot->weapon) && abs(off) < ON_TARGET;
    sim_player_steer(&bot->sim, (is_near_miss ? 2 * off : off) / (double)ANGLE_DEGREE);
    if (!threats_are_pending(&bot->threats) &&
        weapon_choice_wants_closer(bot->weapon, rest.position, enemy->place))
        step(bot, dodge_step_toward(&bot->threats, known_map, rest, enemy->place));
    if (!is_threatened && is_screened(bot, enemy))
        circle(bot);
    Point waypoint;
    if (bot->sim.now >= bot->next_step && enemy_shows_shield(enemy, rest.position) &&
        !dodge_has_room(&bot->threats, known_map, rest.position, enemy->place) &&
        navigator_retreat(known_map, bot->poses.next.position, enemy->place, &waypoint))
        step(bot, dodge_step_toward(&bot->threats, known_map, rest, point_center(waypoint)));
    give_up_if_stalled(bot, enemy);
}

bool bot_can_look_away(const CombatBot *bot, const Enemy *target)
{
    const Vec eye = bot->poses.next.position;
    return bot->tactics.is_careful && target->is_in_view && target->last.state != AI_WINDUP &&
           creature_def(target->last.kind)->is_boss && enemy_shows_shield(target, eye);
}

void bot_look_round(CombatBot *bot, const Observation *observation)
{
    static const Action turns[SIDE_COUNT] = {ACTION_NONE, ACTION_QUARTER_RIGHT, ACTION_ABOUT_FACE,
                                             ACTION_QUARTER_LEFT};
    static const Side blows[BLOW_DIRECTIONS + 1] = {SIDE_AHEAD,  SIDE_AHEAD,  SIDE_RIGHT,
                                                    SIDE_RIGHT,  SIDE_BEHIND, SIDE_BEHIND,
                                                    SIDE_BEHIND, SIDE_LEFT,   SIDE_LEFT};
    const CombatHud *combat = &observation->combat;
    /* The warning is as old as the observation, and the bot may have turned since. */
    const Angle turned = bot->poses.rest.heading - observation->pose.heading;
    for (int side = SIDE_RIGHT; side < SIDE_COUNT && bot->sim.now >= bot->next_look; side++) {
        const Action turn =
            turns[angle_sector(angle_wrap(side * ANGLE_QUARTER - turned), SIDE_COUNT)];
        if (!((combat->threat_sides | 1U << blows[combat->blow]) >> side & 1))
            continue;
        if (turn)
            sim_player_tap(&bot->sim, turn);
        bot->next_look = bot->sim.now + TURN_SHOWS;
    }
}

bool bot_avert_eyes(CombatBot *bot, const Observation *observation)
{
    const Time now = bot->sim.now;
    if (bot->tactics.dodges && now >= bot->averts_until && observation->glare_in > 0 &&
        observation->glare_in <= AVERTS_BEFORE) {
        Action turn = ACTION_ABOUT_FACE;
        for (const Enemy *enemy = bot->enemies.list; enemy < bot->enemies.list + bot->enemies.count;
             enemy++)
            if (creature_def(enemy->last.kind)->opening == OPENING_UNSEEN)
                turn = bot_turn_to(bot, bot->poses.next.position, enemy->place) > 0
                           ? ACTION_QUARTER_LEFT
                           : ACTION_QUARTER_RIGHT;
        sim_player_tap(&bot->sim, turn);
        bot->averts_until = now + observation->glare_in;
    }
    return now < bot->averts_until;
}
