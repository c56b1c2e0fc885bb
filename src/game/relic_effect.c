/* What the effect of a relic's rule does. None deals damage itself, so none runs a hook. */
#include "config.h"

#include "game/relic_effect.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/aim.h"
#include "game/item.h"
#include "game/player.h"
#include "game/projectile.h"

enum {
    SEEK_RANGE = 80, /* in tenths of a tile */
    STAGGER_TICKS = TICKS_PER_SECOND / 2,
};

static DamageSource source_of(const Game *game, RelicKind kind, int player)
{
    return (DamageSource){SOURCE_PLAYER, player, .tick = game->ticks, .relic = kind};
}

static void change_attack(const RelicRule *rule, Boost *boost)
{
    switch (rule->effect) {
    case DO_ADD_DAMAGE:
        boost->added += rule->amount;
        break;
    case DO_MULTIPLY_DAMAGE:
        boost->factor = max_int(boost->factor, 1) * rule->amount;
        break;
    case DO_PIERCE:
        boost->pierces += rule->amount;
        break;
    case DO_BOUNCE:
        boost->bounces += rule->amount;
        break;
    case DO_QUICKEN:
        boost->quicker_percent += rule->amount;
        break;
    case DO_BREAK_ARMOR:
    default:
        boost->breaks_armor = true;
    }
}

static bool afflict(Creature *creature, const RelicRule *rule, DamageSource source)
{
    switch (rule->effect) {
    case DO_BURN:
        creature->burn_timer = creature->burns > 0 ? creature->burn_timer : BURN_TICKS;
        creature->burns = rule->amount;
        creature->burnt_by = source;
        return true;
    case DO_CHILL:
        creature->chill = ticks_of(rule->amount);
        return true;
    case DO_STAGGER:
    default:
        /* Only every other attack can be broken off, or a held key would make it harmless. */
        if (creature->state != AI_WINDUP || creature->is_braced ||
            creature_def(creature->kind)->is_boss)
            return false;
        creature->state = AI_RECOVERING;
        creature->timer = STAGGER_TICKS;
        creature->is_braced = true;
        return true;
    }
}

/* Fires a volley at the nearest creatures. If there are too few, one gets several shots. */
static bool seek(Game *game, Volley volley, DamageSource source, const Occasion *occasion)
{
    const Vec from = occasion->pose.position;
    Volley one = volley;
    one.count = 1;
    ThingId target = THING_NONE;
    for (int i = 0; i < volley.count; i++) {
        const ThingId next = aim_nearest(game, from, SEEK_RANGE, occasion->creature, target);
        target = next ? next : target;
        if (!target)
            return false;
        const Vec place = thing_at(game, target)->pose.position;
        const int first = game->projectile_count;
        projectiles_fire(game, (Pose){from, angle_toward(from, place)}, one, source, target,
                         &place);
        projectiles_make_stray(game, first, occasion->creature);
    }
    return true;
}

static void fan(Game *game, Volley volley, DamageSource source, const Occasion *occasion)
{
    const Aim aim = aim_find(game, occasion->player);
    Pose from = occasion->pose;
    if (occasion->creature)
        from.heading =
            angle_toward(game_body(game, occasion->player)->pose.position, from.position);
    projectiles_fire(game, from, volley, source, aim.creature,
                     aim.is_found && volley.projectile == PROJECTILE_BOLT ? &aim.place : NULL);
}

static bool freeze(Game *game, int ticks)
{
    for (int i = 0; i < game->awake_count; i++)
        if (is_living_creature(thing_at(game, game->awake[i])))
            thing_at(game, game->awake[i])->creature.freeze = ticks;
    return game->awake_count > 0;
}

/* Hearts and keys stay, since a player may want them left. So does the bait of a trap. */
static bool gather(Game *game, int player, Vec place, int tenths)
{
    const Point middle = vec_tile(place);
    const int reach = (tenths + 9) / 10;
    bool has_taken = false;
    for (Point tile = {0, middle.y - reach}; tile.y <= middle.y + reach; tile.y++) {
        for (tile.x = middle.x - reach; tile.x <= middle.x + reach; tile.x++) {
            const ItemKind item = world_item(&game->world, tile);
            if ((item == ITEM_TREASURE || item == ITEM_OIL) &&
                !scene_type_at(game->world.scene, tile)->trap &&
                vec_is_within(place, point_center(tile), length_of(tenths)) &&
                ray_is_clear(&game->world, place, point_center(tile)))
                has_taken |= item_pick_up(game, player, tile);
        }
    }
    return has_taken;
}

static bool act_around(Game *game, RelicKind kind, const RelicRule *rule, const Occasion *occasion)
{
    const DamageSource source = source_of(game, kind, occasion->player);
    switch (rule->effect) {
    case DO_FAN:
        fan(game, rule->volley, source, occasion);
        return true;
    case DO_SEEK:
        return seek(game, rule->volley, source, occasion);
    case DO_BLAST:
        blast_at(game, occasion->pose.position, rule->blast, source);
        return true;
    case DO_FREEZE:
        return freeze(game, ticks_of(rule->amount));
    case DO_GATHER:
        return gather(game, occasion->player, occasion->pose.position, rule->amount);
    case DO_REVEAL:
    default:
        return player_reveal_whole_map(game, occasion->player);
    }
}

/* False if the value stays as it was. */
static bool add_within(int *value, int amount, int least, int most)
{
    const int before = *value;
    *value = clamp_int(before + amount, least, max_int(most, least));
    return *value != before;
}

static bool act_on_player(const Game *game, RelicKind kind, const RelicRule *rule, Player *self)
{
    switch (rule->effect) {
    case DO_HEAL:
        return add_within(&self->health, rule->amount, 0, self->max_health);
    case DO_MAX_HEALTH:
        add_within(&self->max_health, rule->amount, 1, PLAYER_MAX_HEALTH);
        return add_within(&self->health, max_int(rule->amount, 0), 0, self->max_health);
    case DO_FUEL:
        return add_within(&self->fuel, rule->amount, 0, self->max_fuel);
    case DO_GOLD:
        return add_within(&self->gold, rule->amount, 0, PLAYER_MAX_GOLD);
    case DO_SHIELD:
        self->relic_memory.has_shield = true;
        return true;
    case DO_HASTE:
        self->haste_ends_at = game->ticks + ticks_of(rule->amount);
        return true;
    case DO_DASH:
        self->has_dash = true;
        return add_within(&self->dash_cooldown, -DASH_COOLDOWN_TICKS, 0, DASH_COOLDOWN_TICKS);
    case DO_SPEND:
    default:
        self->relics &= ~RELIC_BIT(kind);
        self->relic_memory.spent |= RELIC_BIT(kind);
        return true;
    }
}

/* RelicEffect lists the effects in these four groups. */
bool relic_effect_apply(Game *game, RelicKind kind, const RelicRule *rule, Occasion *occasion)
{
    if (rule->effect >= DO_HEAL)
        return act_on_player(game, kind, rule, &game->players[occasion->player]);
    if (rule->effect >= DO_FAN)
        return act_around(game, kind, rule, occasion);
    if (rule->effect >= DO_BURN)
        return afflict(&thing_at(game, occasion->creature)->creature, rule,
                       source_of(game, kind, occasion->player));
    change_attack(rule, &occasion->boost);
    occasion->boost.relic = kind;
    return true;
}
