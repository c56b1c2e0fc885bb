/* A player's step, and what it leads on to. */
#include "config.h"

#include "game/tick.h"

#include "cub3d/base/numbers.h"

enum {
    TILES_PER_SECOND = 5,
    MAX_NEIGHBOURS = 9, /* creatures, of which a tile holds one */
};

static Vec step_for(Command command, Angle heading)
{
    const Vec ahead = angle_direction(heading);
    const Vec push = {ahead.x * command.forward - ahead.y * command.strafe,
                      ahead.y * command.forward + ahead.x * command.strafe};
    /* Walking and strafing at once is as fast as the faster of the two, not their sum. */
    const Fixed length = integer_sqrt(push.x * push.x + push.y * push.y);
    const int percent = max_int(max_int(command.forward, -command.forward),
                                max_int(command.strafe, -command.strafe));
    const Fixed speed = FIXED_ONE * TILES_PER_SECOND * percent / COMMAND_FULL;
    return (Vec){push.x * speed / (length * TICKS_PER_SECOND),
                 push.y * speed / (length * TICKS_PER_SECOND)};
}

/* The creature that a move would press into, or NULL. */
static const Thing *find_blocker(const Game *game, Vec from, Vec to)
{
    ThingId near[MAX_NEIGHBOURS];
    const int count = game->has_creatures ? things_near(&game->things, vec_tile(to), 1,
                                                        THING_CREATURE, near, MAX_NEIGHBOURS)
                                          : 0;
    for (int i = 0; i < count; i++) {
        const Thing *other = &game->things.pool[near[i]];
        const Vec before = vec_between(from, other->pose.position);
        const Vec after = vec_between(to, other->pose.position);
        if (other->creature.state != AI_DYING &&
            vec_dot(after, after) < min_int64(TOUCH * TOUCH, vec_dot(before, before)))
            return other;
    }
    return NULL;
}

/* Along walls, and round creatures. */
static Vec slide(const Game *game, Vec from, Vec step)
{
    const Vec to = thing_slide(&game->world, from, step);
    const Thing *blocker = find_blocker(game, from, to);
    if (!blocker)
        return to;
    const Vec toward = vec_between(from, blocker->pose.position);
    const int64_t into = vec_dot(step, toward);
    const int64_t square = vec_dot(toward, toward);
    const Vec round =
        thing_slide(&game->world, from,
                    (Vec){step.x - toward.x * into / square, step.y - toward.y * into / square});
    return find_blocker(game, from, round) ? from : round;
}

/* Passing beside one is enough. */
static void reach_checkpoints(Game *game, int player, Point tile)
{
    Player *walker = &game->players[player];
    for (Point near = {0, tile.y - 1}; near.y <= tile.y + 1; near.y++) {
        for (near.x = tile.x - 1; near.x <= tile.x + 1; near.x++) {
            if (world_kind(&game->world, near) != TILE_CHECKPOINT ||
                point_equals(near, vec_tile(walker->spawn_point.position)) ||
                (world_blocks(&game->world, (Point){near.x, tile.y}) &&
                 world_blocks(&game->world, (Point){tile.x, near.y})))
                continue;
            walker->spawn_point = (Pose){point_center(near), body_of(game, player)->pose.heading};
            if (!world_has_mark(&game->world, near, MARK_SPENT))
                walker->health = difficulty_def(game->rules.difficulty)->health;
            world_set_mark(&game->world, near, MARK_SPENT);
            game_report(game, GAME_CHECKPOINT_REACHED, player, near);
        }
    }
}

void item_give(Game *game, int player, ItemKind kind, Point tile)
{
    const ItemDef *item = item_def(kind);
    Stats *stats = &game->players[player].stats;
    int *total = item->effect == GIVE_KEYS ? &stats->keys : &stats->treasure;
    *total += item->amount;
    if (item->effect == GIVE_KEYS)
        team_of(game, player)->keys += item->amount;
    game_emit(game, (GameEvent){GAME_ITEM_TAKEN, player, tile, .item = kind, .total = *total});
}

void walk_player(Game *game, int player, Command command)
{
    Player *walker = &game->players[player];
    Thing *body = body_of(game, player);
    things_place(&game->things, walker->body,
                 slide(game, body->pose.position, step_for(command, body->pose.heading)));

    const Point tile = vec_tile(body->pose.position);
    const TileKind kind = world_kind(&game->world, tile);
    if (game->has_creatures)
        reach_checkpoints(game, player, tile);
    const bool stays = kind == TILE_KEY && game->rules.keys_stay;
    if ((kind == TILE_KEY || kind == TILE_TREASURE) && !(stays && walker->stats.keys > 0)) {
        if (!stays)
            world_set_mark(&game->world, tile, MARK_SPENT);
        item_give(game, player, tile_type_item(scene_type_at(game->world.scene, tile)), tile);
    } else if (kind == TILE_EXIT && !(game->rules.exit_needs_key && walker->stats.keys == 0)) {
        game_leave(game, player);
        game_report(game, GAME_EXIT_REACHED, player, tile);
    }
}
