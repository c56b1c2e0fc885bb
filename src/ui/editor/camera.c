/* The editor's camera. */
#include "config.h"

#include "ui/editor/camera.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/world/ray.h"
#include "ui/editor/live_scene.h"

enum {
    FOLLOW_DISTANCE = 3,
    SIGHT_DISTANCE = 6,
    SIGHT_ANGLE = 24 * ANGLE_DEGREE,
    PICK_DISTANCE = 32,
};

#define CLEARANCE (FIXED_ONE * 3 / 10) /* between the camera and a wall */

static Role role_at(const Editor *editor, const Roles *roles, Point tile)
{
    return roles->of[document_at(&editor->document, tile)];
}

static bool stops_sight(Role role)
{
    return role == ROLE_VOID || role == ROLE_WALL || role == ROLE_DOOR;
}

void camera_reset(Editor *editor)
{
    static const char letters[] = COMPASS_LETTERS;
    const Roles roles = legend_roles(&editor->document);
    const Rect area = document_bounds(&editor->document);
    Role best = ROLE_VOID;
    editor->camera = (Pose){point_center((Point){area.x, area.y}), 0};
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows && best != ROLE_START; tile.y++) {
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++) {
            const Role role = role_at(editor, &roles, tile);
            if (role <= best || role > ROLE_START)
                continue;
            const char *letter = strchr(letters, document_at(&editor->document, tile));
            editor->camera =
                (Pose){point_center(tile), letter ? (Angle)(letter - letters) * ANGLE_QUARTER : 0};
            best = role;
        }
    }
    editor->tools.cursor = vec_tile(editor->camera.position);
}

bool camera_has_line_to(const Editor *editor, Point tile)
{
    const Roles roles = legend_roles(&editor->document);
    const Vec eye = editor->camera.position;
    if (point_equals(tile, vec_tile(eye)))
        return true;
    Ray ray = ray_start(eye, vec_between(eye, point_center(tile)));
    for (int i = 0; i < 2 * PICK_DISTANCE; i++) {
        ray_step(&ray);
        if (point_equals(ray.tile, tile) || stops_sight(role_at(editor, &roles, ray.tile)))
            break;
    }
    return point_equals(ray.tile, tile);
}

static bool sees_cursor(const Editor *editor, const Roles *roles)
{
    const Vec eye = editor->camera.position;
    const Vec target = point_center(editor->tools.cursor);
    const Role under = role_at(editor, roles, vec_tile(eye));
    return (under == ROLE_FLOOR || under == ROLE_START) &&
           !vec_is_within(eye, target, FIXED_ONE * 9 / 10) &&
           vec_is_within(eye, target, SIGHT_DISTANCE * FIXED_ONE) &&
           abs(angle_between(editor->camera.heading, angle_of(vec_between(eye, target)))) <=
               SIGHT_ANGLE &&
           camera_has_line_to(editor, editor->tools.cursor);
}

void camera_follow(Editor *editor)
{
    static const Point steps[COMPASS_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Roles roles = legend_roles(&editor->document);
    if (editor->is_aiming || sees_cursor(editor, &roles))
        return;
    const int present = angle_sector(editor->camera.heading, COMPASS_COUNT);
    /* The next tile sees little, and is worth moving to only from far away or from in a wall. */
    const bool may_stay =
        !stops_sight(role_at(editor, &roles, vec_tile(editor->camera.position))) &&
        vec_is_within(editor->camera.position, point_center(editor->tools.cursor),
                      SIGHT_DISTANCE * FIXED_ONE);
    int best = may_stay ? 1 : 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        Point tile = editor->tools.cursor;
        /* From the cursor's own tile the camera only backs away, and does not swing round. */
        if (may_stay && side != present && point_equals(tile, vec_tile(editor->camera.position)))
            continue;
        for (int distance = 1; distance <= FOLLOW_DISTANCE; distance++) {
            tile = (Point){tile.x - steps[side].x, tile.y - steps[side].y};
            const Role role = role_at(editor, &roles, tile);
            if (stops_sight(role))
                break;
            /* Keeping the heading is worth more than a tile of distance. */
            const int score = distance == 1 ? 1 : 2 * distance + (side == present ? 3 : 0);
            if (role != ROLE_OBJECT && score > best) {
                editor->camera = (Pose){point_center(tile), side * ANGLE_QUARTER};
                best = score;
            }
        }
    }
}

static bool has_clearance(const Editor *editor, const Roles *roles, Vec place)
{
    for (int corner = 0; corner < 4; corner++) {
        const Vec edge = {place.x + (corner & 1 ? CLEARANCE : -CLEARANCE),
                          place.y + (corner & 2 ? CLEARANCE : -CLEARANCE)};
        const Role role = role_at(editor, roles, vec_tile(edge));
        if (role == ROLE_WALL || role == ROLE_VOID)
            return false;
    }
    return true;
}

/* One axis at a time, to slide along walls. A camera that has been walled in may walk out. */
void camera_step(Editor *editor, Angle way)
{
    const Roles roles = legend_roles(&editor->document);
    const Vec direction = angle_direction(angle_wrap(editor->camera.heading + way));
    Vec *position = &editor->camera.position;
    const bool is_stuck = !has_clearance(editor, &roles, *position);
    for (int axis = 0; axis < 2; axis++) {
        const Vec next = {position->x + (axis == 0 ? direction.x / 2 : 0),
                          position->y + (axis == 1 ? direction.y / 2 : 0)};
        if (is_stuck || has_clearance(editor, &roles, next))
            *position = next;
    }
}

Point camera_aim(const Editor *editor)
{
    const Roles roles = legend_roles(&editor->document);
    Ray ray = ray_start(editor->camera.position, angle_direction(editor->camera.heading));
    ray_step(&ray);
    while (!stops_sight(role_at(editor, &roles, ray.tile))) {
        const Point tile = ray.tile;
        ray_step(&ray);
        if (ray_distance(&ray) > editor->reach * FIXED_ONE)
            return tile;
    }
    return ray.tile;
}

Point camera_pick(const Editor *editor, Point cell)
{
    const Roles roles = legend_roles(&editor->document);
    const Rect view = editor->layout.view;
    const double focal = view_focal_length(editor_fov(editor), view.cols, 2 * view.rows);
    const double spread = (cell.x - view.x + 0.5 - view.cols / 2.0) / focal;
    const double slope = (view.rows - 2 * cell.y - 1) / focal;
    const Vec ahead = angle_direction(editor->camera.heading);
    Ray ray =
        ray_start(editor->camera.position, (Vec){ahead.x - (Fixed)(spread * (double)ahead.y),
                                                 ahead.y + (Fixed)(spread * (double)ahead.x)});
    const int eye = live_scene_sector(&editor->live, ray.tile).ground + HEIGHT_EYE;
    int entered = eye; /* the ray's height as it came into its tile */
    for (bool is_first = true;; is_first = false) {
        const Point tile = ray.tile;
        const Role role = is_first ? ROLE_FLOOR : role_at(editor, &roles, tile);
        const Sector sector = live_scene_sector(&editor->live, tile);
        ray_step(&ray);
        const double distance = (double)ray_distance(&ray) / (double)FIXED_ONE;
        const int left = eye + (int)(slope * distance * (double)HEIGHT_ONE);
        const int lowest = entered < left ? entered : left;
        const int top = role == ROLE_OBJECT ? sector.ground + HEIGHT_HEADROOM
                        : stops_sight(role) ? sector.top
                                            : sector.ground;
        if (lowest <= top || left >= sector.roof || role == ROLE_VOID ||
            distance > (double)PICK_DISTANCE)
            return tile;
        entered = left;
    }
}
