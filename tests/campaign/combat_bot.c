/* A bot that plays the levels with creatures. */
#include "config.h"

#include "combat_bot.h"

#include <string.h>

#include "cub3d/defs/creature.h"
#include "cub3d/world/ray.h"
#include "dodge.h"
#include "navigator.h"
#include "sim_player.h"
#include "support/must.h"
#include "weapon_choice.h"

#define DECISION_TIME (DECISION_TICKS * SECOND / TICKS_PER_SECOND)
#define FIRE_INTERVAL (350 * MILLISECOND)
#define MEMORY_TIME (4 * SECOND)
#define CHOICE_SHOWS (500 * MILLISECOND)
#define TURN_SHOWS (800 * MILLISECOND)

enum {
    MAX_DEATHS = 10,
    FAR = 10,         /* in tiles: the furthest that it starts a fight */
    SHIELD_RANGE = 5, /* the same, against a shield that faces it */
    ON_TARGET = 10 * ANGLE_DEGREE,
};

typedef struct {
    const char *name;
    bool knows_map;
    bool dodges;
    int stops_within; /* tiles of a creature that carries no key */
} Tactics;

static const Tactics TACTICS[COMBAT_BOT_KIND_COUNT] = {
    [COMBAT_BOT_EXPLORER] = {"explorer", false, true, FAR},
    [COMBAT_BOT_EXPERT] = {"expert", true, true, 6},
    [COMBAT_BOT_RUNNER] = {"runner", true, false, 1},
    [COMBAT_BOT_STANDER] = {"stander", true, false, FAR},
};

typedef struct {
    Tactics tactics;
    SimPlayer sim;
    Scene known_map; /* borrows the scene's legend and an observation's tiles */
    Game model;      /* a game on the known map, with no creatures */
    EnemyMemory enemies;
    Threats threats;
    Navigator navigator;
    ThingId target;
    WeaponKind weapon;           /* that it has in hand, or has just asked for */
    const WeaponKind *favourite; /* if not NULL, used wherever it is safe and fuelled */
    Time fought;                 /* since a target last flinched */
    Time next_step, next_fire, next_look, next_fight, next_choice;
} CombatBot;

const char *combat_bot_name(CombatBotKind kind)
{
    return TACTICS[kind].name;
}

static Pose predicted_pose(const CombatBot *bot)
{
    return game_body(&bot->model, 0)->pose;
}

static void update_model(CombatBot *bot, const Observation *observation)
{
    Game *model = &bot->model;
    bot->known_map.tiles = observation->tiles;
    memcpy(model->world.marks, observation->marks, scene_area(&bot->known_map));
    model->world.sliding_count = 0;
    bot->navigator.wanted_items = observation->wanted_items;
    if (bot->sim.now >= bot->next_choice)
        bot->weapon = observation->weapon;
    game_reset_player(model, 0);
    model->teams[0].keys = observation->keys;
    model->players[0].finished = false;
    game_teleport(model, 0, observation->pose);
    enemy_memory_update(&bot->enemies, observation, &model->world, bot->sim.now);
    threats_update(&bot->threats, observation, &bot->enemies, &model->world, bot->sim.now);
    sim_player_check_walk(&bot->sim, observation->auto_walks);
    sim_player_predict(&bot->sim, model);
}

static bool is_worth_a_fight(const CombatBot *bot, const Enemy *enemy)
{
    const Vec eye = predicted_pose(bot).position;
    const bool is_target = enemy->last.id == bot->target;
    const bool is_guarded =
        enemy_shows_shield(enemy, eye) && !creature_def(enemy->last.kind)->is_boss;
    int range = enemy->last.holds_key || (is_target && bot->tactics.dodges)
                    ? FAR
                    : bot->tactics.stops_within;
    if (is_guarded && range > SHIELD_RANGE + is_target)
        range = SHIELD_RANGE + is_target;
    return !enemy->is_lost && enemy->seen > 0 && bot->sim.now < enemy->seen + MEMORY_TIME &&
           bot->sim.now >= bot->next_fight && vec_is_within(eye, enemy->place, range * FIXED_ONE) &&
           ((is_target && is_guarded) || ray_is_clear(&bot->model.world, eye, enemy->place));
}

/* The nearest enemy, with a bias toward one that can be hurt and toward the current target. */
static Enemy *choose_target(CombatBot *bot)
{
    const Vec eye = predicted_pose(bot).position;
    Enemy *best = NULL;
    Fixed least = INT64_MAX;
    for (Enemy *enemy = bot->enemies.list; enemy < bot->enemies.list + bot->enemies.count;
         enemy++) {
        const Vec away = vec_between(eye, enemy->place);
        const int bias = 4 * enemy_shows_shield(enemy, eye) - 2 * (enemy->last.id == bot->target);
        const Fixed cost = integer_sqrt(vec_dot(away, away)) + bias * FIXED_ONE;
        if (cost < least && is_worth_a_fight(bot, enemy)) {
            least = cost;
            best = enemy;
        }
    }
    bot->target = best ? best->last.id : THING_NONE;
    return best;
}

/* The pose in which the keys already pressed will leave the bot. */
static Pose pose_at_rest(CombatBot *bot)
{
    const Pose now = predicted_pose(bot);
    Command pending[PENDING_TICKS];
    sim_player_pending_commands(&bot->sim, pending);
    for (int i = 0; i < PENDING_TICKS; i++)
        game_tick(&bot->model, &pending[i]);
    const Pose rest = predicted_pose(bot);
    game_teleport(&bot->model, 0, now);
    return rest;
}

static void step(CombatBot *bot, Action action)
{
    if (!action || !bot->tactics.dodges || bot->sim.now < bot->next_step)
        return;
    sim_player_tap(&bot->sim, action);
    bot->next_step = bot->sim.now + TAP_INTERVAL;
}

static void choose_weapon(CombatBot *bot, const Observation *observation, const Enemy *enemy)
{
    const Vec eye = predicted_pose(bot).position;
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

static void fire_at_will(CombatBot *bot)
{
    const Pose eye = predicted_pose(bot);
    for (const Enemy *enemy = bot->enemies.list; enemy < bot->enemies.list + bot->enemies.count;
         enemy++) {
        if (enemy->is_in_view && bot->sim.now >= bot->next_fire &&
            weapon_choice_range(bot->weapon, eye.position, enemy->place) == RANGE_GOOD &&
            observation_covers(&bot->model.world, eye, enemy->place, tolerance(bot->weapon))) {
            sim_player_tap(&bot->sim, ACTION_FIRE);
            bot->next_fire = bot->sim.now + FIRE_INTERVAL;
        }
    }
}

/* Breaks off a fight that does no damage, so that the bot moves on or comes closer. */
static void give_up_if_stalled(CombatBot *bot, const Enemy *enemy)
{
    const bool has_shield = creature_def(enemy->last.kind)->shield > 0;
    bot->fought = enemy->is_in_view && enemy->last.flinches ? 0 : bot->fought + DECISION_TIME;
    if (bot->fought > (has_shield ? 12 : 4) * SECOND) {
        bot->fought = 0;
        bot->next_fight = bot->sim.now + SECOND;
    }
}

static void fight(CombatBot *bot, const Enemy *enemy, Pose rest)
{
    const Angle off =
        angle_between(rest.heading, angle_of(vec_between(rest.position, enemy->place)));
    /* A miss that is too small for the bot to turn for otherwise is made to look larger. */
    const bool is_near_miss = abs(off) > tolerance(bot->weapon) && abs(off) < ON_TARGET;
    sim_player_steer(&bot->sim, (is_near_miss ? 2 * off : off) / (double)ANGLE_DEGREE);
    if (bot->threats.count == 0 &&
        weapon_choice_wants_closer(bot->weapon, rest.position, enemy->place))
        step(bot, dodge_step_toward(rest, enemy->place));
    Point waypoint;
    if (enemy_shows_shield(enemy, rest.position) &&
        !dodge_has_room(&bot->model.world, rest.position, enemy->place) &&
        navigator_retreat(&bot->model, enemy->place, &waypoint))
        step(bot, dodge_step_toward(rest, point_center(waypoint)));
    give_up_if_stalled(bot, enemy);
}

static void travel(CombatBot *bot)
{
    const Point waypoint = navigator_next_waypoint(&bot->navigator, &bot->model, &bot->enemies);
    const double off =
        sim_player_degrees_off(&bot->sim, predicted_pose(bot), point_center(waypoint));
    sim_player_steer(&bot->sim, off);
    sim_player_walk(&bot->sim, true);
    sim_player_open(&bot->sim, &bot->model, waypoint);
}

/* Turns toward a warning at the edge of the view, and then waits to see what is there. */
static void look_round(CombatBot *bot, CombatHud combat)
{
    static const Action turns[SIDE_COUNT] = {ACTION_NONE, ACTION_QUARTER_RIGHT, ACTION_ABOUT_FACE,
                                             ACTION_QUARTER_LEFT};
    static const Side blows[BLOW_DIRECTIONS + 1] = {SIDE_AHEAD,  SIDE_AHEAD,  SIDE_RIGHT,
                                                    SIDE_RIGHT,  SIDE_BEHIND, SIDE_BEHIND,
                                                    SIDE_BEHIND, SIDE_LEFT,   SIDE_LEFT};
    for (int side = SIDE_RIGHT; side < SIDE_COUNT; side++) {
        if ((combat.threat_sides | 1U << blows[combat.blow]) >> side & 1 &&
            bot->sim.now >= bot->next_look) {
            sim_player_tap(&bot->sim, turns[side]);
            bot->next_look = bot->sim.now + TURN_SHOWS;
        }
    }
}

static void decide(CombatBot *bot, const Observation *observation)
{
    update_model(bot, observation);
    if (observation->combat.max_health > 0 && observation->combat.health == 0) {
        enemy_memory_reset(&bot->enemies);
        return;
    }
    const Enemy *enemy = choose_target(bot);
    bot->fought = enemy ? bot->fought : 0;
    if (enemy)
        choose_weapon(bot, observation, enemy);
    if (!enemy && bot->tactics.stops_within == FAR)
        look_round(bot, observation->combat);
    const bool stands = enemy || bot->sim.now < bot->next_look;
    if (stands)
        sim_player_walk(&bot->sim, false);
    else if (!game_is_over(&bot->model))
        travel(bot);
    if (stands || bot->threats.count > 0) {
        const Pose rest = pose_at_rest(bot);
        step(bot, dodge_choose(&bot->threats, &bot->model.world, rest));
        if (enemy)
            fight(bot, enemy, rest);
    }
    fire_at_will(bot);
}

static CombatBot *create_bot(const Match *match, CombatBotKind kind, uint64_t seed)
{
    static const InputStyle style = {{660 * MILLISECOND, 40 * MILLISECOND, false}, true};
    CombatBot *bot = calloc(1, sizeof *bot);
    must(bot != NULL, "a bot");
    bot->tactics = TACTICS[kind];
    bot->sim = sim_player_create(style, seed);
    bot->navigator = navigator_create(seed);
    bot->known_map = *match->map->scene;
    bot->known_map.has_exit = false; /* so that the model tracks no explored tiles */
    must(game_init(&bot->model, &bot->known_map, match->map->scene->start, (Ruleset){0}),
         "a model");
    if (bot->tactics.knows_map)
        enemy_memory_add_key_holders(&bot->enemies, &match->game);
    return bot;
}

static bool is_cleared(const Game *game)
{
    for (int i = 0; i < game->awake_count; i++)
        if (game->things.pool[game->awake[i]].creature.state != AI_DYING)
            return false;
    return game->players[SOLO_PLAYER].stats.creatures >= game->creature_count;
}

/* Plays until the bot is done or gives up, and frees it. */
static void play(CombatBot *bot, Match *match, int64_t most_ticks)
{
    SimPlayer *sim = &bot->sim;
    const Player *player = match_solo_player(match);
    Observation observations[DELAYED_DECISIONS] = {0};
    for (; sim->tick < most_ticks && player->stats.deaths < MAX_DEATHS && !player->finished &&
           !(bot->favourite && is_cleared(&match->game));
         sim->tick++) {
        sim_player_tick(sim, match);
        if (sim->tick % DECISION_TICKS != 0)
            continue;
        Observation *oldest = &observations[sim->tick / DECISION_TICKS % DELAYED_DECISIONS];
        if (oldest->tiles)
            decide(bot, oldest);
        observation_take(oldest, match, bot->tactics.knows_map);
    }
    for (int i = 0; i < DELAYED_DECISIONS; i++)
        observation_free(&observations[i]);
    game_free(&bot->model);
    free(bot);
}

bool combat_bot_play(Match *match, CombatBotKind kind, uint64_t seed)
{
    play(create_bot(match, kind, seed), match, TIME_LIMIT_TICKS);
    return match_solo_player(match)->finished && !game_is_dead(&match->game, SOLO_PLAYER);
}

bool combat_bot_clear(Match *match, WeaponKind weapon, uint64_t seed, int64_t most_ticks)
{
    CombatBot *bot = create_bot(match, COMBAT_BOT_EXPERT, seed);
    bot->tactics.stops_within = FAR;
    bot->favourite = &weapon;
    play(bot, match, most_ticks);
    return is_cleared(&match->game);
}
