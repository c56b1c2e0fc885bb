/* Where other players fell on a floor. */
#include "config.h"

#include "cub3d/ui/memorials.h"

#include <stdlib.h>

#include "cub3d/world/ray.h"

#define READING_DISTANCE (4 * FIXED_ONE)
#define READING_ANGLE (20 * ANGLE_DEGREE)

enum {
    MEMORIAL_LIGHT = 0x909090
};

/* READING_DISTANCE for one that cannot be read from here. */
static Fixed reading_distance(const Memorial *memorial, const ClientState *state)
{
    const Pose eye = state->snapshot.viewer.pose;
    const Vec place = point_center(memorial->tile);
    const Fixed distance = vec_distance(eye.position, place);
    const bool is_faced = distance < FIXED_HALF || abs(pose_turn_to(eye, place)) <= READING_ANGLE;
    return distance < READING_DISTANCE && is_faced &&
                   ray_is_clear(state->world, eye.position, place)
               ? distance
               : READING_DISTANCE;
}

static ShortString inscription(const Memorial *memorial)
{
    return shortf(" Here %s was put out by %s%s ", memorial->name, memorial->cause.text,
                  memorial->others > 0 ? shortf(" (+%d)", memorial->others).text : "");
}

void memorials_draw(const Memorials *memorials, const ClientState *state, View *view, Hud *hud)
{
    const Texture *picture = state->map->scene->icons[ICON_MEMORIAL];
    Fixed nearest = READING_DISTANCE;
    if (memorials->map_serial != state->map->serial || !picture)
        return;
    for (const Memorial *memorial = memorials->items;
         memorial < memorials->items + memorials->count; memorial++) {
        if (view->billboard_count < VIEW_MAX_BILLBOARDS)
            view->billboards[view->billboard_count++] =
                (Billboard){.position = point_center(memorial->tile),
                            .texture = picture,
                            .shrink = 0.6F,
                            .own_light = MEMORIAL_LIGHT};
        const Fixed distance = reading_distance(memorial, state);
        if (distance < nearest) {
            nearest = distance;
            hud->labels.sighted.color = THEME_NOTE;
            SET_TEXT(hud->labels.sighted.text, inscription(memorial).text);
        }
    }
}
