/* Creatures spawning, taking damage and dying. */
#include "config.h"

#include "game/creature.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "game/ai_wake.h"
#include "game/item.h"

_Static_assert(SCENE_MAX_CREATURES + GAME_MAX_PROJECTILES + GAME_MAX_PLAYERS <= THINGS_MAX,
               "every thing fits in the pool");

/* Unless the map says otherwise, it faces the start, from which a player is likely to come. */
static void place_at_home(Game *game, ThingId id, Point home)
{
    const Scene *scene = game->world.scene;
    const TileType *type = scene_type_at(scene, home);
    const CreatureKind kind = type->creature;
    Thing *thing = thing_at(game, id);
    things_place(&game->things, id, point_center(home));
    thing->pose.heading = type->has_facing
                              ? type->facing
                              : angle_of(vec_between(thing->pose.position, scene->start.position));
    thing->previous = thing->pose;
    thing_stand(thing, scene);
    thing->creature =
        (Creature){.home = home, .kind = kind, .health = creature_def(kind)->health, .goal = home};
}

void creatures_spawn(Game *game)
{
    const Scene *scene = game->world.scene;
    for (Point tile = {0, 0}; game->has_creatures && tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            if (!type->creature || (type->absent_on >> game->rules.difficulty & 1))
                continue;
            game->creature_count++;
            place_at_home(game,
                          things_add(&game->things, THING_CREATURE, (Pose){point_center(tile), 0}),
                          tile);
            /* The creature carries the tile's item, so the item is not on the floor. */
            if (tile_type_item(type) != ITEM_NONE)
                world_set_mark(&game->world, tile, MARK_SPENT);
        }
    }
}

void creatures_reset(Game *game)
{
    game->awake_count = 0;
    /* The creatures were added to the pool right after the first player. */
    for (int id = 1; id <= game->creature_count + 1; id++) {
        const Thing *thing = thing_at(game, (ThingId)id);
        if (is_living_creature(thing))
            place_at_home(game, (ThingId)id, thing->creature.home);
        else if (thing->state == THING_PRESENT && thing->kind == THING_CREATURE)
            things_remove(&game->things, (ThingId)id);
    }
}

/* The item that the creature carries goes straight to its killer. */
static void die(Game *game, Thing *thing, int killer)
{
    thing->creature.state = AI_DYING;
    thing->creature.timer = DYING_TICKS;
    game->players[killer].stats.creatures++;
    const ItemKind item = tile_type_item(scene_type_at(game->world.scene, thing->creature.home));
    if (item != ITEM_NONE)
        item_give(game, killer, item, tile_of(thing));
}

static bool shield_stops(const Thing *thing, Damage damage)
{
    const CreatureDef *def = creature_def(thing->creature.kind);
    const Angle off =
        abs(angle_between(thing->pose.heading, angle_wrap(damage.heading + ANGLE_HALF)));
    return def->shield > 0 && off <= def->shield * ANGLE_DEGREE &&
           !(def->shield_drops && thing->creature.state == AI_RECOVERING);
}

void creature_damage(Game *game, ThingId id, Damage damage)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    ai_wake(game, id, damage.attacker);
    if (shield_stops(thing, damage)) {
        emit_at(game, GAME_SHOT_BLOCKED, damage.attacker, tile_of(thing));
        return;
    }
    /* With GAME_MAX_AWAKE awake already, nothing would run this one's flinch or death. */
    if (creature->state == AI_ASLEEP)
        return;
    emit_at(game, GAME_CREATURE_HIT, damage.attacker, tile_of(thing));
    creature->flinch = FLINCH_TICKS;
    creature->health = max_int(creature->health - damage.amount, 0);
    if (creature->health == 0)
        die(game, thing, damage.attacker);
}
