/*
 * Prints the milliseconds taken to draw a map from each of many poses spread across it. The same
 * source is built against a release, which has no heights, so that both are timed alike.
 */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "cub3d/render/frame.h"
#include "cub3d/scene/load.h"

enum {
    PLACES = 40,
    HEADINGS = 6,
    ROUNDS = 3, /* at each pose; the first also works out the lamps' light */
};

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* False if nobody can stand there. */
static bool stand_at(View *view, size_t index)
{
    const Scene *scene = view->world->scene;
    const Point tile = {(int)(index % (size_t)scene->width), (int)(index / (size_t)scene->width)};
    view->camera.pose.position = point_center(tile);
#ifdef CUB3D_SCENE_SECTOR_H
    view->elevation = height_to_fixed(scene_sector_at(scene, tile)->ground);
    if (!scene_is_within_climb(scene, tile))
        return false;
#endif
    return scene_type_at(scene, tile)->kind == TILE_FLOOR;
}

/* The best of several rounds, since other programs can only add to it. */
static double time_view(Frame *frame, const View *view)
{
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = milliseconds();
        if (!frame_compose_view(frame, (Size){200, 50}, view))
            exit(EXIT_FAILURE);
        const double taken = milliseconds() - start;
        best = taken < best ? taken : best;
    }
    return best;
}

static void time_poses(Frame *frame, View *view)
{
    const size_t area = scene_area(view->world->scene);
    size_t floors = 0;
    for (size_t i = 0; i < area; i++)
        floors += stand_at(view, i);
    for (size_t i = 0, number = 0; i < area; i++) {
        if (!stand_at(view, i) || number++ % (floors / PLACES + 1) != 0)
            continue;
        for (int turn = 0; turn < HEADINGS; turn++) {
            view->camera.pose.heading =
                angle_wrap((Angle)(i % 60 * 100) + turn * ANGLE_FULL / HEADINGS);
            printf("%.4f\n", time_view(frame, view));
        }
    }
}

int main(int argc, char **argv)
{
    Diagnostics faults = {0};
    Scene *scene =
        argc == 3 ? scene_load_file(argv[2], &(LoadOptions){.data_dir = argv[1]}, &faults) : NULL;
    static World world;
    static Frame frame;
    static View view = {.camera.fov = VIEW_DEFAULT_FOV, .world = &world};
    if (!scene || !world_init(&world, scene) ||
        !frame_init(&frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true})) {
        fputs("usage: draw_poses DATA_DIR MAP\n", stderr);
        return EXIT_FAILURE;
    }
    time_poses(&frame, &view);
    frame_free(&frame);
    world_free(&world);
    scene_destroy(scene);
    diagnostics_free(&faults);
    return EXIT_SUCCESS;
}
