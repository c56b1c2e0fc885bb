/* Copies the heights, sizes and lights that a map's header gives into its scene. */
#include "config.h"

#include "scene/grid/props.h"

#include <math.h>

static bool takes_height(TileKind kind)
{
    return kind == TILE_WALL || kind == TILE_FENCE || kind == TILE_SPRITE ||
           kind == TILE_OBSTACLE || kind == TILE_SECRET;
}

void props_apply(Scene *scene, Reporter *reporter, const Header *header, const SymbolCounts *counts)
{
    const Scenery *scenery = &header->scenery;
    scene->ambient = scenery->ambient.place.line > 0 ? scenery->ambient.color : RGB_MASK;
    scene->tallest = 1;
    for (int symbol = 0; symbol < SCENE_LEGEND_SIZE; symbol++) {
        const SymbolProps *props = &scenery->symbol_props[symbol];
        TileType *type = &scene->legend[symbol];
        const bool is_given = props->height_place.line > 0;
        type->height = is_given && takes_height(type->kind) ? props->height : 1;
        const bool is_sized = props->size_place.line > 0 && tile_has_picture(type->kind);
        type->scale = is_sized ? props->scale : 1;
        type->lift = is_sized ? props->lift : 0;
        type->lamp = props->lamp;
        if (props->size_place.line > 0 && !is_sized && counts->has_start)
            report(reporter, FAULT_DOUBTFUL, props->size_place,
                   "'%c' is no sprite, key, exit, treasure or checkpoint, so it has no size",
                   symbol);
        if (is_given && !takes_height(type->kind) && counts->has_start)
            report(reporter, FAULT_DOUBTFUL, props->height_place,
                   "'%c' is no wall, fence or sprite, so it has no height", symbol);
        if (props->solid_place.line > 0 && type->kind != TILE_OBSTACLE && counts->has_start)
            report(reporter, FAULT_DOUBTFUL, props->solid_place,
                   "'%c' is no sprite, so it cannot be made solid", symbol);
        if (!counts->uses[symbol])
            continue;
        scene->has_heights |= is_given && takes_height(type->kind);
        scene->has_large_pictures |= type->scale > 1;
        scene->tallest = fmaxf(scene->tallest, type->lift + type->height * type->scale);
        scene->widest_lamp = fmaxf(scene->widest_lamp, type->lamp.radius);
    }
}
