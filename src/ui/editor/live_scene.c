/* The picture beside the grid, for which only the tiles near the camera are loaded. */
#include "config.h"

#include "ui/editor/live_scene.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/excerpt.h"

enum {
    DRIFT = EXCERPT_REACH / 3, /* how far the camera may get from the excerpt's middle */
    FIGURE_REACH = 24,
};

void live_scene_free(LiveScene *live)
{
    if (live->map)
        world_free(&live->world);
    map_destroy(live->map);
    live->map = NULL;
}

/* A key that a creature holds does not lie on the floor as well. */
static void hide_held_keys(World *world)
{
    for (Point tile = {0, 0}; tile.y < world->scene->height; tile.y++)
        for (tile.x = 0; tile.x < world->scene->width; tile.x++)
            if (scene_type_at(world->scene, tile)->creature)
                world_set_mark(world, tile, MARK_SPENT);
}

void live_scene_update(Editor *editor)
{
    LiveScene *live = &editor->live;
    const Point center = vec_tile(editor->camera.position);
    if (live->revision == editor->document.revision && abs(center.x - live->center.x) <= DRIFT &&
        abs(center.y - live->center.y) <= DRIFT)
        return;
    Buffer text = {0};
    Diagnostics ignored = {0};
    live_scene_free(live);
    live->revision = editor->document.revision;
    live->center = center;
    live->origin = excerpt_format(&editor->document, center, &text);
    Scene *scene = editor->files->load(editor->files, buffer_span(&text), true, &ignored);
    if (scene)
        live->map = map_create((MapId){.kind = MAP_FILE, .path = editor->files->path}, scene);
    if (live->map && world_init(&live->world, scene)) {
        hide_held_keys(&live->world);
    } else {
        map_destroy(live->map);
        live->map = NULL;
    }
    editor->serial++;
    diagnostics_free(&ignored);
    buffer_free(&text);
}

void live_scene_reload(Editor *editor)
{
    live_scene_free(&editor->live);
    editor->files->forget_images(editor->files);
    editor->live.revision = editor->document.revision - 1;
    live_scene_update(editor);
}

static Point in_scene(const LiveScene *live, Point tile)
{
    return (Point){tile.x - live->origin.x, tile.y - live->origin.y};
}

Sector live_scene_sector(const LiveScene *live, Point tile)
{
    if (!live->map)
        return (Sector){.roof = HEIGHT_NO_ROOF, .top = HEIGHT_ONE};
    const Scene *scene = live->map->scene;
    Sector sector = *scene_sector_at(scene, in_scene(live, tile));
    if (!scene->sectors)
        sector.top = (Height)height_of_tiles(scene_type_at(scene, in_scene(live, tile))->height);
    return sector;
}

/* A creature with no FACING shows its front. */
static void dress_creature(Billboard *figure, const TileType *type, Angle to_eye)
{
    const CreatureDef *def = creature_def(type->creature);
    const VariantDef *variant = variant_def(type->variant);
    const int side =
        type->has_facing ? angle_sector(angle_wrap(to_eye - type->facing), SPRITE_SHEET_SIDES) : 0;
    figure->texture = sprite_sheet_frame(type->sprite_sheet, STANCE_STAND, side);
    figure->shrink = 1 - variant_sprite_height(def, variant);
    figure->lift = (float)def->hover / 10;
    figure->tint = variant->tint;
}

static void add_figure(const Editor *editor, Point tile, View *view)
{
    const LiveScene *live = &editor->live;
    const TileType *type = scene_type_at(live->map->scene, in_scene(live, tile));
    Billboard figure = {.position = point_center(in_scene(live, tile))};
    if (type->creature && type->sprite_sheet) {
        dress_creature(&figure, type,
                       angle_of(vec_between(point_center(tile), editor->camera.position)));
    } else if (type->relic != RELIC_NONE) {
        figure.texture = live->map->scene->relics[type->relic];
        figure.shrink = 0.5F;
        figure.lift = 0.36F * type->scale;
    } else if (byte_is_in((char)document_at(&editor->document, tile), COMPASS_LETTERS) &&
               !vec_is_within(editor->camera.position, point_center(tile), 3 * FIXED_HALF)) {
        figure.texture = editor->files->picture(editor->files, "textures/ghost.png");
        figure.shrink = 0.4F;
        figure.is_ghostly = true;
    }
    figure.lift += height_in_tiles(live_scene_sector(live, tile).ground);
    if (figure.texture && view->billboard_count < VIEW_MAX_BILLBOARDS)
        view->billboards[view->billboard_count++] = figure;
}

void live_scene_view(const Editor *editor, View *view)
{
    const LiveScene *live = &editor->live;
    const Point eye = vec_tile(editor->camera.position);
    *view = (View){.camera = {editor->camera, editor_fov(editor)}};
    if (!live->map)
        return;
    view->camera.pose.position.x -= live->origin.x * FIXED_ONE;
    view->camera.pose.position.y -= live->origin.y * FIXED_ONE;
    view->elevation = height_to_fixed(live_scene_sector(live, eye).ground);
    view->world = &live->world;
    view->world_serial = live->map->serial;
    view->world_digest = world_digest(&live->world);
    /* Ring by ring, so that the nearest are shown if there are too many. */
    for (int ring = 1; ring <= FIGURE_REACH; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring)
                add_figure(editor, (Point){eye.x + x, eye.y + y}, view);
}
