/* Creatures spawning, taking damage and dying. */
#include "config.h"

#include "game/creature.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "game/ai_arena.h"
#include "game/ai_boss.h"
#include "game/ai_wake.h"
#include "game/item.h"
#include "game/relic.h"

enum {
    AMBUSH_FACTOR = 3
};

_Static_assert(SCENE_MAX_CREATURES + GAME_MAX_AWAKE + GAME_MAX_PROJECTILES + GAME_MAX_PLAYERS <=
                   THINGS_MAX,
               "every thing fits in the pool");

Creature creature_create(const Game *game, CreatureKind kind, VariantKind variant, Point home)
{
    const CreatureDef *def = creature_def(kind);
    const Hardship *hardship = &game->hardship;
    const int health =
        add_percent(add_percent(def->health, variant_def(variant)->health_percent),
                    hardship->health_percent + (def->is_boss ? hardship->boss_health_percent : 0));
    return (Creature){.home = home,
                      .kind = kind,
                      .variant = variant,
                      .health = health,
                      .max_health = health,
                      .plates = variant_def(variant)->plates,
                      .goal = home};
}

/* The map's, or one that the hardship adds. The seed and the tile decide, so play does not. */
static VariantKind variant_at(const Game *game, Point home)
{
    static const VariantKind added[] = {VARIANT_SWIFT, VARIANT_ARMORED, VARIANT_VOLATILE,
                                        VARIANT_GIANT};
    const TileType *type = scene_type_at(game->world.scene, home);
    Random random = {
        hash_add(hash_add(hash_add(game->rules.seed, game->rules.depth), home.x), home.y)};
    if (type->variant != VARIANT_NONE || creature_def(type->creature)->is_boss ||
        random_below(&random, 100) >= game->hardship.variant_percent)
        return type->variant;
    return added[random_below(&random, COUNT_OF(added))];
}

/* Unless the map says otherwise, it faces the start, from which a player is likely to come. */
static void place_at_home(Game *game, ThingId id, Point home)
{
    const Scene *scene = game->world.scene;
    const TileType *type = scene_type_at(scene, home);
    const CreatureKind kind = type->creature;
    Thing *thing = thing_at(game, id);
    things_place(&game->things, id, point_center(home));
    thing->pose.heading =
        type->has_facing ? type->facing : angle_toward(thing->pose.position, scene->start.position);
    thing->previous = thing->pose;
    thing_stand(thing, scene);
    thing->creature = creature_create(game, kind, variant_at(game, home), home);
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
            game->has_hunters |= variant_def(type->variant)->hunts_after > 0;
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
    for (int i = 0; i < game->awake_count; i++)
        if (thing_at(game, game->awake[i])->creature.is_spawned)
            things_remove(&game->things, game->awake[i]);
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

void creature_put_out(Game *game, Thing *thing, int killer)
{
    thing->creature.state = AI_DYING;
    thing->creature.timer = DYING_TICKS;
    thing->creature.target = killer;
    if (creature_def(thing->creature.kind)->is_boss)
        game->boss_end = (BossEnd){*thing, game->ticks};
    if (thing->creature.is_spawned)
        return;
    game->players[killer].stats.creatures++;
    const ItemKind item = tile_type_item(scene_type_at(game->world.scene, thing->creature.home));
    if (item != ITEM_NONE)
        item_give(game, killer, item, tile_of(thing), thing->creature.kind);
}

static void drop_gold(Game *game, const Thing *thing, int killer)
{
    const int gold =
        variant_def(thing->creature.variant)->gold + has_map_rule(game, MAP_RULE_BOUNTY);
    if (gold == 0 || thing->creature.is_spawned)
        return;
    item_give_gold(game, killer, gold);
    emit(game, (GameEvent){GAME_GOLD_DROPPED, killer, tile_of(thing),
                           .total = game->players[killer].gold});
}

static bool shield_stops(const Thing *thing, Damage damage)
{
    const CreatureDef *def = creature_def(thing->creature.kind);
    const Angle off =
        abs(angle_between(thing->pose.heading, angle_wrap(damage.heading + ANGLE_HALF)));
    if (damage.kind == DAMAGE_BLAST && def->shield * ANGLE_DEGREE < ANGLE_HALF)
        return false;
    return def->shield > 0 && off <= def->shield * ANGLE_DEGREE &&
           !(def->shield_drops && thing->creature.state == AI_RECOVERING);
}

/* A shot wakes its target before it lands, so what counts is whether it slept when fired at. */
static bool is_ambushed(const Game *game, const Creature *creature, DamageSource source)
{
    return scene_has_rule(game->world.scene, MAP_RULE_AMBUSH) && source.kind != SOURCE_CREATURE &&
           creature->woke_at >= source.tick;
}

static void emit_hit(Game *game, GameEventKind kind, const Thing *thing, Damage damage)
{
    emit(game,
         (GameEvent){kind, damage.source.player, tile_of(thing), .creature = thing->creature.kind,
                     .damage = damage.kind, .is_indirect = damage.source.kind == SOURCE_CREATURE});
}

static void lose_health(Game *game, ThingId id, Damage damage)
{
    Thing *thing = thing_at(game, id);
    thing->creature.health = max_int(thing->creature.health - damage.amount, 0);
    if (thing->creature.health > 0)
        return;
    emit_hit(game, GAME_CREATURE_OUT, thing, damage);
    creature_put_out(game, thing, damage.source.player);
    drop_gold(game, thing, damage.source.player);
    relics_on_creature(game, HOOK_KILL, id, damage.source);
}

/* False if a shield or a plate stops the hit. */
static bool passes_armor(Game *game, ThingId id, Damage damage)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const bool is_shielded = shield_stops(thing, damage) || ai_boss_is_closed(creature);
    if ((!is_shielded && (creature->plates == 0 || damage.kind == DAMAGE_BLAST)) ||
        relics_on_creature(game, HOOK_BLOCKED, id, damage.source).breaks_armor)
        return true;
    creature->plates -= !is_shielded;
    emit_hit(game, is_shielded ? GAME_SHOT_BLOCKED : GAME_PLATE_BROKEN, thing, damage);
    return false;
}

bool creature_damage(Game *game, ThingId id, Damage damage)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    ai_wake(game, id, damage.source.player);
    if (ai_arena_is_empty(game, creature)) {
        emit(game, (GameEvent){GAME_SHOT_BLOCKED, damage.source.player, tile_of(thing),
                               .creature = creature->kind, .is_from_outside = true,
                               .is_indirect = damage.source.kind == SOURCE_CREATURE});
        return false;
    }
    if (damage.kind == DAMAGE_BLAST)
        ai_boss_stun(game, thing, OPENING_IMPACT);
    if (creature->mender) {
        emit(game, (GameEvent){GAME_SHOT_BLOCKED, damage.source.player, tile_of(thing),
                               .creature = thing_at(game, creature->mender)->creature.kind,
                               .is_indirect = damage.source.kind == SOURCE_CREATURE});
        return true; /* so a beam goes on, and may find the mender */
    }
    if (!passes_armor(game, id, damage))
        return false;
    /* With GAME_MAX_AWAKE awake already, nothing would run this one's flinch or death. */
    if (creature->state == AI_ASLEEP)
        return true;
    emit_hit(game, GAME_CREATURE_HIT, thing, damage);
    const Boost boost = relics_on_creature(game, HOOK_HIT, id, damage.source);
    damage.amount = boosted_damage(boost, damage.amount);
    if (is_ambushed(game, creature, damage.source)) {
        damage.amount *= AMBUSH_FACTOR;
        emit_hit(game, GAME_AMBUSH, thing, damage);
    }
    creature->flinch = FLINCH_TICKS;
    creature->struck_by = boost.relic;
    lose_health(game, id, damage);
    return true;
}

void creature_burn(Game *game, ThingId id)
{
    Creature *creature = &thing_at(game, id)->creature;
    if (creature->burns == 0 || creature->state == AI_DYING || --creature->burn_timer > 0)
        return;
    creature->burn_timer = BURN_TICKS;
    lose_health(game, id, (Damage){1, .source = creature->burnt_by, .kind = DAMAGE_BURN});
    creature->burns--; /* afterwards, so that what its last burn puts out goes out burning */
}

int creatures_touched(const Game *game, Vec place, Fixed radius, Damage damage,
                      ThingId found[MAX_ADJACENT_CREATURES])
{
    if (damage.source.kind == SOURCE_CREATURE &&
        !scene_has_rule(game->world.scene, MAP_RULE_CROSSFIRE))
        return 0;
    const int near = things_near(&game->things, vec_tile(place), 1, THING_CREATURE, found,
                                 MAX_ADJACENT_CREATURES);
    int count = 0;
    for (int i = 0; i < near; i++) {
        const Thing *thing = &game->things.pool[found[i]];
        if (is_living_creature(thing) && thing->creature.kind != damage.source.creature &&
            attack_touches(game, place, radius, damage, thing->pose.position))
            found[count++] = found[i];
    }
    return count;
}

bool creature_damage_near(Game *game, Vec place, Fixed radius, Damage damage)
{
    ThingId touched[MAX_ADJACENT_CREATURES];
    const bool touches = creatures_touched(game, place, radius, damage, touched) > 0;
    if (touches)
        creature_damage(game, touched[0], damage);
    return touches;
}
