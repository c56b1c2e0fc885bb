/* Creatures that come from others. They are always awake, which bounds their number. */
#include "config.h"

#include "game/ai_brood.h"

#include "cub3d/base/numbers.h"
#include "game/ai_move.h"
#include "game/ai_wake.h"
#include "game/creature.h"

/* In eighths of a turn from the parent's heading: first its sides, where a player sees them. */
static const int PLACES[] = {2, -2, 1, -1, 0, 3, -3, 4};

int ai_brood_count(const Game *game, ThingId summoner)
{
    int count = 0;
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        count += is_living_creature(thing) && thing->creature.summoner == summoner;
    }
    return count;
}

static bool has_player_near(const Game *game, Point tile)
{
    for (int player = 0; player < game->player_count; player++)
        if (game_is_in_play(game, player) && vec_is_within(game_body(game, player)->pose.position,
                                                           point_center(tile), CONTACT_DISTANCE))
            return true;
    return false;
}

/* False if the tile is too close to a player, or too many are awake. */
static bool spawn(Game *game, const Thing *parent, CreatureKind kind, Point tile, ThingId summoner)
{
    if (game->awake_count == GAME_MAX_AWAKE || has_player_near(game, tile))
        return false;
    const ThingId id =
        things_add(&game->things, THING_CREATURE, (Pose){point_center(tile), parent->pose.heading});
    if (id == THING_NONE)
        return false;
    Creature *creature = &thing_at(game, id)->creature;
    *creature = creature_create(game, kind, VARIANT_NONE, parent->creature.home);
    creature->goal = tile;
    creature->is_spawned = true;
    creature->summoner = summoner;
    ai_wake(game, id, parent->creature.target);
    creature->woke_at = -1; /* it was never unaware */
    return true;
}

/* Returns how many found room. */
static int spawn_around(Game *game, ThingId id, Brood brood, ThingId summoner)
{
    static const Point offsets[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Thing *parent = thing_at(game, id);
    const int ahead = angle_sector(parent->pose.heading, COUNT_OF(offsets));
    int count = 0;
    for (int i = 0; i < COUNT_OF(PLACES) && count < brood.count; i++) {
        const Point offset = offsets[(ahead + PLACES[i] + COUNT_OF(offsets)) % COUNT_OF(offsets)];
        const Point tile = {tile_of(parent).x + offset.x, tile_of(parent).y + offset.y};
        count += ai_move_has_room(game, tile_of(parent), tile) &&
                 spawn(game, parent, brood.kind, tile, summoner);
    }
    return count;
}

void ai_brood_summon(Game *game, ThingId summoner, Brood brood)
{
    spawn_around(game, summoner, brood, summoner);
    thing_at(game, summoner)->creature.awaits_brood = true;
}

void ai_brood_split(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const Brood parts = {creature_def(creature->kind)->splits_into.kind,
                         .count = creature->parts_left};
    creature->parts_left -= spawn_around(game, id, parts, THING_NONE);
    if (creature->parts_left > 0 && creature->timer == 0 &&
        !ai_move_is_claimed(game, id, tile_of(thing)) &&
        !world_blocks(&game->world, tile_of(thing)))
        creature->parts_left -= spawn(game, thing, parts.kind, tile_of(thing), THING_NONE);
}
