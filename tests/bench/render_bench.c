/* From a scene to tiles at 200x50: on the tour, and among many sprites and doors. */
#include "config.h"

#include <math.h>

#include "bench/common.h"
#include "campaign/solo_match.h"
#include "cub3d/base/numbers.h"
#include "cub3d/match/client_state.h"
#include "cub3d/render/frame.h"
#include "cub3d/scene/load.h"
#include "support/must.h"

enum {
    PASSES = 5, /* through all the cases, since a shared host is slow for seconds on end */
    ROUNDS = 3,
    HALL = 16,       /* the side of the room that is looked at */
    NEXT_DOOR = 100, /* the side of the one next door */
};

static const Size SIZE = {200, 50};

/* Unlike game_teleport it marks nothing as seen, which is no part of drawing. */
static void stand_at(Game *game, Pose pose)
{
    const ThingId body = game->players[SOLO_PLAYER].body;
    things_place(&game->things, body, pose.position);
    game->things.pool[body].pose = pose;
}

/* The best of several rounds, since other programs can only add to it. `ghosts` may be NULL. */
static double milliseconds_a_frame(Match *match, const Game *ghosts, const Pose *poses)
{
    Frame frame;
    must(frame_init(&frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true}), "a frame");
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        const Time start = bench_process_cpu(0);
        for (int i = 0; i < TOUR_FRAMES; i++) {
            ClientState state;
            View view;
            stand_at(&match->game, poses[i]);
            client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
            if (ghosts)
                client_state_add_ghost(&state, ghosts, FIXED_ONE);
            for (int e = 0; e < state.snapshot.entity_count; e++)
                state.snapshot.entities[e].is_ghostly = false; /* opaque, as creatures are */
            client_state_view(&state, VIEW_DEFAULT_FOV, &view);
            must(frame_compose_view(&frame, SIZE, &view), "a frame");
        }
        best =
            fmin(best, (double)(bench_process_cpu(0) - start) / MILLISECOND / (double)TOUR_FRAMES);
    }
    frame_free(&frame);
    return best;
}

static double time_tour(Scene *scene)
{
    Match *match =
        solo_match_start(map_create((MapId){0}, scene_borrow(scene)), DIFFICULTY_EXPLORE);
    Game *game = &match->game;
    Pose poses[TOUR_FRAMES];
    Tour tour = {.kind = TOUR_CIRCLES};
    for (int i = 0; i < TOUR_FRAMES; i++) {
        poses[i] = game_body(game, 0)->pose;
        for (int tick = 0; tick < TICKS_PER_SECOND / TOUR_FRAMES_PER_SECOND; tick++)
            game_tick(game, (Command[]){tour_next(&tour, game)});
    }
    const double time = milliseconds_a_frame(match, NULL, poses);
    match_destroy(match);
    return time;
}

/* Ten ranks of five sprites face the player. Behind a wall is a room full of `filler`. */
static char hall_tile(int x, int y, char filler)
{
    if (x == 0 || y == 0 || x == HALL || x == HALL + NEXT_DOOR + 1 || y == NEXT_DOOR + 1)
        return '1';
    if (x > HALL)
        return filler;
    if (y >= HALL)
        return '1';
    if (x == HALL / 2 && y == HALL - 1)
        return 'N';
    return abs(x - HALL / 2) <= 2 && y >= HALL - 13 && y <= HALL - 4 ? '2' : '0';
}

typedef struct {
    bool in_view, elsewhere; /* things */
    bool lamps;              /* on the sprites */
} Extras;

/* A ghost at a corner of each sprite's tile, and perhaps one on each tile next door. */
static void add_things(Map *map, Game *ghosts, bool elsewhere)
{
    map->ghost_texture = map->scene->legend['2'].texture;
    must(map->ghost_texture != NULL, "a texture");
    must(game_init(ghosts, map->scene, map->scene->start, (Ruleset){0}), "a game");
    for (int y = 1; y <= NEXT_DOOR; y++) {
        for (int x = 1; x <= HALL + NEXT_DOOR; x++) {
            const Pose pose = {{x * FIXED_ONE, y * FIXED_ONE}, 0};
            if (x > HALL ? elsewhere : hall_tile(x, y, '0') == '2')
                must(things_add(&ghosts->things, THING_PLAYER, pose), "a thing");
        }
    }
}

static double time_hall(const Bench *bench, char filler, Extras things)
{
    Buffer text = {0};
    for (int i = 0; i < COMPASS_COUNT; i++)
        buffer_printf(&text, "%.2s textures/temple/wall.png\n", &"NOSOWEEA"[(ptrdiff_t)2 * i]);
    buffer_append_text(&text, "F textures/temple/floor.png\nC textures/harbor/floor.png\n"
                              "S textures/castle/prop.png\nLIGHT * 255,200,120 6\n");
    if (things.lamps)
        buffer_append_text(&text, "AMBIENT 99,99,99\nLIGHT 2 255,200,120 6\n");
    for (int y = 0; y <= NEXT_DOOR + 1; y++)
        for (int x = 0; x <= HALL + NEXT_DOOR + 1; x++)
            buffer_printf(&text, "%c%s", hall_tile(x, y, filler), x > HALL + NEXT_DOOR ? "\n" : "");

    Diagnostics faults = {0};
    Scene *scene = scene_load_text((Span){text.data, text.length},
                                   &(LoadOptions){.data_dir = bench->data_dir.text}, &faults);
    must(scene, "the hall of sprites");
    Match *match = solo_match_start(map_create((MapId){0}, scene), DIFFICULTY_EXPLORE);
    Game ghosts = {0};
    if (things.in_view)
        add_things(match->map, &ghosts, things.elsewhere);
    Pose poses[TOUR_FRAMES];
    for (int i = 0; i < TOUR_FRAMES; i++)
        poses[i] = (Pose){scene->start.position, scene->start.heading + (i - TOUR_FRAMES / 2) * 10};
    const double time = milliseconds_a_frame(match, things.in_view ? &ghosts : NULL, poses);
    game_free(&ghosts);
    match_destroy(match);
    diagnostics_free(&faults);
    buffer_free(&text);
    return time;
}

static const struct {
    const char *name;
    char filler;
    Extras things;
    bool is_ratio; /* to the last that is not */
} HALLS[] = {
    {"Textured floor and ceiling, 50 sprites in view", '0', {0}, false},
    {"The same, with 10,000 sprites elsewhere", '2', {0}, true},
    {"The same, with 10,000 doors elsewhere", 'D', {0}, true},
    {"The same, with 50 things among the sprites", '0', {.in_view = true}, false},
    {"And 10,000 things elsewhere", '0', {.in_view = true, .elsewhere = true}, true},
    {"The 50 sprites, each a lamp", '0', {.lamps = true}, false},
    {"And 10,000 lamps elsewhere", '*', {.lamps = true}, true},
};

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    double tour = INFINITY;
    double halls[COUNT_OF(HALLS)];
    for (int pass = 0; pass < PASSES; pass++) {
        tour = fmin(tour, time_tour(bench.scene));
        for (int i = 0; i < COUNT_OF(HALLS); i++)
            halls[i] = fmin(pass > 0 ? halls[i] : INFINITY,
                            time_hall(&bench, HALLS[i].filler, HALLS[i].things));
    }
    printf("| Scene to cells at 200x50 | CPU ms a frame |\n| --- | --- |\n");
    printf("| The tour | %.3f |\n", tour);
    for (int i = 0, base = 0; i < COUNT_OF(HALLS); i++) {
        base = HALLS[i].is_ratio ? base : i;
        if (HALLS[i].is_ratio)
            printf("| %s | %.2f times that |\n", HALLS[i].name, halls[i] / halls[base]);
        else
            printf("| %s | %.3f |\n", HALLS[i].name, halls[i]);
    }
    bench_close(&bench);
    return EXIT_SUCCESS;
}
