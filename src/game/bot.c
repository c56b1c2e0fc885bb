/* A computer player for games in which shots hit players. */
#include "config.h"

#include "cub3d/game/bot.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/assist.h"
#include "cub3d/world/ray.h"
#include "game/common.h"

enum {
    THINK_TICKS = TICKS_PER_SECOND / 8,
    REACTION = 5,        /* decisions from seeing a rival to firing */
    GOAL_DECISIONS = 40, /* before it gives up on a goal */
    SIGHT = 11,          /* in tiles */
    VIEW = 55 * ANGLE_DEGREE,
    AIM_ERROR = 12 * ANGLE_DEGREE,
    SPEED = 70,       /* percent */
    PICKUP_REACH = 9, /* in tiles, along either axis */
};

/* The nearest rival. With `must_see` the rival must be in view, which is all round after a hit. */
static int find_rival(const Game *game, int player, bool must_see)
{
    const Thing *body = game_body(game, player);
    int rival = NO_PLAYER;
    int64_t nearest = must_see ? SIGHT * FIXED_ONE * SIGHT * FIXED_ONE : INT64_MAX;
    for (int other = 0; other < game->player_count; other++) {
        const Thing *seen = game_body(game, other);
        const Vec away = vec_between(body->pose.position, seen->pose.position);
        if (other == player || !game_is_in_play(game, other) || vec_dot(away, away) >= nearest)
            continue;
        const bool is_faced = game->players[player].hurt > 0 ||
                              abs(angle_between(body->pose.heading, angle_of(away))) <= VIEW;
        if (!must_see ||
            (is_faced && ray_is_clear(&game->world, body->pose.position, seen->pose.position))) {
            nearest = vec_dot(away, away);
            rival = other;
        }
    }
    return rival;
}

/* The first weapon with fuel that suits the distance. A blast is never set off close by. */
static WeaponKind best_weapon(const Player *self, Fixed distance)
{
    static const WeaponKind liked[] = {WEAPON_BELLOWS, WEAPON_SLING, WEAPON_PRISM};
    for (int i = 0; i < COUNT_OF(liked); i++) {
        const ProjectileDef *shot = weapon_projectile(liked[i]);
        if (player_can_fire(self, liked[i]) && distance <= length_of(shot->range) &&
            distance > length_of(shot->blast.radius) * 3 / 2)
            return liked[i];
    }
    return WEAPON_LANTERN;
}

static void duel(Bot *bot, const Player *self, const Thing *body, const Thing *rival)
{
    const Fixed distance = vec_distance(body->pose.position, rival->pose.position);
    const bool closes_in = player_can_fire(self, WEAPON_BELLOWS);
    const bool is_near = vec_is_within(body->pose.position, rival->pose.position, 3 * FIXED_ONE);
    const int sidestep = random_below(&bot->random, 6) == 0
                             ? random_between(&bot->random, -1, 1) * SPEED / 2
                             : bot->command.strafe;
    bot->aim =
        angle_wrap(bearing(body, rival) + random_between(&bot->random, -AIM_ERROR, AIM_ERROR));
    bot->command = (Command){.forward = is_near     ? 0
                                        : closes_in ? SPEED
                                                    : SPEED / 3,
                             .strafe = sidestep,
                             .fire = bot->noticed > REACTION && random_below(&bot->random, 3) == 0,
                             .dash = self->has_dash && self->hurt > 0 && sidestep != 0,
                             .weapon = (int)best_weapon(self, distance) + 1};
}

/* Finds the nearest pick-up that the player has a use for, with any new weapon before the rest. */
static bool find_pickup(const Game *game, int player, Point *found)
{
    const Point here = tile_of(game_body(game, player));
    int least = INT32_MAX;
    for (Point at = {0, here.y - PICKUP_REACH}; at.y <= here.y + PICKUP_REACH; at.y++) {
        for (at.x = here.x - PICKUP_REACH; at.x <= here.x + PICKUP_REACH; at.x++) {
            const ItemKind kind = world_item(&game->world, at);
            if (!item_is_pickup(kind) || !game_wants_item(game, player, kind))
                continue;
            const bool is_new = !player_owns(&game->players[player], item_def(kind)->weapon);
            const int cost = abs(at.x - here.x) + abs(at.y - here.y) - is_new * 2 * PICKUP_REACH;
            if (cost < least) {
                least = cost;
                *found = at;
            }
        }
    }
    return least < INT32_MAX;
}

/* Heads for a rival, as far as a flow field reaches, or one time in four for a random tile. */
static void pick_goal(Bot *bot, const Game *game, int player)
{
    const Point here = tile_of(game_body(game, player));
    const int rival =
        random_below(&bot->random, 4) == 0 ? NO_PLAYER : find_rival(game, player, false);
    Point goal = rival == NO_PLAYER ? here : tile_of(game_body(game, rival));
    const int scatter = rival == NO_PLAYER ? FLOW_FIELD_RADIUS / 2 : 1;
    goal.x = clamp_int(goal.x - here.x, 2 - FLOW_FIELD_RADIUS, FLOW_FIELD_RADIUS - 2) + here.x +
             random_between(&bot->random, -scatter, scatter);
    goal.y = clamp_int(goal.y - here.y, 2 - FLOW_FIELD_RADIUS, FLOW_FIELD_RADIUS - 2) + here.y +
             random_between(&bot->random, -scatter, scatter);
    bot->goal = goal;
    bot->goal_timer = world_blocks(&game->world, goal) ? 0 : GOAL_DECISIONS;
}

static void wander(Bot *bot, const Game *game, int player)
{
    const Thing *body = game_body(game, player);
    /* It does not always go for a pick-up, so that one out of its reach cannot hold it. */
    if (bot->goal_timer-- <= 0) {
        if (find_pickup(game, player, &bot->goal) && random_below(&bot->random, 5) > 0)
            bot->goal_timer = GOAL_DECISIONS;
        else
            pick_goal(bot, game, player);
    }
    flow_field_update(&bot->flow_field, &game->world, bot->goal);
    const Point here = tile_of(body);
    Point next = here;
    for (int i = 0; i < SIDE_STEP_COUNT; i++) {
        /* Straight ahead is tried first, so that the bot does not zigzag. */
        const int side = (angle_sector(body->pose.heading, SIDE_STEP_COUNT) + i) % SIDE_STEP_COUNT;
        const Point tile = point_sum(here, side_step(side));
        if (flow_field_distance(&bot->flow_field, tile) <
                flow_field_distance(&bot->flow_field, next) &&
            scene_allows_step(game->world.scene, here, tile))
            next = tile;
    }
    bot->goal_timer = point_equals(next, here) ? 0 : bot->goal_timer;
    bot->aim = point_equals(next, here) ? body->pose.heading
                                        : angle_toward(body->pose.position, point_center(next));
    const bool is_faced = abs(angle_between(body->pose.heading, bot->aim)) < ANGLE_QUARTER / 2;
    bot->command = (Command){.forward = is_faced ? SPEED : SPEED / 4,
                             .use = game_use_in_reach(game, player) == USE_OPEN};
}

/* A bot with only the lantern runs on for a weapon, until it is hit. */
static bool is_fetching_weapon(const Bot *bot, const Game *game, int player)
{
    const Player *self = &game->players[player];
    return player_has_only_lantern(self) && self->hurt == 0 && bot->goal_timer > 0 &&
           item_def(world_item(&game->world, bot->goal))->effect == GIVE_WEAPON;
}

void bot_init(Bot *bot, uint64_t seed)
{
    *bot = (Bot){.random = {seed}};
}

Command bot_command(Bot *bot, const Game *game, int player)
{
    const Thing *body = game_body(game, player);
    bot->command.use = false;
    if (!game_is_in_play(game, player))
        bot->goal_timer = 0;
    /* The clock starts with the first command, which this bot may have to give. */
    const bool thinks = game->ticks == 0 || (game->ticks + player) % THINK_TICKS == 0;
    if (thinks && game_is_in_play(game, player)) {
        const int rival = find_rival(game, player, true);
        bot->noticed = rival == NO_PLAYER ? 0 : bot->noticed + 1;
        if (rival == NO_PLAYER || is_fetching_weapon(bot, game, player))
            wander(bot, game, player);
        else
            duel(bot, &game->players[player], body, game_body(game, rival));
    }
    Command command = bot->command;
    command.turn = clamp_int(angle_between(body->pose.heading, bot->aim), -COMMAND_KEY_TURN * 3 / 2,
                             COMMAND_KEY_TURN * 3 / 2);
    return assist_slide(&game->world, body->pose, command);
}
