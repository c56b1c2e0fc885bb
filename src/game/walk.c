/* A player's movement, and the tiles that it triggers. */
#include "config.h"

#include "game/walk.h"

#include "cub3d/base/numbers.h"
#include "game/item.h"
#include "game/trap.h"

enum {
    TILES_PER_SECOND = 5,
    DASH_SPEED = 150, /* in tenths of a tile a second */
};

static Vec step_for(Command command, Angle heading)
{
    const Vec ahead = angle_direction(heading);
    const Vec push = {ahead.x * command.forward - ahead.y * command.strafe,
                      ahead.y * command.forward + ahead.x * command.strafe};
    /* Walking and strafing at once is as fast as the faster of the two, not their sum. */
    const Fixed length = vec_length(push);
    const int percent = max_int(max_int(command.forward, -command.forward),
                                max_int(command.strafe, -command.strafe));
    const Fixed speed = FIXED_ONE * TILES_PER_SECOND * percent / COMMAND_FULL;
    return (Vec){push.x * speed / (length * TICKS_PER_SECOND),
                 push.y * speed / (length * TICKS_PER_SECOND)};
}

/* The creature that a move would push against, or NULL. */
static const Thing *find_blocker(const Game *game, Vec from, Vec to)
{
    ThingId near[MAX_ADJACENT_CREATURES];
    const int count = game->has_creatures
                          ? things_near(&game->things, vec_tile(to), 1, THING_CREATURE, near,
                                        MAX_ADJACENT_CREATURES)
                          : 0;
    for (int i = 0; i < count; i++) {
        const Thing *other = &game->things.pool[near[i]];
        const Vec before = vec_between(from, other->pose.position);
        const Vec after = vec_between(to, other->pose.position);
        if (other->creature.state != AI_DYING && are_level(game, to, other->pose.position) &&
            vec_dot(after, after) <
                min_int64(CONTACT_DISTANCE * CONTACT_DISTANCE, vec_dot(before, before)))
            return other;
    }
    return NULL;
}

/* Where a step ends, sliding along walls and round creatures. */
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

/* A checkpoint is reached from any of the tiles around it. The first visit restores health. */
static void reach_checkpoints(Game *game, int player, Point tile)
{
    Player *self = &game->players[player];
    for (Point near = {0, tile.y - 1}; near.y <= tile.y + 1; near.y++) {
        for (near.x = tile.x - 1; near.x <= tile.x + 1; near.x++) {
            if (world_kind(&game->world, near) != TILE_CHECKPOINT ||
                !are_level(game, point_center(tile), point_center(near)) ||
                point_equals(near, vec_tile(self->spawn_point.position)) ||
                (world_blocks(&game->world, (Point){near.x, tile.y}) &&
                 world_blocks(&game->world, (Point){tile.x, near.y})))
                continue;
            self->spawn_point = (Pose){point_center(near), body_of(game, player)->pose.heading};
            if (!world_has_mark(&game->world, near, MARK_SPENT))
                self->health = self->max_health;
            world_set_mark(&game->world, near, MARK_SPENT);
            emit_at(game, GAME_CHECKPOINT_REACHED, player, near);
        }
    }
}

void walk_follow_ground(Game *game, int player, bool has_walked)
{
    Thing *body = body_of(game, player);
    if (game->players[player].finished)
        return;
    /* A player who stops at the very edge of a drop still lands clear of it. */
    if (!has_walked && !thing_is_settled(body, game->world.scene))
        things_place(&game->things, game->players[player].body,
                     slide(game, body->pose.position, (Vec){0, 0}));
    thing_follow_ground(body, game->world.scene);
}

/* A dash goes the way that the player walks, or else ahead, and cannot be steered. */
static void run_dash_timers(Game *game, int player, Command command)
{
    Player *self = &game->players[player];
    const Thing *body = game_body(game, player);
    self->dash_ticks -= self->dash_ticks > 0;
    self->dash_cooldown -= self->dash_cooldown > 0;
    if (!command.dash || self->dash_cooldown > 0)
        return;
    self->dash_ticks = DASH_TICKS;
    self->dash_cooldown = DASH_COOLDOWN_TICKS;
    self->dash_heading =
        angle_wrap(body->pose.heading + angle_of((Vec){command.forward, command.strafe}));
    emit_at(game, GAME_DASHED, player, tile_of(body));
}

bool walk_player(Game *game, int player, Command command)
{
    Player *self = &game->players[player];
    const Thing *body = game_body(game, player);
    run_dash_timers(game, player, command);
    if (self->dash_ticks == 0 && !command_walks(command))
        return false;
    const Vec step = self->dash_ticks > 0 ? step_along(self->dash_heading, DASH_SPEED)
                                          : step_for(command, body->pose.heading);
    /* A dash goes through creatures, so that none can trap a player in a corner. */
    things_place(&game->things, self->body,
                 self->dash_ticks > 0 ? thing_slide(&game->world, body->pose.position, step)
                                      : slide(game, body->pose.position, step));
    self->walked_at = game->ticks;

    const Point tile = tile_of(body);
    if (game->has_creatures || game->map_needs_combat)
        reach_checkpoints(game, player, tile);
    item_pick_up(game, player, tile);
    trap_spring(game, player, tile);
    if (world_kind(&game->world, tile) == TILE_EXIT &&
        (!game->rules.exit_needs_key || self->stats.keys > 0)) {
        self->way = scene_type_at(game->world.scene, tile)->way;
        game_leave(game, player);
        emit_at(game, GAME_EXIT_REACHED, player, tile);
    }
    return true;
}
