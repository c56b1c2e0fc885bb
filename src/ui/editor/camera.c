/* The editor's camera. */
#include "config.h"

#include "ui/editor/camera.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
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

/* To the start, or else to some open tile. */
static void go_to_start(Editor *editor)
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
}

void camera_reset(Editor *editor)
{
    go_to_start(editor);
    editor->tools.cursor = vec_tile(editor->camera.position);
}

static bool has_line_to(const Editor *editor, const Roles *roles, Vec place)
{
    const Vec eye = editor->camera.position;
    const Point tile = vec_tile(place);
    if (point_equals(tile, vec_tile(eye)))
        return true;
    Ray ray = ray_start(eye, vec_between(eye, place));
    for (int i = 0; i < 2 * PICK_DISTANCE; i++) {
        ray_step(&ray);
        if (point_equals(ray.tile, tile) || stops_sight(role_at(editor, roles, ray.tile)))
            break;
    }
    return point_equals(ray.tile, tile);
}

static Vec corner_around(Vec center, Fixed distance, int corner)
{
    return (Vec){center.x + (corner & 1 ? distance : -distance),
                 center.y + (corner & 2 ? distance : -distance)};
}

bool camera_has_line_to(const Editor *editor, Point tile)
{
    const Roles roles = legend_roles(&editor->document);
    bool has_line = has_line_to(editor, &roles, point_center(tile));
    for (int corner = 0; corner < 4 && !has_line; corner++)
        has_line =
            has_line_to(editor, &roles, corner_around(point_center(tile), FIXED_HALF - 1, corner));
    return has_line;
}

static int ground_at(const Editor *editor, Point tile)
{
    const TileDef def = legend_def(&editor->document, document_at(&editor->document, tile));
    return tile_def_height(&def, PROPERTY_GROUND, live_scene_sector(&editor->live, tile).ground);
}

/* Whether the camera stands well, and has the middle of `target` in view. */
static bool sees(const Editor *editor, const Roles *roles, Rect target)
{
    const Vec eye = editor->camera.position;
    const Point middle = {target.x + target.cols / 2, target.y + target.rows / 2};
    const Vec between = vec_between(eye, point_center(middle));
    const Role under = role_at(editor, roles, vec_tile(eye));
    const Vec ahead = angle_direction(editor->camera.heading);
    const int step = ground_at(editor, vec_tile((Vec){eye.x + ahead.x, eye.y + ahead.y})) -
                     ground_at(editor, vec_tile(eye));
    const int margin = target.cols * target.rows > 1;
    return (under == ROLE_FLOOR || under == ROLE_START) && step < HEIGHT_EYE &&
           !rect_contains(rect_grown(target, margin), vec_tile(eye)) &&
           vec_is_within(eye, point_center(middle),
                         (SIGHT_DISTANCE + max_int(target.cols, target.rows) / 2) * FIXED_ONE) &&
           abs(angle_between(editor->camera.heading, angle_of(between))) <= SIGHT_ANGLE &&
           has_line_to(editor, roles, point_center(middle));
}

/* The best place from which to look at `target` toward that side. Returns its score, or 0. */
static int find_place(const Editor *editor, const Roles *roles, Rect target, int side, Point *place)
{
    const bool keeps_heading = side == angle_sector(editor->camera.heading, COMPASS_COUNT);
    Point tile = {target.x + target.cols / 2, target.y + target.rows / 2};
    int best = 0;
    int highest = INT_MIN; /* of the ground in between */
    for (int distance = 0; distance < FOLLOW_DISTANCE;) {
        tile = point_difference(tile, side_step(side));
        if (rect_contains(target, tile))
            continue;
        const Role role = role_at(editor, roles, tile);
        if (stops_sight(role))
            break;
        const int ground = ground_at(editor, tile);
        distance++;
        /* Keeping the heading is worth more than a tile of distance. */
        if (role != ROLE_OBJECT && ground + HEIGHT_EYE >= highest) {
            best = distance == 1 ? 1 : 2 * distance + (keeps_heading ? 3 : 0);
            *place = tile;
        }
        highest = max_int(highest, ground);
    }
    return best;
}

/*
 * For a target that leaves no place around it, such as a whole room: the first floor within it on
 * the line through its middle, looking along its longer side.
 */
static bool find_place_within(const Editor *editor, const Roles *roles, Rect target, Pose *pose)
{
    const bool is_wide = target.cols >= target.rows;
    Point tile = {target.x + (is_wide ? 0 : target.cols / 2),
                  target.y + (is_wide ? target.rows / 2 : 0)};
    for (; rect_contains(target, tile); tile = (Point){tile.x + is_wide, tile.y + !is_wide}) {
        if (role_at(editor, roles, tile) == ROLE_FLOOR) {
            *pose = (Pose){point_center(tile), is_wide ? 0 : ANGLE_QUARTER};
            return true;
        }
    }
    return false;
}

void camera_follow(Editor *editor)
{
    const Roles roles = legend_roles(&editor->document);
    const TileShape shape = tools_target(&editor->tools);
    const Rect target = rect_between(shape.from, shape.to);
    const Pose old = editor->camera;
    if (editor->is_aiming || sees(editor, &roles, target))
        return;
    /* The next tile sees little, and is worth moving to only from far away or from a bad place. */
    const Role under = role_at(editor, &roles, vec_tile(old.position));
    const bool is_on_cursor = point_equals(editor->tools.cursor, vec_tile(old.position));
    const bool may_stay = (under == ROLE_START || (under == ROLE_FLOOR && !is_on_cursor)) &&
                          rect_contains(rect_grown(target, SIGHT_DISTANCE), vec_tile(old.position));
    /* The view from the start is worth keeping, so there the camera only backs away. */
    const bool may_turn = !may_stay || !is_on_cursor;
    int best = may_stay ? 1 : 0;
    Pose chosen = old;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        Point place = {0, 0};
        const int score = find_place(editor, &roles, target, side, &place);
        if (score > best && (may_turn || side == angle_sector(old.heading, COMPASS_COUNT))) {
            chosen = (Pose){point_center(place), side * ANGLE_QUARTER};
            best = score;
        }
    }
    if (best <= 1 && max_int(target.cols, target.rows) > FOLLOW_DISTANCE &&
        find_place_within(editor, &roles, target, &chosen))
        best = 1;
    editor->camera = chosen;
    /* An undo or a move may have taken the floor from under it. */
    if (best == 0 && under == ROLE_VOID)
        go_to_start(editor);
}

static bool has_clearance(const Editor *editor, const Roles *roles, Vec place)
{
    for (int corner = 0; corner < 4; corner++) {
        const Vec edge = corner_around(place, CLEARANCE, corner);
        const Role role = role_at(editor, roles, vec_tile(edge));
        if (role == ROLE_WALL || role == ROLE_VOID)
            return false;
    }
    return true;
}

/* One axis at a time, to slide along walls. A camera that has been walled in may walk out. */
static void step_once(Editor *editor, Angle way)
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

/* From within a door nothing else can be seen. */
void camera_step(Editor *editor, Angle way)
{
    const Roles roles = legend_roles(&editor->document);
    step_once(editor, way);
    for (int i = 0;
         i < 3 && role_at(editor, &roles, vec_tile(editor->camera.position)) == ROLE_DOOR; i++)
        step_once(editor, way);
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
