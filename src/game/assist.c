/* Help with steering. */
#include "config.h"

#include "cub3d/game/assist.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/thing.h"

enum {
    SLIDE_WITHIN = 35 * ANGLE_DEGREE, /* of an axis */
    SLIDE_SPEED = 70,
    ALIGN_WITHIN = 9 * ANGLE_DEGREE, /* less than one tap of a turn key, which must not be undone */
    SCRAPE_WITHIN = 35 * ANGLE_DEGREE,
    ALIGN_RATE = 40,    /* a tick */
    CORRIDOR_REACH = 3, /* in tiles, to a wall beside the player */
};

/* The sidestep begins this far before a corner. */
#define SLIDE_DISTANCE (THING_RADIUS + FIXED_ONE * 3 / 8)
/* A body this close to a wall is scraping it. */
#define SCRAPE_DISTANCE (THING_RADIUS + FIXED_ONE / 32)

/* A walk, seen along the axis that is nearest to its direction. */
typedef struct {
    const World *world;
    Point tile;
    Point ahead, right; /* one tile along the axis, and across it */
    Angle drift;        /* of the walk from the axis; positive is to the right */
    Fixed to_front;     /* from the body's middle to that edge of its tile */
    Fixed off_middle;   /* to the right of the tile's */
} Course;

static Course course_of(const World *world, Pose pose, Command command)
{
    const Angle direction = angle_wrap(pose.heading + (command.forward < 0 ? ANGLE_HALF : 0));
    const int axis = angle_sector(direction, SIDE_STEP_COUNT);
    const Point tile = vec_tile(pose.position);
    const Point ahead = side_step(axis);
    const Point right = side_step((axis + 1) % SIDE_STEP_COUNT);
    const Vec off = vec_between(point_center(tile), pose.position);
    return (Course){world,
                    tile,
                    ahead,
                    right,
                    angle_between(axis * ANGLE_QUARTER, direction),
                    FIXED_HALF - (off.x * ahead.x + off.y * ahead.y),
                    off.x * right.x + off.y * right.y};
}

/* A closed door does not count, so that the player is led up to it. */
static bool is_wall(const Course *course, int ahead, int right)
{
    const Point tile = {course->tile.x + ahead * course->ahead.x + right * course->right.x,
                        course->tile.y + ahead * course->ahead.y + right * course->right.y};
    return tile_is_solid(world_kind(course->world, tile)) ||
           !scene_allows_step(course->world->scene, course->tile, tile);
}

/* 1 for right, -1 for left, or 0. */
static int sidestep_direction(const Course *course)
{
    const int side = course->off_middle < 0 ? -1 : 1;
    const Fixed to_side = FIXED_HALF - side * course->off_middle;
    if (is_wall(course, 0, side) || is_wall(course, 1, 0) == is_wall(course, 1, side))
        return 0;
    /* Someone who heads away from the opening means to pass on the corner's other side. */
    const int opening = is_wall(course, 1, 0) ? side : -side;
    if (opening * course->drift < -2 * ALIGN_WITHIN)
        return 0;
    /* Help only a body that catches the corner, or that overlaps the opening. */
    return to_side < THING_RADIUS ? opening : 0;
}

Command assist_slide(const World *world, Pose pose, Command command)
{
    if (command.forward == 0 || command.strafe != 0)
        return command;
    const Course course = course_of(world, pose, command);
    if (abs(course.drift) <= SLIDE_WITHIN && course.to_front <= SLIDE_DISTANCE)
        command.strafe = sidestep_direction(&course) * command.forward * SLIDE_SPEED / COMMAND_FULL;
    return command;
}

static bool runs_beside(const Course *course, int right)
{
    return is_wall(course, 0, right) && is_wall(course, 1, right);
}

static bool is_in_corridor(const Course *course)
{
    for (int right = 1; right <= CORRIDOR_REACH; right++)
        if (runs_beside(course, right) || runs_beside(course, -right))
            return true;
    return false;
}

static bool scrapes(const Course *course)
{
    const int side = course->drift < 0 ? -1 : 1;
    return abs(course->drift) <= SCRAPE_WITHIN && runs_beside(course, side) &&
           FIXED_HALF - side * course->off_middle <= SCRAPE_DISTANCE;
}

Command assist_align(const World *world, Pose pose, Command command)
{
    if (abs(command.forward) < COMMAND_FULL || command.turn != 0)
        return command;
    const Course course = course_of(world, pose, command);
    if (scrapes(&course) || (abs(course.drift) <= ALIGN_WITHIN && is_in_corridor(&course)))
        command.turn = clamp_int(-course.drift, -ALIGN_RATE, ALIGN_RATE);
    return command;
}
