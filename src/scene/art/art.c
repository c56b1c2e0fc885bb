/* Gives a scene its textures and colours. */
#include "config.h"

#include "scene/art/art.h"

#include <stdio.h>

/* The greys that stand in for a colour that is missing or bad. */
enum {
    FALLBACK_FLOOR = 0x585858,
    FALLBACK_CEILING = 0xa0a0a0,
};

static Surface load_surface(Fetcher *fetcher, const Element *plain, const Element *textured,
                            Rgb fallback)
{
    Surface surface = {.color = plain->has_color ? plain->color : fallback};
    if (plain->has_path)
        surface.texture = fetch_element(fetcher, plain, TEXTURE_SOLID, true);
    if (textured->has_path)
        surface.texture = fetch_element(fetcher, textured, TEXTURE_SOLID, true);
    if (surface.texture && !plain->has_color)
        surface.color = texel_rgb(surface.texture->levels[surface.texture->bits][0]);
    return surface;
}

static bool lacks_door_image(const TileType *type)
{
    return type->kind == TILE_DOOR && !type->texture;
}

static void load_doors(Fetcher *fetcher, const Element *element, const SymbolCounts *counts)
{
    TileType *const legend = fetcher->scene->legend;
    bool is_shown = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        is_shown |= counts->uses[i] > 0 && lacks_door_image(&legend[i]);
    const Texture *texture =
        element->has_path ? fetch_element(fetcher, element, TEXTURE_FACADE, is_shown) : NULL;
    if (!texture && is_shown)
        texture = fetch_built_in(fetcher, "textures/door.png", TEXTURE_SOLID);
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        if (lacks_door_image(&legend[i]))
            legend[i].texture = texture;
}

static TextureUse use_for(TileKind kind)
{
    return kind == TILE_WALL || tile_is_door(kind) ? TEXTURE_FACADE : TEXTURE_CUTOUT;
}

static bool is_unused_fence(const Header *header, const SymbolCounts *counts, int symbol)
{
    return header->declared_kinds[symbol] == TILE_FENCE && !counts->uses[symbol];
}

/* Loads the image that `own` names, or else the built-in textures/NAME.png. */
static const Texture *load_own_or(Fetcher *fetcher, const Element *own, const char *name,
                                  TextureUse use, bool is_shown)
{
    char path[64];
    snprintf(path, sizeof path, "textures/%s.png", name);
    if (own->has_path)
        return fetch_element(fetcher, own, use, is_shown);
    return is_shown ? fetch_built_in(fetcher, path, use) : NULL;
}

static const SpriteSheet *make_sprite_sheet(Fetcher *fetcher, const Texture *source, bool is_sheet,
                                            int slot)
{
    const SpriteSheet *sprite_sheet =
        is_sheet ? texture_cache_sheet(fetcher->texture_cache, source) : NULL;
    if (!sprite_sheet)
        sprite_sheet = fetcher->scene->sprite_sheets[slot] = sprite_sheet_create(source, is_sheet);
    if (!sprite_sheet)
        report_out_of_memory(fetcher->reporter);
    return sprite_sheet;
}

static void load_offspring(Fetcher *fetcher, CreatureKind parent)
{
    const uint32_t kinds = creature_offspring(parent);
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        if (!(kinds >> kind & 1) || fetcher->scene->spawned_sprites[kind])
            continue;
        char path[64];
        snprintf(path, sizeof path, "textures/creatures/%s.png", creature_name(kind));
        const Texture *const source = fetch_built_in(fetcher, path, TEXTURE_CUTOUT);
        if (source)
            fetcher->scene->spawned_sprites[kind] =
                make_sprite_sheet(fetcher, source, true, SCENE_LEGEND_SIZE + (int)kind);
    }
}

static void load_creature(Fetcher *fetcher, const Header *header, int symbol, bool is_shown)
{
    Scene *const scene = fetcher->scene;
    TileType *const type = &scene->legend[symbol];
    const Element *const own = &header->declared[symbol];
    char name[32];
    snprintf(name, sizeof name, "creatures/%s", creature_name(type->creature));
    const Texture *const source = load_own_or(fetcher, own, name, TEXTURE_CUTOUT, is_shown);
    if (!source)
        return;
    const bool is_sheet = !own->has_path || header->scenery.symbol_props[symbol].has_sheet;
    type->sprite_sheet = make_sprite_sheet(fetcher, source, is_sheet, symbol);
    type->texture = type->kind == TILE_KEY ? scene->legend['$'].texture : NULL;
    if (is_shown)
        load_offspring(fetcher, type->creature);
}

static void load_gameplay_art(Fetcher *fetcher, const Header *header, int symbol, bool is_shown)
{
    TileType *const type = &fetcher->scene->legend[symbol];
    const Element *const own = &header->declared[symbol];
    if (type->creature) {
        load_creature(fetcher, header, symbol, is_shown);
    } else if (type->kind == TILE_ITEM) {
        type->texture =
            load_own_or(fetcher, own, item_def(type->item)->name, TEXTURE_CUTOUT, is_shown);
    } else if (type->kind == TILE_BARREL) {
        type->texture = load_own_or(fetcher, own, "barrel", TEXTURE_CUTOUT, is_shown);
    } else {
        type->texture = load_own_or(fetcher, own, "checkpoint", TEXTURE_CUTOUT, is_shown);
        type->lit = load_own_or(fetcher, own, "checkpoint-lit", TEXTURE_CUTOUT, is_shown);
    }
}

/* Loads the image that `own` names, or `built_in` if there is none or it cannot be loaded. */
static const Texture *load_landmark(Fetcher *fetcher, const Element *own, const char *built_in,
                                    TextureUse use, bool is_shown)
{
    const Texture *const texture = fetch_optional(fetcher, own, use);
    return texture || !is_shown ? texture : fetch_built_in(fetcher, built_in, use);
}

/* False if the symbol is no coloured key or lock, no gate and no switch. */
static bool load_trigger_art(Fetcher *fetcher, const Header *header, int symbol, bool is_shown)
{
    TileType *const type = &fetcher->scene->legend[symbol];
    const SymbolProps *const props = &header->scenery.symbol_props[symbol];
    const Element *const own = &header->declared[symbol];
    const LockDef *const lock = lock_def(type->lock);
    if (props->opens) {
        type->texture = load_own_or(fetcher, own, "switch", TEXTURE_FACADE, is_shown);
        type->lit =
            own->has_path ? NULL : load_own_or(fetcher, own, "switch-on", TEXTURE_FACADE, is_shown);
    } else if (type->lock != LOCK_PLAIN && type->kind == TILE_KEY) {
        type->texture = load_own_or(fetcher, &props->key_image, item_def(lock->key)->name,
                                    TEXTURE_CUTOUT, is_shown);
    } else if (type->lock != LOCK_PLAIN) {
        type->texture = load_own_or(fetcher, own, lock->art, TEXTURE_FACADE, is_shown);
    }
    return props->opens || type->lock != LOCK_PLAIN;
}

static void load_planes(Fetcher *fetcher, const SymbolProps *props, TileType *type, bool is_shown)
{
    if (props->ground.image.has_path)
        type->ground_texture =
            fetch_element(fetcher, &props->ground.image, TEXTURE_SOLID, is_shown);
    if (props->hurt_image.has_path || (type->damage > 0 && !type->ground_texture))
        type->ground_texture =
            load_own_or(fetcher, &props->hurt_image, "embers", TEXTURE_SOLID, is_shown);
    if (props->roof.image.has_path)
        type->roof_texture = fetch_element(fetcher, &props->roof.image, TEXTURE_SOLID, is_shown);
}

static void load_symbol(Fetcher *fetcher, const Header *header, const SymbolCounts *counts,
                        int symbol)
{
    TileType *const type = &fetcher->scene->legend[symbol];
    const Element *const own = &header->declared[symbol];
    const TileKind kind = header->is_guessed[symbol] ? type->kind : header->declared_kinds[symbol];
    const bool is_shown = counts->uses[symbol] > 0;
    load_planes(fetcher, &header->scenery.symbol_props[symbol], type, is_shown);
    const bool is_gameplay =
        type->creature || kind == TILE_ITEM || kind == TILE_BARREL || kind == TILE_CHECKPOINT;
    if (is_gameplay)
        load_gameplay_art(fetcher, header, symbol, is_shown);
    if (load_trigger_art(fetcher, header, symbol, is_shown) || is_gameplay)
        return;
    if (kind == TILE_EXIT)
        type->texture = type->way > 0 ? load_own_or(fetcher, own, "way", TEXTURE_CUTOUT, is_shown)
                                      : fetcher->scene->legend['>'].texture;
    else if (own->place.line > 0 && !is_unused_fence(header, counts, symbol))
        type->texture = fetch_element(fetcher, own, use_for(kind), is_shown);
    else if (type->sign[0] && kind == TILE_FLOOR)
        type->texture = load_own_or(fetcher, own, "sign", TEXTURE_CUTOUT, is_shown);
}

static void load_legend(Fetcher *fetcher, const Header *header, const SymbolCounts *counts)
{
    TileType *const legend = fetcher->scene->legend;
    if (header->elements[ELEMENT_SPRITE].place.line > 0)
        legend['2'].texture = fetch_element(fetcher, &header->elements[ELEMENT_SPRITE],
                                            TEXTURE_CUTOUT, counts->uses['2']);
    const Scenery *const scenery = &header->scenery;
    legend['='].texture = load_landmark(fetcher, &scenery->lock, "textures/locked-door.png",
                                        TEXTURE_FACADE, counts->uses['=']);
    legend['$'].texture = load_landmark(fetcher, &scenery->key, "textures/key.png", TEXTURE_CUTOUT,
                                        counts->uses['$'] || fetcher->scene->creature_count > 0);
    legend['>'].texture = load_landmark(fetcher, &scenery->exit, "textures/exit.png",
                                        TEXTURE_CUTOUT, fetcher->scene->has_exit);
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        load_symbol(fetcher, header, counts, i);
    load_doors(fetcher, &header->elements[ELEMENT_DOOR], counts);
}

static void load_frame(Fetcher *fetcher, const AnimationFrame *frame, const SymbolCounts *counts)
{
    TileType *type = &fetcher->scene->legend[frame->symbol];
    if (!type->texture) {
        report(fetcher->reporter, FAULT_DOUBTFUL, frame->image.place,
               "'%c' has no image of its own for this one to follow", frame->symbol);
        return;
    }
    const Texture *texture = fetch_optional(fetcher, &frame->image, use_for(type->kind));
    if (!texture)
        return;
    if (type->frame_count == 0)
        type->frames[type->frame_count++] = type->texture;
    type->frames[type->frame_count++] = texture;
    fetcher->scene->is_animated |= counts->uses[frame->symbol];
}

static void load_signs(Fetcher *fetcher, const SymbolCounts *counts)
{
    for (int i = '!'; i <= '~'; i++) {
        TileType *const type = &fetcher->scene->legend[i];
        if (counts->uses[i] > 0 && tile_has_picture(type->kind) && !type->texture) {
            type->texture = fetch_sign(fetcher, (char)i);
            /* Signs that cover much of the map are kept below eye level, so as not to hide it. */
            type->height = counts->uses[i] > fetcher->scene->reachable_tiles / 8 ? 0.4F : 0.7F;
        }
    }
}

static const Texture *load_from(Fetcher *fetcher, const char *folder, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "textures/%s/%s.png", folder, name);
    return fetch_built_in(fetcher, path, TEXTURE_CUTOUT);
}

/* The icons, the relics, and the weapons that a player may bring from another floor. */
static void load_extras(Fetcher *fetcher)
{
    Scene *const scene = fetcher->scene;
    RelicSet named = 0;
    for (int i = 0; i < scene->ware_count; i++)
        if (scene_type_at(scene, scene->wares[i])->item == ITEM_RELIC)
            named |= RELIC_BIT(scene_type_at(scene, scene->wares[i])->relic);
    fetcher->most_textures += SCENE_EXTRA_TEXTURES;
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++)
        if (relic_set_has(named, kind) || relic_set_has(named, RELIC_NONE))
            scene->relics[kind] = load_from(fetcher, "relics", relic_def(kind)->name);
    for (IconId icon = 0; icon < ICON_COUNT; icon++)
        scene->icons[icon] = load_from(fetcher, "icons", icon_name(icon));
    for (WeaponKind kind = 0; kind < WEAPON_KIND_COUNT; kind++)
        scene->weapons[kind] = fetch_built_in(fetcher, weapon_def(kind)->art, TEXTURE_CUTOUT);
}

void art_load(Fetcher *fetcher, const Header *header, const SymbolCounts *counts, bool is_shared)
{
    Scene *const scene = fetcher->scene;
    const Element *const elements = header->elements;
    scene->legend[SCENE_VOID].texture = fetch_stripes(fetcher);
    scene->legend[LEGEND_LEAK].texture = scene->legend[SCENE_VOID].texture;
    for (int side = 0; side < COMPASS_COUNT; side++)
        scene->walls[side] = fetch_element(fetcher, &elements[side], TEXTURE_SOLID, true);
    scene->floor = load_surface(fetcher, &elements[ELEMENT_FLOOR], &elements[ELEMENT_FLOOR_TEXTURE],
                                FALLBACK_FLOOR);
    scene->ceiling = load_surface(fetcher, &elements[ELEMENT_CEILING],
                                  &elements[ELEMENT_CEILING_TEXTURE], FALLBACK_CEILING);
    load_legend(fetcher, header, counts);
    const Texture *const player_sprite =
        is_shared ? fetch_built_in(fetcher, "textures/creatures/bearer.png", TEXTURE_CUTOUT) : NULL;
    if (player_sprite)
        scene->player_sprite = make_sprite_sheet(fetcher, player_sprite, true, 0);
    if (is_shared)
        scene->player_marker = fetch_built_in(fetcher, "textures/player-mark.png", TEXTURE_CUTOUT);
    if (scene_has_danger(scene) || is_shared) {
        scene->weapons[WEAPON_LANTERN] =
            fetch_built_in(fetcher, weapon_def(WEAPON_LANTERN)->art, TEXTURE_CUTOUT);
        for (ProjectileKind kind = 0; kind < PROJECTILE_KIND_COUNT; kind++)
            scene->projectiles[kind] =
                fetch_built_in(fetcher, projectile_def(kind)->art, TEXTURE_CUTOUT);
    }
    scene->sky = fetch_optional(fetcher, &header->scenery.sky, TEXTURE_PANORAMA);
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        if (is_unused_fence(header, counts, i))
            scene->legend[i].texture =
                fetch_optional(fetcher, &header->declared[i], TEXTURE_CUTOUT);
    for (int i = 0; i < header->scenery.frame_count && counts->has_start; i++)
        load_frame(fetcher, &header->scenery.frames[i], counts);
    if (scene_has_danger(scene) || scene->ware_count > 0)
        load_extras(fetcher);
    load_signs(fetcher, counts);
}
