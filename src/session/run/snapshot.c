/* What one player can see of a run. */
#include "config.h"

#include "cub3d/session/snapshot.h"

#include <stddef.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"

#define MOST_TICKS (INT64_C(1) << 40) /* three centuries */

/* As much of the map as fits a square of that side, with the viewer near its middle. */
static Rect around_viewer(const Snapshot *snapshot, const Scene *scene, int side)
{
    const Point middle = vec_tile(snapshot->players[snapshot->viewer].body.pose.position);
    const Size size = {min_int(side, scene->width), min_int(side, scene->height)};
    return (Rect){clamp_int(middle.x - side / 2, 0, scene->width - size.cols),
                  clamp_int(middle.y - side / 2, 0, scene->height - size.rows), size.cols,
                  size.rows};
}

static void take_things(Snapshot *snapshot, const Things *things, ThingId first)
{
    for (ThingId id = first; id; id = things->pool[id].next)
        if (things->pool[id].kind != THING_PLAYER && snapshot->thing_count < SNAPSHOT_MAX_THINGS)
            snapshot->things[snapshot->thing_count++] = things->pool[id];
}

static void take_surroundings(Snapshot *snapshot, const Game *game)
{
    const Rect area = around_viewer(snapshot, game->world.scene, SNAPSHOT_SIDE);
    for (int y = 0; y < area.rows; y++) {
        for (int x = 0; x < area.cols; x++) {
            const size_t index = scene_index(game->world.scene, (Point){area.x + x, area.y + y});
            snapshot->marks[y][x] = game->world.marks[index];
            take_things(snapshot, &game->things, game->things.firsts[index]);
        }
    }
}

static void take_seen(Snapshot *snapshot, const TileSet *seen)
{
    const Rect area = around_viewer(snapshot, seen->scene, SNAPSHOT_SEEN_SIDE);
    for (int y = 0; y < area.rows && seen->count > 0; y++)
        for (int x = 0; x < area.cols; x++)
            if (tile_set_has(seen, (Point){area.x + x, area.y + y}))
                snapshot->seen[y][x / 64] |= UINT64_C(1) << x % 64;
}

void snapshot_take(Snapshot *snapshot, const Run *run, int viewer)
{
    const Game *game = &run->game;
    memset(snapshot, 0, offsetof(Snapshot, things));
    snapshot->viewer = viewer;
    snapshot->player_count = game->player_count;
    snapshot->ticks = game->ticks;
    snapshot->lively_ticks = run->lively_ticks;
    snapshot->roster = run->roster;
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const int keys = game_team(game, i)->keys;
        snapshot->players[i] =
            (PlayerState){*game_body(game, i), player->stats,  player->ticks, keys,
                          player->health,      player->reload, player->hurt,  player->hurt_from,
                          player->finished};
    }
    memcpy(snapshot->sliding, game->world.sliding, sizeof snapshot->sliding);
    snapshot->sliding_count = game->world.sliding_count;
    take_surroundings(snapshot, game);
    take_seen(snapshot, &game_team(game, viewer)->seen);
}

size_t snapshot_size(const Snapshot *snapshot)
{
    return offsetof(Snapshot, things) + (size_t)snapshot->thing_count * sizeof(Thing);
}

static bool is_below(int64_t value, int64_t limit)
{
    return value >= 0 && value < limit;
}

static bool pose_fits(Pose pose, const Scene *scene)
{
    return is_below(pose.heading, ANGLE_FULL) &&
           is_below(pose.position.x, (int64_t)scene->width * FIXED_ONE) &&
           is_below(pose.position.y, (int64_t)scene->height * FIXED_ONE);
}

static bool creature_is_sound(const Creature *creature)
{
    return is_below((int)creature->kind, CREATURE_KIND_COUNT) &&
           is_below(creature->health, creature_def(creature->kind)->health + 1) &&
           (creature->state != AI_DYING || is_below(creature->timer, DYING_TICKS + 1));
}

static bool thing_fits(const Thing *thing, const Scene *scene)
{
    if (!pose_fits(thing->pose, scene) || !pose_fits(thing->previous, scene))
        return false;
    if (thing->kind == THING_PROJECTILE)
        return (unsigned)thing->projectile.kind < PROJECTILE_KIND_COUNT &&
               bool_is_valid(&thing->projectile.has_burst);
    return thing->kind == THING_CREATURE ? creature_is_sound(&thing->creature)
                                         : thing->kind == THING_PLAYER;
}

static bool player_fits(const PlayerState *player, const Seat *seat, const Scene *scene)
{
    return player->body.kind == THING_PLAYER && thing_fits(&player->body, scene) &&
           bool_is_valid(&player->finished) && is_below(player->hurt_from, ANGLE_FULL) &&
           is_below(player->ticks, MOST_TICKS) && is_below(seat->arrived, MOST_TICKS) &&
           memchr(seat->name, 0, sizeof seat->name);
}

/* It may come from another visitor's process, so nothing that is drawn from it is taken on trust.
 */
static bool is_sound(const Snapshot *snapshot, const Scene *scene)
{
    const Roster *roster = &snapshot->roster;
    bool is_sound = is_below(snapshot->player_count, GAME_MAX_PLAYERS + 1) &&
                    is_below(snapshot->viewer, snapshot->player_count) &&
                    is_below(snapshot->thing_count, SNAPSHOT_MAX_THINGS + 1) &&
                    is_below(snapshot->sliding_count, WORLD_MAX_SLIDING + 1) &&
                    is_below(snapshot->ticks, MOST_TICKS) &&
                    is_below(snapshot->lively_ticks, MOST_TICKS) &&
                    bool_is_valid(&roster->is_shared);
    for (int i = 0; is_sound && i < snapshot->player_count; i++)
        is_sound = player_fits(&snapshot->players[i], &roster->seats[i], scene);
    for (int i = 0; is_sound && i < ROSTER_FEED; i++)
        is_sound = memchr(roster->feed[i].label.text, 0, sizeof roster->feed[i].label.text);
    for (int i = 0; is_sound && i < snapshot->sliding_count; i++)
        is_sound = is_below(snapshot->sliding[i].progress, DOOR_TICKS + 1);
    for (int i = 0; is_sound && i < snapshot->thing_count; i++)
        is_sound =
            snapshot->things[i].kind != THING_PLAYER && thing_fits(&snapshot->things[i], scene);
    return is_sound;
}

/* The viewer and the first player change places. */
static int renumber(const Snapshot *snapshot, int player)
{
    return player == snapshot->viewer ? RUN_PLAYER
           : player == RUN_PLAYER     ? snapshot->viewer
                                      : player;
}

static ThingId put(Game *game, const Thing *thing)
{
    const ThingId id = things_add(&game->things, thing->kind, thing->pose);
    Thing *copy = &game->things.pool[id];
    const ThingId next = copy->next;
    *copy = *thing;
    copy->state = THING_PRESENT;
    copy->next = next;
    return id;
}

static void restore_player(Run *run, int index, const PlayerState *state)
{
    Player *player = &run->game.players[index];
    player->body = put(&run->game, &state->body);
    run->game.things.pool[player->body].player = index;
    player->stats = state->stats;
    player->ticks = state->ticks;
    run->game.teams[index].keys = state->keys;
    player->health = state->health;
    player->reload = state->reload;
    player->hurt = state->hurt;
    player->hurt_from = state->hurt_from;
    player->finished = state->finished;
    if (state->finished)
        things_withdraw(&run->game.things, player->body);
}

static void restore_things(const Snapshot *snapshot, Game *game)
{
    game->awake_count = game->projectile_count = 0;
    for (const Thing *thing = snapshot->things; thing < snapshot->things + snapshot->thing_count;
         thing++) {
        const ThingId id = put(game, thing);
        if (thing->kind != THING_CREATURE) {
            game->projectiles[game->projectile_count++] = id;
        } else if (thing->creature.state != AI_ASLEEP) {
            game->things.pool[id].creature.target = renumber(snapshot, thing->creature.target);
            game->awake[game->awake_count++] = id;
        }
    }
}

static void restore_marks(const Snapshot *snapshot, World *world)
{
    const Rect area = around_viewer(snapshot, world->scene, SNAPSHOT_SIDE);
    for (int y = 0; y < area.rows; y++)
        for (int x = 0; x < area.cols; x++)
            world_put_marks(world, (Point){area.x + x, area.y + y}, snapshot->marks[y][x]);
}

static void restore_seen(const Snapshot *snapshot, TileSet *seen)
{
    const Rect area = around_viewer(snapshot, seen->scene, SNAPSHOT_SEEN_SIDE);
    for (int y = 0; y < area.rows && seen->scene->has_exit; y++)
        for (int x = 0; x < area.cols; x++)
            if (snapshot->seen[y][x / 64] >> x % 64 & 1)
                tile_set_add(seen, (Point){area.x + x, area.y + y});
}

_Static_assert((int)SNAPSHOT_MAX_THINGS <= (int)GAME_MAX_AWAKE &&
                   (int)SNAPSHOT_MAX_THINGS <= (int)GAME_MAX_PROJECTILES,
               "either list has room for all");

bool snapshot_restore(const Snapshot *snapshot, Run *run)
{
    Game *game = &run->game;
    if (!is_sound(snapshot, run->scene))
        return false;
    while (game->player_count < snapshot->player_count)
        if (!game_join(game, run->scene->start))
            return false;
    for (; game->player_count > snapshot->player_count; game->player_count--)
        tile_set_free(&game->teams[game->player_count - 1].seen);
    things_clear(&game->things);
    run->roster = snapshot->roster;
    for (int i = 0; i < game->player_count; i++) {
        restore_player(run, i, &snapshot->players[renumber(snapshot, i)]);
        run->roster.seats[i] = snapshot->roster.seats[renumber(snapshot, i)];
    }
    restore_things(snapshot, game);
    restore_marks(snapshot, &game->world);
    restore_seen(snapshot, &game->teams[RUN_PLAYER].seen);
    memcpy(game->world.sliding, snapshot->sliding, sizeof snapshot->sliding);
    game->world.sliding_count = snapshot->sliding_count;
    game->ticks = run->walked_ticks = snapshot->ticks;
    run->lively_ticks = snapshot->lively_ticks;
    return true;
}
