/* From a scene to tiles at 200x50: on the tour, and among many sprites and doors. */
#include "config.h"

#include <math.h>

#include "bench/common.h"

#include "cub3d/render/frame.h"
#include "cub3d/scene/load.h"
#include "support/must.h"

enum {
    ROUNDS = 15,
    HALL = 16,   /* the side of the room that is looked at */
    CROWD = 100, /* the side of the one next door */
};

static const Size SIZE = {200, 50};

/* The best of several rounds, since other programs can only add to it. */
static double milliseconds_a_frame(const Game *game, const Pose *poses)
{
    Frame frame;
    must(frame_init(&frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true}), "a frame");
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        const Time start = bench_process_cpu(0);
        for (int i = 0; i < TOUR_FRAMES; i++) {
            const FrameContent content = {.game = game, .pose = poses[i], .fov = VIEW_DEFAULT_FOV};
            must(frame_compose_view(&frame, SIZE, &content), "a frame");
        }
        best = fmin(best, (double)(bench_process_cpu(0) - start) / MILLISECOND / TOUR_FRAMES);
    }
    frame_free(&frame);
    return best;
}

static double time_tour(const Scene *scene)
{
    Game game;
    must(game_init(&game, scene, scene->start), "a game");
    Pose poses[TOUR_FRAMES];
    Tour tour = {.kind = TOUR_CIRCLES};
    for (int i = 0; i < TOUR_FRAMES; i++) {
        poses[i] = game.pose;
        for (int tick = 0; tick < TICKS_PER_SECOND / TOUR_FRAMES_PER_SECOND; tick++)
            game_tick(&game, tour_next(&tour, &game));
    }
    const double time = milliseconds_a_frame(&game, poses);
    game_free(&game);
    return time;
}

/* Ten ranks of five sprites face the player. Behind a wall is a room full of `crowd`. */
static char hall_tile(int x, int y, char crowd)
{
    if (x == 0 || y == 0 || x == HALL || x == HALL + CROWD + 1 || y == CROWD + 1)
        return '1';
    if (x > HALL)
        return crowd;
    if (y >= HALL)
        return '1';
    if (x == HALL / 2 && y == HALL - 1)
        return 'N';
    return abs(x - HALL / 2) <= 2 && y >= HALL - 13 && y <= HALL - 4 ? '2' : '0';
}

static double time_hall(const Bench *bench, char crowd)
{
    Buffer text = {0};
    for (int i = 0; i < COMPASS_COUNT; i++)
        buffer_printf(&text, "%.2s textures/temple/wall.png\n", &"NOSOWEEA"[(ptrdiff_t)2 * i]);
    buffer_append_text(&text, "F textures/temple/floor.png\nC textures/harbor/floor.png\n"
                              "S textures/castle/prop.png\n");
    for (int y = 0; y <= CROWD + 1; y++)
        for (int x = 0; x <= HALL + CROWD + 1; x++)
            buffer_printf(&text, "%c%s", hall_tile(x, y, crowd), x > HALL + CROWD ? "\n" : "");

    Diagnostics faults = {0};
    Scene *scene = scene_load_text((Span){text.data, text.length},
                                   &(LoadOptions){.data_dir = bench->data_dir.text}, &faults);
    Game game;
    must(scene && game_init(&game, scene, scene->start), "the hall of sprites");
    Pose poses[TOUR_FRAMES];
    for (int i = 0; i < TOUR_FRAMES; i++)
        poses[i] = (Pose){scene->start.position, scene->start.heading + (i - TOUR_FRAMES / 2) * 10};
    const double time = milliseconds_a_frame(&game, poses);
    game_free(&game);
    scene_destroy(scene);
    diagnostics_free(&faults);
    buffer_free(&text);
    return time;
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    printf("| Scene to cells at 200x50 | CPU ms a frame |\n| --- | --- |\n");
    printf("| The tour | %.3f |\n", time_tour(bench.scene));
    const double hall = time_hall(&bench, '0');
    printf("| Textured floor and ceiling, 50 sprites in view | %.3f |\n", hall);
    printf("| The same, with 10,000 sprites elsewhere | %.2f times that |\n",
           time_hall(&bench, '2') / hall);
    printf("| The same, with 10,000 doors elsewhere | %.2f times that |\n",
           time_hall(&bench, 'D') / hall);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
