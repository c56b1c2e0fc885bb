/* How the things of a game look to one player. */
#include "config.h"

#include "session/run/appearance.h"

#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"
#include "cub3d/game/sight.h"

enum {
    SLEEPING_LIGHT = 0x404040,
    WAKING_LIGHT = 0x686868,
    WARNING_LIGHT = 0x989898,
    BEARER_LIGHT = 0xb0b0b0, /* which makes up for what a tint takes away */
    FLASH = 0xffffff,
    TICKS_PER_STEP = TICKS_PER_SECOND / 4,
    HURT_SHOWN = HURT_TICKS * 2 / 5, /* until so few of its ticks are left */
    LAMP_RANGE = 16,
};

static Vec place_of(const Thing *thing, Fixed share)
{
    return pose_between(thing->previous, thing->pose, share).position;
}

static void add(View *view, Billboard billboard)
{
    if (billboard.texture && view->billboard_count < VIEW_MAX_BILLBOARDS)
        view->billboards[view->billboard_count++] = billboard;
}

static Stance stance_of(const Creature *creature)
{
    if (creature->state == AI_WINDUP || creature->state == AI_LUNGING)
        return STANCE_WIND_UP;
    if (creature->state != AI_CHASING &&
        (creature->state != AI_ASLEEP || !creature_def(creature->kind)->moves_only_unseen))
        return STANCE_SPENT;
    return creature->steps / TICKS_PER_STEP % 2 ? STANCE_STEP : STANCE_STAND;
}

/* The column of a sheet. */
static int side_shown(const Thing *thing, const View *view)
{
    const Angle to_viewer = angle_of(vec_between(thing->pose.position, view->camera.pose.position));
    return angle_sector(angle_wrap(to_viewer - thing->pose.heading), SPRITE_SHEET_SIDES);
}

static Rgb light_of(const Creature *creature)
{
    if (creature->flinch > 0 || creature->state == AI_DYING)
        return FLASH;
    return creature->state == AI_ASLEEP   ? SLEEPING_LIGHT
           : creature->state == AI_WINDUP ? WARNING_LIGHT
                                          : WAKING_LIGHT;
}

static void add_creature(const Scene *scene, const Thing *thing, Fixed share, View *view)
{
    const Creature *creature = &thing->creature;
    const TileType *type = scene_type_at(scene, creature->home);
    const float height = (float)creature_def(creature->kind)->height / 10;
    const float hover = (float)creature_def(creature->kind)->hover / 10;
    /* It goes out like a flame: it dwindles, and lifts off the floor. */
    const float left =
        creature->state == AI_DYING ? (float)(creature->timer + 1) / (float)(DYING_TICKS + 1) : 1;
    const Vec place = place_of(thing, share);
    if (type->kind == TILE_KEY && creature->state != AI_DYING)
        add(view, (Billboard){place, type->texture, .shrink = 0.6F, .lift = hover + height - 0.05F,
                              .own_light = OWN_LIGHT_PLAIN});
    if (type->sprite_sheet)
        add(view, (Billboard){place,
                              sprite_sheet_frame(type->sprite_sheet, stance_of(creature),
                                                 side_shown(thing, view)),
                              .shrink = 1 - height * left, .lift = hover + (1 - left) * 0.6F,
                              .own_light = light_of(creature), .is_ghostly = left < 1});
}

static void add_missile(const Scene *scene, const Thing *thing, Fixed share, View *view)
{
    const ProjectileDef *def = projectile_def(thing->projectile.kind);
    /* Against a wall, a burst would fill the screen. */
    if (thing->projectile.has_burst &&
        vec_is_within(view->camera.pose.position, thing->pose.position, FIXED_ONE))
        return;
    const float size = thing->projectile.has_burst ? def->burst_size : def->size;
    add(view, (Billboard){place_of(thing, share), scene->projectiles[thing->projectile.kind],
                          .shrink = 1 - size, .lift = 0.38F - size / 2,
                          .own_light = OWN_LIGHT_PLAIN, .is_ghostly = thing->projectile.has_burst});
}

static void add_player(const Run *run, const Thing *thing, bool is_ghost, Fixed share, View *view)
{
    Billboard billboard = {place_of(thing, share), run->ghost_texture, .own_light = OWN_LIGHT_PLAIN,
                           .is_ghostly = is_ghost};
    if (!is_ghost && run->scene->player_sprite) {
        const Game *game = &run->game;
        const Player *player = &game->players[thing->player];
        const bool steps = !vec_equals(thing->pose.position, thing->previous.position) &&
                           game->ticks / TICKS_PER_STEP % 2;
        const bool has_fallen = game_is_dead(game, thing->player);
        const Stance stance = has_fallen                 ? STANCE_SPENT
                              : player_is_firing(player) ? STANCE_WIND_UP
                              : steps                    ? STANCE_STEP
                                                         : STANCE_STAND;
        billboard.texture =
            sprite_sheet_frame(run->scene->player_sprite, stance, side_shown(thing, view));
        billboard.shrink = 0.15F;
        billboard.own_light = BEARER_LIGHT;
        billboard.tint =
            player->hurt > HURT_TICKS - FLINCH_TICKS ? 0 : run->roster.seats[thing->player].color;
        billboard.is_ghostly = has_fallen;
    }
    add(view, billboard);
}

void appearance_add(const Run *run, const Game *game, ThingId viewer, Fixed share, View *view)
{
    const bool is_ghost = game != &run->game;
    ThingId found[VIEW_MAX_BILLBOARDS];
    const int count = sight_things(&run->game.world, &game->things, view->camera.pose, viewer,
                                   found, COUNT_OF(found));
    for (int i = 0; i < count; i++) {
        const Thing *thing = &game->things.pool[found[i]];
        if (thing->kind == THING_PLAYER)
            add_player(run, thing, is_ghost, share, view);
        else if (!is_ghost && thing->kind == THING_CREATURE)
            add_creature(run->scene, thing, share, view);
        else if (!is_ghost)
            add_missile(run->scene, thing, share, view);
    }
}

static int64_t remoteness(const View *view, Vec place)
{
    const Vec away = vec_between(view->camera.pose.position, place);
    return vec_dot(away, away);
}

static void add_lamp(View *view, MovingLamp lamp)
{
    if (!vec_is_within(view->camera.pose.position, lamp.position, LAMP_RANGE * FIXED_ONE))
        return;
    if (view->lamp_count < VIEW_MAX_LAMPS) {
        view->lamps[view->lamp_count++] = lamp;
        return;
    }
    MovingLamp *furthest = view->lamps;
    for (MovingLamp *other = view->lamps; other < view->lamps + VIEW_MAX_LAMPS; other++)
        if (remoteness(view, other->position) > remoteness(view, furthest->position))
            furthest = other;
    if (remoteness(view, lamp.position) < remoteness(view, furthest->position))
        *furthest = lamp;
}

void appearance_add_lamps(const Game *game, Fixed share, View *view)
{
    for (int i = 0; i < game->projectile_count; i++) {
        const Thing *thing = &game->things.pool[game->projectiles[i]];
        const ProjectileDef *def = projectile_def(thing->projectile.kind);
        add_lamp(view, (MovingLamp){place_of(thing, share), {def->light, def->light_radius}});
    }
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        if (thing->creature.state == AI_WINDUP)
            add_lamp(view, (MovingLamp){thing->pose.position,
                                        {creature_def(thing->creature.kind)->glow, 2}});
    }
}

DamageHud appearance_damage(const Game *game, int player)
{
    const Player *shown = &game->players[player];
    const Pose eye = game_body(game, player)->pose;
    if (!game_has_combat(game))
        return (DamageHud){0};
    DamageHud damage = {.health = shown->health,
                        .max_health = difficulty_def(game->rules.difficulty)->health};
    if (shown->finished)
        return damage;
    if (shown->health == 0)
        damage.hit_sides = (1U << SIDE_COUNT) - 1;
    else if (shown->hurt > HURT_SHOWN)
        damage.hit_sides = damage_hud_side(angle_between(eye.heading, shown->hurt_from));
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Creature *creature = &thing->creature;
        const Angle bearing = angle_of(vec_between(eye.position, thing->pose.position));
        if (creature->state == AI_WINDUP && creature->target == player)
            damage.threat_sides |=
                damage_hud_side(angle_between(eye.heading, bearing)) & ~(1U << SIDE_AHEAD);
        if (creature_def(creature->kind)->is_boss) {
            damage.boss_health += creature->health;
            damage.max_boss_health += creature_def(creature->kind)->health;
        }
    }
    return damage;
}
