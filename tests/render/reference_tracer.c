/* A slow ray tracer that shares nothing with the renderer. */
#include "config.h"

#include "render/reference_tracer.h"

#include <math.h>

#define FAR 1e6

static void add_column(Model *model, Point tile, double low, double high, Material top)
{
    model->boxes[model->box_count++] = (Box){
        {tile.x, tile.y, low}, {tile.x + 1, tile.y + 1, high}, top, MATERIAL_ROOF, MATERIAL_WALL};
}

static void add_slab(Model *model, Point tile, bool spans_x, double low, double high)
{
    const double x = spans_x ? 0 : 0.5;
    const double y = 0.5 - x;
    model->boxes[model->box_count++] = (Box){{tile.x + x, tile.y + y, low},
                                             {tile.x + 1 - x, tile.y + 1 - y, high},
                                             .side = MATERIAL_PICTURE};
}

static void add_card(Model *model, const Scene *scene, Vec place, double foot, double size)
{
    const double roof = scene_sector_at(scene, vec_tile(place))->roof / 1000.0;
    model->cards[model->card_count++] =
        (Card){(double)place.x / FIXED_ONE, (double)place.y / FIXED_ONE, size, foot,
               fmin(foot + size, roof)};
}

static void add_tile(Model *model, const World *world, Point tile)
{
    const TileType *type = scene_type_at(world->scene, tile);
    const Sector *sector = scene_sector_at(world->scene, tile);
    const double ground = sector->ground / 1000.0;
    const double roof = sector->roof / 1000.0;
    if (type->kind == TILE_WALL && type->height >= 1) {
        add_column(model, tile, -FAR, sector->top / 1000.0, MATERIAL_WALL);
        return;
    }
    if (type->kind == TILE_WALL)
        add_column(model, tile, -FAR, ground + type->height, MATERIAL_WALL);
    else
        add_column(model, tile, -FAR, ground, MATERIAL_GROUND);
    if (sector_has_roof(sector))
        add_column(model, tile, roof, sector->top / 1000.0, MATERIAL_WALL);
    if (type->kind == TILE_DOOR)
        add_slab(model, tile, world_door_spans_x(world, tile), ground,
                 sector_has_roof(sector) ? roof : ground + 1);
    else if (type->kind == TILE_FENCE)
        add_slab(model, tile, true, ground, fmin(ground + type->height, roof));
    else if (type->kind == TILE_SPRITE)
        add_card(model, world->scene, point_center(tile), ground, type->height);
}

void model_build(Model *model, const View *view)
{
    const Scene *scene = view->world->scene;
    const Pose pose = view->camera.pose;
    model->box_count = model->card_count = 0;
    model->eye[0] = (double)pose.position.x / FIXED_ONE;
    model->eye[1] = (double)pose.position.y / FIXED_ONE;
    model->eye[2] = (double)view->elevation / FIXED_ONE + 0.5;
    model->ahead[0] = cos(pose.heading * M_PI / 18000);
    model->ahead[1] = sin(pose.heading * M_PI / 18000);
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            add_tile(model, view->world, tile);
    for (const Billboard *one = view->billboards; one < view->billboards + view->billboard_count;
         one++)
        add_card(model, scene, one->position, one->lift, 1 - one->shrink);
    /* The land around the map. */
    const double edges[][4] = {{-FAR, -FAR, FAR, 0},
                               {-FAR, scene->height, FAR, FAR},
                               {-FAR, -FAR, 0, FAR},
                               {scene->width, -FAR, FAR, FAR}};
    for (int i = 0; i < 4; i++)
        model->boxes[model->box_count++] = (Box){{edges[i][0], edges[i][1], -FAR},
                                                 {edges[i][2], edges[i][3], 0},
                                                 .top = MATERIAL_GROUND,
                                                 .side = MATERIAL_WALL};
}

static void try_box(const Box *box, const double from[3], const double along[3], Sample *nearest)
{
    double enters = 0;
    double leaves = nearest->distance;
    int axis = -1;
    for (int i = 0; i < 3 && enters <= leaves; i++) {
        const double first = ((along[i] > 0 ? box->low : box->high)[i] - from[i]) / along[i];
        const double last = ((along[i] > 0 ? box->high : box->low)[i] - from[i]) / along[i];
        axis = first > enters ? i : axis;
        enters = first > enters ? first : enters;
        leaves = last < leaves ? last : leaves;
    }
    if (axis >= 0 && enters <= leaves)
        *nearest = (Sample){axis < 2       ? box->side
                            : along[2] < 0 ? box->top
                                           : box->bottom,
                            enters, .is_level = axis == 2};
}

static void try_card(const Model *model, const Card *card, double right, double up, Sample *nearest)
{
    const double east = card->x - model->eye[0];
    const double south = card->y - model->eye[1];
    const double distance = east * model->ahead[0] + south * model->ahead[1];
    const double off = south * model->ahead[0] - east * model->ahead[1] - right * distance;
    const double height = model->eye[2] + up * distance;
    if (distance > 0 && distance < nearest->distance && fabs(off) < card->width / 2 &&
        height > card->foot && height < card->top)
        *nearest = (Sample){.material = MATERIAL_PICTURE, .distance = distance};
}

Sample model_sample(const Model *model, double right, double up)
{
    const double along[] = {model->ahead[0] - right * model->ahead[1],
                            model->ahead[1] + right * model->ahead[0], up};
    Sample nearest = {.material = MATERIAL_SKY, .distance = INFINITY};
    for (int i = 0; i < model->box_count; i++)
        try_box(&model->boxes[i], model->eye, along, &nearest);
    for (int i = 0; i < model->card_count; i++)
        try_card(model, &model->cards[i], right, up, &nearest);
    for (int i = 0; i < 3; i++)
        nearest.at[i] = model->eye[i] + nearest.distance * along[i];
    return nearest;
}
