/* How the things of a game look to one player. */
#include "config.h"

#include "match/entities.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/sight.h"
#include "cub3d/match/slots.h"
#include "cub3d/world/ray.h"
#include "cub3d/world/relief.h"
#include "match/effects.h"
#include "match/telegraphs.h"

#define ICON_SIZE 0.5F
#define RELIC_SIZE 0.5F
#define STAND_HEIGHT 0.36F

enum {
    ASLEEP_LIGHT = 0x404040,
    AWAKE_LIGHT = 0x686868,
    WINDUP_LIGHT = 0x989898,
    PLAYER_LIGHT = 0xb0b0b0, /* which makes up for what a tint takes away */
    TINTED_LIGHT = 0xd8d8d8,
    COLD_TINT = 0x70b0ff,
    WARE_RANGE = 20, /* in tiles */
    FLASH_LIGHT = 0xffffff,
    TICKS_PER_STEP = TICKS_PER_SECOND / 4,
    LAMP_RANGE = 16,
    MARKER_FULL_SIZE_AT = 6, /* tiles away */
};

static Pose pose_of(const Thing *thing, Fixed lerp)
{
    return (Pose){pose_between(thing->previous, thing->pose, lerp).position, thing->pose.heading};
}

/* The entity's lift is from the feet of `thing`. */
static void add(Snapshot *snapshot, const Thing *thing, Fixed lerp, Entity entity)
{
    entity.lift += (float)thing_elevation(thing, lerp) / FIXED_ONE;
    snapshot_add_entity(snapshot, entity);
}

static Stance creature_stance(const Creature *creature)
{
    if (creature_is_warning(creature) || creature->state == AI_LUNGING ||
        creature->state == AI_SHINING)
        return STANCE_WIND_UP;
    /* Such a boss's spent stance shows its weak spot, so it is kept for the stun. */
    if (creature_def(creature->kind)->opening != OPENING_NONE &&
        (creature->state == AI_ASLEEP || creature->state == AI_RECOVERING))
        return STANCE_STAND;
    if (creature->state != AI_CHASING &&
        (creature->state != AI_ASLEEP || !creature_def(creature->kind)->moves_only_unseen))
        return STANCE_SPENT;
    return creature->steps / TICKS_PER_STEP % 2 ? STANCE_STEP : STANCE_STAND;
}

static Rgb creature_light(const Creature *creature)
{
    if (creature->flinch > 0 || creature->state == AI_DYING)
        return FLASH_LIGHT;
    return creature->state == AI_ASLEEP   ? ASLEEP_LIGHT
           : creature->state == AI_WINDUP ? WINDUP_LIGHT
                                          : AWAKE_LIGHT;
}

static int symbol_of(const Scene *scene, const Creature *creature)
{
    return scene->tiles[scene_index(scene, creature->home)];
}

static Rgb creature_tint(const Creature *creature)
{
    if (creature->flinch > 0)
        return relic_def(creature->struck_by)->glyph.color;
    if (creature->chill > 0 || creature->freeze > 0)
        return COLD_TINT;
    const VariantDef *variant = variant_def(creature->variant);
    return variant->plates > 0 && creature->plates == 0 ? 0 : variant->tint;
}

/* A variant has an icon, at the height `top`, so that it is known without colour. */
static void add_icons(Snapshot *snapshot, const Thing *thing, Fixed lerp, float top)
{
    const Creature *creature = &thing->creature;
    const VariantDef *variant = variant_def(creature->variant);
    Entity icon = {pose_of(thing, lerp), SPRITE_ICON, .shrink = 1 - ICON_SIZE, .lift = top,
                   .own_light = OWN_LIGHT_PLAIN};
    if (creature->variant != VARIANT_NONE && (variant->plates == 0 || creature->plates > 0)) {
        icon.index = (int)variant->icon;
        add(snapshot, thing, lerp, icon);
    }
    icon.lift = 0;
    if (creature->burns > 0 || creature->freeze > 0) {
        icon.index = creature->burns > 0 ? ICON_BURNING : ICON_CHILLED;
        add(snapshot, thing, lerp, icon);
    }
}

/* What a creature carries, and a small likeness of its mender. False if it has neither. */
static bool add_overhead(Snapshot *snapshot, const Game *game, const Thing *thing, Fixed lerp,
                         float top)
{
    const Scene *scene = game->world.scene;
    const Creature *creature = &thing->creature;
    const int symbol = symbol_of(scene, creature);
    const bool has_item =
        tile_type_item(&scene->legend[symbol]) != ITEM_NONE && !creature->is_spawned;
    if (has_item && creature->state != AI_DYING)
        add(snapshot, thing, lerp,
            (Entity){pose_of(thing, lerp), SPRITE_ITEM, symbol, .shrink = 0.6F, .lift = top - 0.05F,
                     .own_light = OWN_LIGHT_PLAIN});
    if (creature->mender)
        add(snapshot, thing, lerp,
            (Entity){pose_of(thing, lerp), SPRITE_CREATURE,
                     symbol_of(scene, &game->things.pool[creature->mender].creature),
                     .shrink = 0.55F, .lift = top, .own_light = OWN_LIGHT_PLAIN});
    return has_item || creature->mender;
}

static void add_creature(Snapshot *snapshot, const Game *game, const Thing *thing, Fixed lerp)
{
    const Scene *scene = game->world.scene;
    const Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    const bool is_fading = creature->state == AI_DYING && creature->remains != REMAINS_FUSE;
    const float height = variant_sprite_height(def, variant_def(creature->variant));
    const float hover = (float)def->hover / 10;
    const bool has_overhead = add_overhead(snapshot, game, thing, lerp, hover + height);
    /* A dying creature shrinks to its centre, from which sparks fly. */
    const float left = is_fading ? (float)(creature->timer + 1) / (float)(DYING_TICKS + 1) : 1;
    Entity entity = {pose_of(thing, lerp),
                     creature->is_spawned ? SPRITE_SPAWNED : SPRITE_CREATURE,
                     creature->is_spawned ? (int)creature->kind : symbol_of(scene, creature),
                     creature_stance(creature),
                     .shrink = 1 - height * left * left,
                     .lift = hover + height * (1 - left * left) / 2,
                     .own_light = creature_light(creature),
                     .tint = creature_tint(creature),
                     .is_ghostly = left < 1};
    if (entity.tint && entity.own_light < TINTED_LIGHT)
        entity.own_light = TINTED_LIGHT;
    effects_apply_flinch(&entity, creature, snapshot->viewer.pose.position);
    add(snapshot, thing, lerp, entity);
    if (is_fading)
        effects_add_going_out(snapshot, scene, thing,
                              (float)thing->elevation / FIXED_ONE + hover + height / 2);
    else
        add_icons(snapshot, thing, lerp, hover + height + (has_overhead ? ICON_SIZE : -0.05F));
}

/* The rules remove a dead boss in half a second, so its longer end is drawn from a copy. */
static void add_boss_end(Snapshot *snapshot, const Game *game)
{
    const Scene *scene = game->world.scene;
    if (game_shows_boss_end(game))
        effects_add_boss_end(snapshot, scene, &game->boss_end.body,
                             symbol_of(scene, &game->boss_end.body.creature),
                             (int)(game->ticks - game->boss_end.tick));
}

static bool is_shown_as_boss_end(const Game *game, const Creature *creature)
{
    return game_shows_boss_end(game) && !creature->is_spawned &&
           point_equals(creature->home, game->boss_end.body.creature.home);
}

static Stance player_stance(const Game *game, const Thing *body)
{
    if (game_is_dead(game, body->player))
        return STANCE_SPENT;
    if (player_is_firing(&game->players[body->player]))
        return STANCE_WIND_UP;
    const bool is_moving = !vec_equals(body->pose.position, body->previous.position);
    return is_moving && game->ticks / TICKS_PER_STEP % 2 ? STANCE_STEP : STANCE_STAND;
}

/*
 * A marker grows with distance, to stay a few pixels across. A rival's shows only while the rival
 * does, or it would give them away over a low wall.
 */
static void add_player_marker(Snapshot *snapshot, const Game *game, const Thing *body, Fixed lerp)
{
    const Vec eye = snapshot->viewer.pose.position;
    if (game->rules.is_pvp && !ray_is_clear(&game->world, eye, body->pose.position))
        return;
    const Vec away = vec_between(eye, body->pose.position);
    const Fixed distance = min_int64(vec_length(away), MARKER_FULL_SIZE_AT * FIXED_ONE);
    const float size = 0.16F + 0.045F * (float)distance / FIXED_ONE;
    add(snapshot, body, lerp,
        (Entity){pose_of(body, lerp), SPRITE_PLAYER_MARKER, .shrink = 1 - size, .lift = 0.9F,
                 .own_light = PLAYER_LIGHT, .tint = slot_color(body->player)});
}

static void add_player(Snapshot *snapshot, const Game *game, const Thing *body, Fixed lerp)
{
    const bool is_flashing = game->players[body->player].hurt > HURT_TICKS - FLINCH_TICKS;
    add(snapshot, body, lerp,
        (Entity){pose_of(body, lerp), SPRITE_PLAYER, 0, player_stance(game, body), .shrink = 0.15F,
                 .own_light = PLAYER_LIGHT, .tint = is_flashing ? 0 : slot_color(body->player),
                 .is_ghostly = game_is_dead(game, body->player)});
    if (!game_is_dead(game, body->player))
        add_player_marker(snapshot, game, body, lerp);
    else if (game->players[body->player].is_fallen)
        add(snapshot, body, lerp,
            (Entity){pose_of(body, lerp), SPRITE_ICON, ICON_FALLEN, .shrink = 0.45F, .lift = 0.55F,
                     .own_light = PLAYER_LIGHT, .tint = slot_color(body->player)});
}

/* The relic that a stand holds for this player, and over any ware the sign of what it costs. */
static void add_wares(Snapshot *snapshot, const Game *game)
{
    const Scene *scene = game->world.scene;
    for (int i = 0; i < scene->ware_count; i++) {
        const Vec place = point_center(scene->wares[i]);
        if (!vec_is_within(snapshot->viewer.pose.position, place, WARE_RANGE * FIXED_ONE))
            continue;
        const Ware ware = game_ware(game, snapshot->viewer.player, i);
        const TileType *type = scene_type_at(scene, scene->wares[i]);
        const Thing stand = {.previous_elevation = relief_ground(scene, place),
                             .elevation = relief_ground(scene, place)};
        const float top =
            type->lift + type->scale * (ware.item == ITEM_RELIC ? STAND_HEIGHT : 0.7F);
        if (ware.relic != RELIC_NONE)
            add(snapshot, &stand, 0,
                (Entity){{place, 0},
                         SPRITE_RELIC,
                         (int)ware.relic,
                         .shrink = 1 - RELIC_SIZE,
                         .lift = top,
                         .own_light = OWN_LIGHT_PLAIN});
        if (ware.price.amount > 0 && ware.status != WARE_HAD)
            add(snapshot, &stand, 0,
                (Entity){{place, 0},
                         SPRITE_ICON,
                         ware.price.currency == CURRENCY_GOLD ? ICON_GOLD_PRICE : ICON_HEART_PRICE,
                         .shrink = 0.78F,
                         .lift = top + (ware.item == ITEM_RELIC ? RELIC_SIZE : 0),
                         .own_light = OWN_LIGHT_PLAIN});
    }
}

/* Keeps the nearest lamps. */
static void add_lamp(Snapshot *snapshot, MovingLamp lamp)
{
    const Vec eye = snapshot->viewer.pose.position;
    if (!vec_is_within(eye, lamp.position, LAMP_RANGE * FIXED_ONE))
        return;
    if (snapshot->lamp_count < VIEW_MAX_LAMPS) {
        snapshot->lamps[snapshot->lamp_count++] = lamp;
        return;
    }
    MovingLamp *furthest = snapshot->lamps;
    for (MovingLamp *other = snapshot->lamps; other < snapshot->lamps + VIEW_MAX_LAMPS; other++)
        if (vec_squared_distance(eye, other->position) >
            vec_squared_distance(eye, furthest->position))
            furthest = other;
    if (vec_squared_distance(eye, lamp.position) < vec_squared_distance(eye, furthest->position))
        *furthest = lamp;
}

/* Projectiles cast light, and so do creatures that are about to attack. */
static void add_lamps(Snapshot *snapshot, const Game *game, Fixed lerp)
{
    for (int i = 0; i < game->projectile_count; i++) {
        const Thing *thing = &game->things.pool[game->projectiles[i]];
        const ProjectileDef *def = projectile_def(thing->projectile.kind);
        if (def->light_radius > 0)
            add_lamp(snapshot, (MovingLamp){.position = pose_of(thing, lerp).position,
                                            .lamp = {def->light, def->light_radius}});
    }
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        if (creature_is_warning(&thing->creature))
            add_lamp(snapshot, (MovingLamp){.position = thing->pose.position,
                                            .lamp = {creature_def(thing->creature.kind)->glow, 2}});
    }
}

void entities_add(Snapshot *snapshot, const Game *game, Fixed lerp)
{
    add_lamps(snapshot, game, lerp);
    add_wares(snapshot, game);
    add_boss_end(snapshot, game);
    if (game->things.count <= 1)
        return;
    ThingId found[VIEW_MAX_BILLBOARDS];
    const int count =
        sight_things(&game->world, &game->things, snapshot->viewer.pose,
                     game->players[snapshot->viewer.player].body, found, COUNT_OF(found));
    for (int i = 0; i < count; i++) {
        const Thing *thing = &game->things.pool[found[i]];
        if (thing->kind == THING_PLAYER)
            add_player(snapshot, game, thing, lerp);
        else if (thing->kind == THING_PROJECTILE)
            effects_add_projectile(snapshot, thing, pose_of(thing, lerp),
                                   (float)thing_elevation(thing, lerp) / FIXED_ONE);
        else if (!is_shown_as_boss_end(game, &thing->creature))
            add_creature(snapshot, game, thing, lerp);
    }
    telegraphs_add(snapshot, game);
    effects_add_beams(snapshot, game);
}

void entities_add_ghost(Snapshot *snapshot, const World *world, const Game *ghost, Fixed lerp)
{
    ThingId found[VIEW_MAX_BILLBOARDS];
    const int count = sight_things(world, &ghost->things, snapshot->viewer.pose, THING_NONE, found,
                                   COUNT_OF(found));
    for (int i = 0; i < count; i++)
        if (ghost->things.pool[found[i]].kind == THING_PLAYER)
            add(snapshot, &ghost->things.pool[found[i]], lerp,
                (Entity){pose_of(&ghost->things.pool[found[i]], lerp), SPRITE_GHOST,
                         .own_light = OWN_LIGHT_PLAIN, .is_ghostly = true});
}
