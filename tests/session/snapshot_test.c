/* A run shown from another's snapshots. */
#include "config.h"

#include <stdlib.h>

#include "cub3d/client/loader.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/session/snapshot.h"
#include "support/scratch.h"
#include "support/suite.h"

static Snapshot snapshot;

/* From one stock, so that two runs of a map have the very same textures. */
static Run *load(MapId map)
{
    static Stock stock;
    const Path data = source_path("");
    Loader loader = {.data_dir = data.text, .difficulty = DIFFICULTY_NORMAL, .stock = &stock};
    Run *run = loader_load(&loader, map);
    ck_assert_ptr_nonnull(run);
    loader_free(&loader);
    return run;
}

static int compare_places(Vec a, Vec b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int compare_billboards(const void *first, const void *second)
{
    const Billboard *a = first;
    const Billboard *b = second;
    const int order = compare_places(a->position, b->position);
    return order ? order : (a->shrink > b->shrink) - (a->shrink < b->shrink);
}

static int compare_lamps(const void *a, const void *b)
{
    return compare_places(((const MovingLamp *)a)->position, ((const MovingLamp *)b)->position);
}

static void drop_far_billboards(View *view)
{
    const Point eye = vec_tile(view->camera.pose.position);
    int kept = 0;
    for (int i = 0; i < view->billboard_count; i++) {
        const Point tile = vec_tile(view->billboards[i].position);
        if (abs(tile.x - eye.x) <= SNAPSHOT_REACH && abs(tile.y - eye.y) <= SNAPSHOT_REACH)
            view->billboards[kept++] = view->billboards[i];
    }
    view->billboard_count = kept;
}

/* Within a snapshot's reach. The order of its lists means nothing. */
static void look(const Run *run, int player, View *view)
{
    run_view(run, player, VIEW_DEFAULT_FOV, FIXED_ONE, view);
    drop_far_billboards(view);
    qsort(view->billboards, (size_t)view->billboard_count, sizeof(Billboard), compare_billboards);
    qsort(view->lamps, (size_t)view->lamp_count, sizeof(MovingLamp), compare_lamps);
}

/* On any line, since each viewer is first among equals. */
static bool has_score(const Hud *hud, const char *text)
{
    for (int i = 0; i < HUD_MAX_LABELS; i++)
        if (strcmp(hud->labels.scores[i].text, text) == 0)
            return true;
    return false;
}

/* Returns how many billboards were in sight. */
static int expect_same_sight(const Run *run, int viewer, Run *copy)
{
    static View original;
    static View restored;
    Hud huds[2];
    snapshot_take(&snapshot, run, viewer);
    ck_assert(snapshot_restore(&snapshot, copy));
    look(run, viewer, &original);
    look(copy, RUN_PLAYER, &restored);
    ck_assert_int_eq(original.billboard_count, restored.billboard_count);
    ck_assert_int_eq(original.lamp_count, restored.lamp_count);
    ck_assert_uint_eq(original.world_digest, restored.world_digest);
    ck_assert_msg(view_equals(&original, &restored), "at tick %ld", (long)run->game.ticks);
    run_hud(run, viewer, &huds[0]);
    run_hud(copy, RUN_PLAYER, &huds[1]);
    ck_assert_int_eq(huds[0].damage.health, huds[1].damage.health);
    ck_assert_str_eq(huds[0].labels.feed[0].text, huds[1].labels.feed[0].text);
    for (int i = 0; i < HUD_MAX_LABELS; i++)
        ck_assert_msg(has_score(&huds[1], huds[0].labels.scores[i].text), "no %s",
                      huds[0].labels.scores[i].text);
    return original.billboard_count;
}

START_TEST(every_player_of_tag_is_shown_what_they_see)
{
    const MapId map = {.kind = MAP_ARENA, .level = _i, .seed = 3};
    Run *run = load(map);
    Run *copy = load(map);
    int seen = 0;
    for (int i = 0; i < 400; i++) {
        run_play(run, (Command){.turn = COMMAND_KEY_TURN}, 13);
        seen += expect_same_sight(run, i % ROSTER_FILLED, copy);
    }
    ck_assert_int_gt(seen, 0);
    run_destroy(run);
    run_destroy(copy);
}
END_TEST

START_TEST(creatures_and_doors_are_shown_as_they_are)
{
    const MapId map = {.kind = MAP_LEVEL, .level = bundled_episode(1)->first};
    Run *run = load(map);
    Run *copy = load(map);
    Random random = {1};
    int awake = 0;
    for (int i = 0; i < 600; i++) {
        const Command command = {.forward = COMMAND_FULL,
                                 .turn = random_between(&random, -1, 1) * COMMAND_KEY_TURN,
                                 .use = game_use_in_reach(&run->game, RUN_PLAYER) == USE_OPEN,
                                 .fire = i % 8 == 0};
        run_play(run, command, command.use ? 1 : 25);
        expect_same_sight(run, RUN_PLAYER, copy);
        awake += copy->game.awake_count;
    }
    ck_assert_int_gt(awake, 0);
    run_destroy(run);
    run_destroy(copy);
}
END_TEST

/* The copy is new, as it is for someone who has come back to their seat. */
START_TEST(a_friend_is_shown_the_keys_and_the_map_of_all_and_a_rival_their_own)
{
    const MapId map = {.kind = MAP_LEVEL, .level = bundled_episode(1)->first};
    Run *run = load(map);
    Run *copy = load(map);
    const bool are_rivals = _i;
    ck_assert(run_share(run, are_rivals ? CONTEST_RACE : CONTEST_NONE));
    ck_assert(run_seat(run, 0, "ada") && run_seat(run, 1, "bob"));
    const int seen_at_start = copy->game.teams[0].seen.count;
    Point exit = {0, 0};
    for (int i = 1; scene_type_at(run->scene, exit)->kind != TILE_EXIT; i++)
        exit = (Point){i % run->scene->width, i / run->scene->width};
    ck_assert(!vec_is_within(point_center(exit), run->scene->start.position,
                             SNAPSHOT_SIDE * FIXED_ONE * 3 / 4));
    game_teleport(&run->game, 0, (Pose){point_center(exit), 0});
    run->game.teams[0].keys = 1;
    const int seen_by_ada = run->game.teams[0].seen.count;
    ck_assert_int_gt(seen_by_ada, seen_at_start);

    Hud hud;
    snapshot_take(&snapshot, run, 1);
    ck_assert(snapshot_restore(&snapshot, copy));
    run_hud(copy, RUN_PLAYER, &hud);
    ck_assert_int_eq(hud.status.keys, are_rivals ? 0 : 1);
    ck_assert_int_eq(hud.minimap.seen_count, are_rivals ? seen_at_start : seen_by_ada);
    run_destroy(run);
    run_destroy(copy);
}
END_TEST

START_TEST(a_snapshot_that_does_not_fit_is_refused)
{
    Run *run = load((MapId){.kind = MAP_ARENA});
    snapshot_take(&snapshot, run, RUN_PLAYER);
    Thing *body = &snapshot.players[0].body;
    const struct {
        int *field, too_large;
    } cases[] = {{&snapshot.viewer, 1000},
                 {&snapshot.player_count, 1000},
                 {&snapshot.thing_count, 1000},
                 {&snapshot.sliding_count, 1000},
                 {&body->previous.heading, ANGLE_FULL},
                 {&snapshot.players[0].hurt_from, ANGLE_FULL}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const int right = *cases[i].field;
        *cases[i].field = cases[i].too_large;
        ck_assert(!snapshot_restore(&snapshot, run));
        *cases[i].field = -1;
        ck_assert(!snapshot_restore(&snapshot, run));
        *cases[i].field = right;
    }
    body->previous.position.y = INT64_MIN;
    ck_assert(!snapshot_restore(&snapshot, run));
    body->previous = body->pose;
    ck_assert(snapshot_restore(&snapshot, run));
    snapshot.players[1].body.pose.position.x = run->scene->width * FIXED_ONE;
    ck_assert(!snapshot_restore(&snapshot, run));
    run_destroy(run);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_player_of_tag_is_shown_what_they_see, 0,
                        bundled_arena_count());
    tcase_add_test(tests, creatures_and_doors_are_shown_as_they_are);
    tcase_add_loop_test(tests, a_friend_is_shown_the_keys_and_the_map_of_all_and_a_rival_their_own,
                        0, 2);
    tcase_add_test(tests, a_snapshot_that_does_not_fit_is_refused);
}
