/* A bot that plays the levels with creatures. */
#include "config.h"

#include "combat_bot.h"

#include <stdlib.h>

#include "bot_fight.h"
#include "cub3d/world/ray.h"
#include "support/must.h"

#define USE_REACH (FIXED_ONE * 7 / 5)
#define USE_SHOWS (600 * MILLISECOND)
#define DOOR_TIME (DOOR_TICKS * SECOND / TICKS_PER_SECOND)

enum {
    MAX_DEATHS = 10,
    ON_COURSE = 9 * ANGLE_DEGREE,
    WALKS_WITHIN = 40 * ANGLE_DEGREE, /* of a waypoint that is close */
};

static const Tactics TACTICS[COMBAT_BOT_KIND_COUNT] = {
    [COMBAT_BOT_EXPLORER] = {"explorer", BOT_FAR, .dodges = true},
    [COMBAT_BOT_EXPERT] = {"expert", 6, .knows_map = true, .dodges = true},
    [COMBAT_BOT_RUNNER] = {"runner", 1, .knows_map = true},
    [COMBAT_BOT_STANDER] = {"stander", BOT_FAR, .knows_map = true},
    [COMBAT_BOT_WALKER] = {"walker", 1, .holds_fire_key = true, .aims_roughly = true},
    [COMBAT_BOT_CAREFUL] = {"careful", BOT_FAR, .dodges = true, .is_careful = true,
                            .aims_roughly = true},
};

static const InputStyle STYLE = {{660 * MILLISECOND, 40 * MILLISECOND, false}, true};

const char *combat_bot_name(CombatBotKind kind)
{
    return TACTICS[kind].name;
}

static void take_in(CombatBot *bot, Observation *observation)
{
    const Time now = bot->sim.now;
    bot->known_scene.tiles = observation->tiles;
    bot->known_map.marks = observation->marks;
    if (now < bot->opened_at + USE_SHOWS && now >= bot->opened_at + DOOR_TIME / 2) {
        observation->marks[scene_index(&bot->known_scene, bot->opened)] |= MARK_OPEN;
        observation->map_digest = 0;
    }
    if (now >= bot->next_choice)
        bot->weapon = observation->weapon;
    enemy_memory_update(&bot->enemies, observation, &bot->known_map, now);
    threats_update(&bot->threats, observation, &bot->enemies, &bot->known_map, now);
    if (bot->tactics.is_careful)
        threats_add_crowding(&bot->threats, now);
    sim_player_check_walk(&bot->sim, observation->auto_walks);
    bot->poses = reckon(&bot->sim, &bot->known_map, &bot->enemies, observation->pose);
}

static bool has_in_reach(const CombatBot *bot, Point tile)
{
    const Pose pose = bot->poses.next;
    Ray ray = ray_start(pose.position, angle_direction(pose.heading));
    for (ray_step(&ray); ray_distance(&ray) <= USE_REACH; ray_step(&ray)) {
        if (point_equals(ray.tile, tile))
            return true;
        if (world_blocks(&bot->known_map, ray.tile))
            break;
    }
    return false;
}

/* Whether it has read the price of the ware on a tile, and will pay. One look settles that. */
static bool buys(CombatBot *bot, const Observation *observation, Point tile)
{
    if (observation->ware.status == WARE_ABSENT || !point_equals(observation->ware.tile, tile) ||
        abs(angle_between(observation->pose.heading, bot->poses.rest.heading)) > ON_COURSE)
        return false;
    const bool pays = errand_would_pay(observation);
    navigator_drop_errand(&bot->navigator, &bot->known_scene, pays ? bot->sim.now + SECOND : NEVER);
    return pays;
}

static void use(CombatBot *bot, const Observation *observation, Waypoint waypoint)
{
    const Time now = bot->sim.now;
    const TileType *type = scene_type_at(&bot->known_scene, waypoint.tile);
    const bool is_for_sale =
        waypoint.has_arrived && (tile_type_is_ware(type) || type->price.amount > 0);
    if (!waypoint.uses || now < bot->next_use ||
        !(is_for_sale ? buys(bot, observation, waypoint.tile) : has_in_reach(bot, waypoint.tile)))
        return;
    sim_player_tap(&bot->sim, ACTION_USE);
    bot->next_use = now + USE_SHOWS;
    if (world_kind(&bot->known_map, waypoint.tile) == TILE_DOOR) {
        bot->opened = waypoint.tile;
        bot->opened_at = now;
    }
}

/* Whether walking on would take it on to floor that hurts, or off a ledge, away from its path. */
static bool would_stray(const CombatBot *bot, Point waypoint)
{
    const Pose pose = bot->poses.next;
    const Vec ahead = angle_direction(pose.heading);
    const Point tile =
        vec_tile((Vec){pose.position.x + ahead.x * 3 / 5, pose.position.y + ahead.y * 3 / 5});
    const Scene *scene = &bot->known_scene;
    if (point_equals(tile, waypoint) || point_equals(tile, vec_tile(pose.position)) ||
        world_blocks(&bot->known_map, tile))
        return false;
    const TileType *type = scene_type_at(scene, tile);
    return type->damage > 0 || type->kind == TILE_EXIT ||
           (!scene_allows_step(scene, tile, vec_tile(pose.position)) &&
            !scene_allows_step(scene, tile, waypoint));
}

static void travel(CombatBot *bot, const Observation *observation)
{
    const Pose pose = bot->poses.next;
    const Waypoint waypoint = navigator_next_waypoint(
        &bot->navigator,
        (Situation){&bot->known_map, observation, &bot->enemies, NULL, pose, bot->sim.now});
    const Vec place = point_center(waypoint.tile);
    const Angle off = bot_turn_to(bot, pose.position, place);
    /* At full speed it would circle round a waypoint that is close and to one side. */
    const bool must_turn_first =
        abs(off) > WALKS_WITHIN && vec_is_within(pose.position, place, 3 * FIXED_ONE / 2);
    const bool is_off_course =
        abs(angle_between(pose.heading, angle_of(vec_between(pose.position, place)))) > ON_COURSE;
    sim_player_steer(&bot->sim, off / (double)ANGLE_DEGREE);
    sim_player_walk(&bot->sim, !waypoint.has_arrived && !must_turn_first &&
                                   !(is_off_course && would_stray(bot, waypoint.tile)));
    use(bot, observation, waypoint);
}

static void decide(CombatBot *bot, Observation *observation)
{
    take_in(bot, observation);
    if (combat_hud_is_dead(&observation->combat)) {
        enemy_memory_reset(&bot->enemies);
        return;
    }
    if (bot_avert_eyes(bot, observation)) {
        sim_player_walk(&bot->sim, false);
        bot_dodge(bot, observation);
        return;
    }
    Enemy *enemy = bot_choose_target(bot);
    if (bot->tactics.stops_within == BOT_FAR && (!enemy || bot_can_look_away(bot, enemy)))
        bot_look_round(bot, observation);
    const bool is_looking = bot->sim.now < bot->next_look;
    if (enemy || is_looking)
        sim_player_walk(&bot->sim, false);
    else
        travel(bot, observation);
    const bool is_threatened =
        (enemy || is_looking || threats_are_pending(&bot->threats)) && bot_dodge(bot, observation);
    if (enemy && !(is_looking && bot_can_look_away(bot, enemy)))
        bot_fight(bot, observation, enemy, is_threatened);
    bot_fire_at_will(bot);
}

CombatBot *combat_bot_create(const Match *match, CombatBotKind kind, uint64_t seed, int way)
{
    const Scene *scene = match->map->scene;
    CombatBot *bot = calloc(1, sizeof *bot);
    must(bot && tile_set_init(&bot->remembered, scene), "a bot");
    bot->tactics = TACTICS[kind];
    bot->sim = sim_player_create(STYLE, seed);
    bot->opened_at = -USE_SHOWS;
    bot->is_in_descent = match->game.rules.has_inventory;
    bot->known_scene = *scene;
    bot->known_map.scene = &bot->known_scene;
    navigator_init(&bot->navigator, scene, (Interests){bot->tactics.is_careful, way, .seed = seed});
    if (bot->tactics.knows_map)
        enemy_memory_add_key_holders(&bot->enemies, &match->game);
    return bot;
}

void combat_bot_destroy(CombatBot *bot)
{
    for (int i = 0; i < DELAYED_DECISIONS; i++)
        observation_free(&bot->observations[i]);
    navigator_free(&bot->navigator);
    tile_set_free(&bot->remembered);
    free(bot);
}

/* NULL if it knows them all. */
static const TileSet *known_tiles(CombatBot *bot, const Game *game)
{
    const TileSet *seen = &game->teams[0].seen;
    if (bot->tactics.knows_map)
        return NULL;
    if (!scene_has_rule(game->world.scene, MAP_RULE_BLIND))
        return seen;
    for (Point tile = seen->low; tile.y <= seen->high.y; tile.y++)
        for (tile.x = seen->low.x; tile.x <= seen->high.x; tile.x++)
            if (tile_set_has(seen, tile))
                tile_set_add(&bot->remembered, tile);
    return &bot->remembered;
}

void combat_bot_tick(CombatBot *bot, Match *match)
{
    SimPlayer *sim = &bot->sim;
    sim_player_tick(sim, match);
    if (sim->tick % DECISION_TICKS == 0) {
        Observation *oldest = &bot->observations[sim->tick / DECISION_TICKS % DELAYED_DECISIONS];
        if (oldest->tiles)
            decide(bot, oldest);
        observation_take(oldest, match, known_tiles(bot, &match->game));
    }
    sim->tick++;
}

bool combat_bot_play(Match *match, CombatBotKind kind, uint64_t seed)
{
    const Player *player = match_solo_player(match);
    CombatBot *bot = combat_bot_create(match, kind, seed, 0);
    while (bot->sim.tick < TIME_LIMIT_TICKS && player->stats.deaths < MAX_DEATHS &&
           !player->finished)
        combat_bot_tick(bot, match);
    combat_bot_destroy(bot);
    return player->finished && !game_is_dead(&match->game, SOLO_PLAYER);
}

static bool is_cleared(const Game *game)
{
    for (int i = 0; i < game->awake_count; i++)
        if (game->things.pool[game->awake[i]].creature.state != AI_DYING)
            return false;
    return game->players[SOLO_PLAYER].stats.creatures >= game->creature_count;
}

bool combat_bot_clear(Match *match, WeaponKind weapon, uint64_t seed, int64_t most_ticks)
{
    const Player *player = match_solo_player(match);
    CombatBot *bot = combat_bot_create(match, COMBAT_BOT_EXPERT, seed, 0);
    bot->tactics.stops_within = BOT_FAR;
    bot->favourite = &weapon;
    while (bot->sim.tick < most_ticks && player->stats.deaths < MAX_DEATHS && !player->finished &&
           !is_cleared(&match->game))
        combat_bot_tick(bot, match);
    combat_bot_destroy(bot);
    return is_cleared(&match->game);
}
