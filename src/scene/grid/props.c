/* Copies what a map's header says of each character into its scene. */
#include "config.h"

#include "scene/grid/props.h"

#include <math.h>
#include <string.h>

static bool takes_height(TileKind kind)
{
    return kind == TILE_WALL || kind == TILE_FENCE || kind == TILE_SPRITE ||
           kind == TILE_OBSTACLE || kind == TILE_SECRET;
}

/* A weapon or boots would otherwise hide whoever stands behind them. */
static float usual_scale(const TileType *type)
{
    const ItemEffect effect = item_def(type->item)->effect;
    return effect == GIVE_WEAPON || effect == GIVE_DASH ? 0.7F : 1;
}

static void apply(TileType *type, const SymbolProps *props, const TileType legend[])
{
    const bool is_given = props->height_place.line > 0 && takes_height(type->kind);
    type->height = is_given ? props->height : 1;
    type->has_own_height = is_given || props->opens || props->sign[0];
    const bool is_sized = props->size_place.line > 0 && tile_has_picture(type->kind);
    type->scale = is_sized ? props->scale : usual_scale(type);
    type->lift = is_sized ? props->lift : 0;
    type->lamp = props->lamp;
    type->opens = tile_is_door(legend[props->opens].kind) ? props->opens : 0;
    type->damage = tile_stops_bodies(type->kind) ? 0 : props->damage;
    type->has_facing = type->creature && props->facing_place.line > 0;
    type->facing = props->facing;
    type->absent_on = type->creature ? props->absent_on : 0;
    type->variant = type->creature ? props->variant : VARIANT_NONE;
    type->relic = props->relic;
    if (type->kind == TILE_LOCKED_DOOR || (type->kind == TILE_ITEM && item_is_pickup(type->item)))
        type->price = props->price;
    type->way = type->kind == TILE_EXIT && type != &legend['>'];
    if (!tile_stops_bodies(type->kind) && tile_is_door(legend[props->trap].kind))
        type->trap = props->trap;
    memcpy(type->sign, props->sign, sizeof type->sign);
}

static void warn_of_misfits(Reporter *reporter, int symbol, const TileType *type,
                            const SymbolProps *props)
{
    const struct {
        SourceLoc place;
        bool fits;
        const char *otherwise;
    } lines[] = {
        {props->size_place, tile_has_picture(type->kind),
         "is no sprite, key, exit, treasure or checkpoint, so it has no size"},
        {props->height_place, takes_height(type->kind),
         "is no wall, fence or sprite, so it has no height"},
        {props->solid_place, type->kind == TILE_OBSTACLE,
         "is no sprite, so it cannot be made solid"},
        {props->roof.place, !tile_type_is_full_wall(type), "is a wall, so it has no roof"},
        {props->key_place, type->kind == TILE_KEY,
         "is declared as something other than a key or a creature"},
        {props->switch_place, type->opens, "is a switch for something that is no door"},
        {props->hurt_place, type->damage > 0, "cannot be stood on, so it cannot hurt"},
        {props->facing_place, type->creature, "is no creature, so it faces no way"},
        {props->difficulty_place, type->creature, "is no creature, so it is on every difficulty"},
        {props->variant_place, type->creature, "is no creature, so it has no variant"},
        {props->price_place, type->price.amount > 0,
         "is no pick-up, relic or door, so it has no price"},
        {props->trap_place, type->trap,
         tile_stops_bodies(type->kind) ? "cannot be stood on, so it is no trap"
                                       : "is a trap for something that is no door"},
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        if (lines[i].place.line > 0 && !lines[i].fits)
            report(reporter, FAULT_DOUBTFUL, lines[i].place, "'%c' %s", symbol, lines[i].otherwise);
    if (props->ground.place.line > 0 && props->roof.place.line > 0 &&
        props->roof.height <= props->ground.height)
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL, props->roof.place,
                               "the roof of '%c' is not above its ground, so the cell is solid",
                               symbol),
                        "both heights count from the plain floor, at 0");
}

void props_apply(Scene *scene, Reporter *reporter, const Header *header, const SymbolCounts *counts)
{
    const Scenery *scenery = &header->scenery;
    scene->ambient = scenery->ambient.place.line > 0 ? scenery->ambient.color : RGB_MASK;
    scene->rules = header->rules;
    scene->tallest = scene->ceiling_height = 1;
    for (int symbol = 0; symbol < SCENE_LEGEND_SIZE; symbol++) {
        const SymbolProps *props = &scenery->symbol_props[symbol];
        TileType *type = &scene->legend[symbol];
        apply(type, props, scene->legend);
        if (counts->has_start)
            warn_of_misfits(reporter, symbol, type, props);
        if (!counts->uses[symbol])
            continue;
        scene->has_heights |= props->height_place.line > 0 && takes_height(type->kind);
        scene->has_large_pictures |= type->scale > 1;
        scene->has_combat_tiles |= tile_type_needs_combat(type);
        scene->has_weapon_or_barrel |= type->kind == TILE_BARREL ||
                                       (type->item && item_def(type->item)->effect == GIVE_WEAPON);
        scene->has_hazards |= type->damage > 0;
        scene->tallest = fmaxf(scene->tallest, type->lift + type->height * type->scale);
        scene->widest_lamp = fmaxf(scene->widest_lamp, type->lamp.radius);
    }
}
