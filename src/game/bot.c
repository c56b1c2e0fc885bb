/* A player of lantern tag that gives commands as a person would. */
#include "config.h"

#include "cub3d/game/bot.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/assist.h"
#include "cub3d/world/ray.h"
#include "game/tick.h"

enum {
    TICKS_PER_THOUGHT = TICKS_PER_SECOND / 8,
    REACTION = 5, /* in thoughts, here and below */
    PATIENCE = 40,
    SIGHT = 11,
    VIEW = 55 * ANGLE_DEGREE,
    UNSTEADINESS = 12 * ANGLE_DEGREE,
    PACE = 70, /* percent */
};

/* The nearest rival; with `must_see`, only one in view, or all round just after a blow. */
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

static void duel(Bot *bot, const Thing *body, const Thing *rival)
{
    const bool is_near = vec_is_within(body->pose.position, rival->pose.position, 3 * FIXED_ONE);
    const int sidestep = random_below(&bot->random, 6) == 0
                             ? random_between(&bot->random, -1, 1) * PACE / 2
                             : bot->command.strafe;
    bot->aim = angle_wrap(bearing(body, rival) +
                          random_between(&bot->random, -UNSTEADINESS, UNSTEADINESS));
    bot->command = (Command){.forward = is_near ? 0 : PACE / 3,
                             .strafe = sidestep,
                             .fire = bot->noticed > REACTION && random_below(&bot->random, 3) == 0};
}

/* A rival's tile, or as far toward it as a trail reaches; now and then just somewhere else. */
static void pick_goal(Bot *bot, const Game *game, int player)
{
    const Point here = vec_tile(game_body(game, player)->pose.position);
    const int rival =
        random_below(&bot->random, 4) == 0 ? NO_PLAYER : find_rival(game, player, false);
    Point goal = rival == NO_PLAYER ? here : vec_tile(game_body(game, rival)->pose.position);
    const int scatter = rival == NO_PLAYER ? FLOW_FIELD_RADIUS / 2 : 1;
    goal.x = clamp_int(goal.x - here.x, 2 - FLOW_FIELD_RADIUS, FLOW_FIELD_RADIUS - 2) + here.x +
             random_between(&bot->random, -scatter, scatter);
    goal.y = clamp_int(goal.y - here.y, 2 - FLOW_FIELD_RADIUS, FLOW_FIELD_RADIUS - 2) + here.y +
             random_between(&bot->random, -scatter, scatter);
    bot->goal = goal;
    bot->patience = world_blocks(&game->world, goal) ? 0 : PATIENCE;
}

static void wander(Bot *bot, const Game *game, int player)
{
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Thing *body = game_body(game, player);
    if (bot->patience-- <= 0)
        pick_goal(bot, game, player);
    flow_field_update(&bot->flow_field, &game->world, bot->goal);
    const Point here = vec_tile(body->pose.position);
    Point next = here;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        /* Straight on comes first, so that it does not zigzag. */
        const Point side =
            sides[(angle_sector(body->pose.heading, COUNT_OF(sides)) + i) % COUNT_OF(sides)];
        const Point tile = {here.x + side.x, here.y + side.y};
        if (flow_field_distance(&bot->flow_field, tile) <
            flow_field_distance(&bot->flow_field, next))
            next = tile;
    }
    bot->patience = point_equals(next, here) ? 0 : bot->patience;
    bot->aim = point_equals(next, here)
                   ? body->pose.heading
                   : angle_of(vec_between(body->pose.position, point_center(next)));
    const bool is_faced = abs(angle_between(body->pose.heading, bot->aim)) < ANGLE_QUARTER / 2;
    bot->command = (Command){.forward = is_faced ? PACE : PACE / 4,
                             .use = game_use_in_reach(game, player) == USE_OPEN};
}

void bot_init(Bot *bot, uint64_t seed)
{
    *bot = (Bot){.random = {seed}};
}

Command bot_command(Bot *bot, const Game *game, int player)
{
    const Thing *body = game_body(game, player);
    bot->command.use = false;
    /* Ticks count only from the first move, which may have to be this bot's. */
    const bool thinks = game->ticks == 0 || (game->ticks + player) % TICKS_PER_THOUGHT == 0;
    if (thinks && game_is_in_play(game, player)) {
        const int rival = find_rival(game, player, true);
        bot->noticed = rival == NO_PLAYER ? 0 : bot->noticed + 1;
        if (rival == NO_PLAYER)
            wander(bot, game, player);
        else
            duel(bot, body, game_body(game, rival));
    }
    Command command = bot->command;
    command.turn = clamp_int(angle_between(body->pose.heading, bot->aim), -COMMAND_KEY_TURN * 3 / 2,
                             COMMAND_KEY_TURN * 3 / 2);
    return assist_slide(&game->world, body->pose, command);
}
