/* What a player is shown, through a socket, of things that are very near or very far. */
#include "config.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/match/match.h"
#include "cub3d/match/remote_state.h"
#include "cub3d/ui/hint.h"
#include "cub3d/world/viewpoint.h"
#include "support/clutter.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    WIDTH = 64, /* the view in a window of 80x24 */
    HEIGHT = 46,
};

typedef struct {
    Match *match;
    RemoteState remote;
    ClientState state;
    View view;
} Client;

static Rgba magenta(int x, int y)
{
    (void)x, (void)y;
    return RGBA_OPAQUE | 0xff00ff;
}

static Map *load_map(void)
{
    const Path data_dir = source_path(".");
    Diagnostics faults = {0};
    Scene *scene = scene_load_file("a.cub", &(LoadOptions){.data_dir = data_dir.text}, &faults);
    diagnostics_free(&faults);
    ck_assert_ptr_nonnull(scene);
    return map_create((MapId){.kind = MAP_FILE, .path = "a.cub"}, scene);
}

/* In `body`, c is a chaser and v a warden, and each is a magenta square. */
static Client *client_open(const char *body)
{
    Buffer text = {0};
    buffer_printf(&text, "CREATURE c chaser c.png\nCREATURE v warden c.png\n%s", body);
    fixture_write_texture("c.png", 1, magenta);
    fixture_write_map("a.cub", buffer_text(&text));
    buffer_free(&text);
    Client *client = calloc(1, sizeof *client);
    Map *map = load_map();
    ck_assert(client && map && (client->match = match_create_solo()));
    ck_assert(match_start(client->match, map, match_config_solo(map, DIFFICULTY_NORMAL)));
    ck_assert(remote_state_set_map(&client->remote, load_map()));
    return client;
}

static void client_look(Client *client)
{
    Buffer bytes = {0};
    client_state_capture(&client->state, client->match, SOLO_PLAYER, FIXED_ONE);
    remote_state_encode(&client->state, &bytes);
    ck_assert(remote_state_decode(&client->remote, buffer_span(&bytes), &client->state));
    client_state_view(&client->state, VIEW_DEFAULT_FOV, &client->view);
    buffer_free(&bytes);
}

static void client_close(Client *client)
{
    remote_state_free(&client->remote);
    match_destroy(client->match);
    free(client);
}

/* How many rows of the middle column show the creature, undimmed by what is behind it. */
static int creature_rows(Client *client)
{
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    client_look(client);
    fixture_render(&client->view, &image);
    int rows = 0;
    for (int y = 0; y < HEIGHT; y++) {
        const Rgba pixel = image_row(&image, y)[WIDTH / 2];
        rows += rgb_red(pixel) > 128 && rgb_blue(pixel) > 128 && rgb_green(pixel) < 32;
    }
    image_free(&image);
    return rows;
}

#define LONG_WALL "11111111111111111111111111111111111111111111\n"

START_TEST(a_creature_is_legible_at_any_distance_and_still_grows_as_it_nears)
{
    Client *client =
        client_open(LONG_WALL "1E0000000000000000000000000000000000000000c1\n" LONG_WALL);
    int before = 0;
    for (int distance = 40; distance >= 1; distance = distance * 2 / 3) {
        game_teleport(&client->match->game, 0, fixture_pose(42.5 - distance, 1.5, 0));
        const int rows = creature_rows(client);
        ck_assert_int_ge(rows, max_int(4, before - 1));
        before = rows;
    }
    ck_assert_int_gt(before, HEIGHT / 2);
    client_close(client);
}
END_TEST

START_TEST(a_far_creature_does_not_show_over_the_wall_that_hides_it)
{
    Client *client = client_open("WALL w north.png\nHEIGHT w 0.9\n" LONG_WALL
                                 "1E000000000000000000000000000000000000000wc1\n" LONG_WALL);
    ck_assert_int_eq(creature_rows(client), 0);
    client_close(client);
}
END_TEST

START_TEST(a_warden_that_touches_the_player_is_opaque_and_nearly_whole)
{
    Client *client = client_open("11111\n1E0v1\n11111\n");
    game_teleport(&client->match->game, 0, fixture_pose(3, 1.5, 0));
    client_look(client);
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    fixture_render(&client->view, &image);
    ck_assert_int_eq(rgb_green(image_row(&image, HEIGHT / 2)[WIDTH / 2]), 0);
    ck_assert_int_gt(rgb_green(image_row(&image, HEIGHT / 2)[WIDTH - 1]), 0);
    image_free(&image);
    client_close(client);
}
END_TEST

START_TEST(without_colour_a_creature_is_pale_with_a_dark_rim)
{
    Client *client =
        client_open("111111111\n100000001\n100000001\n100000001\n100000001\n1E0000c01\n"
                    "100000001\n100000001\n100000001\n100000001\n111111111\n");
    client_look(client);
    Renderer *renderer = renderer_create(SHADING_MONOCHROME);
    Image image = {0};
    ck_assert(renderer && image_resize(&image, WIDTH, HEIGHT));
    view_render(renderer, &client->view, (Supersample){1, 1}, &image);
    const Rgba *row = image_row(&image, HEIGHT / 2);
    ck_assert_int_gt(rgb_luma(row[WIDTH / 2]), rgb_luma(row[WIDTH / 4]) + 64);
    int darkest = 255;
    for (int x = WIDTH / 4; x < WIDTH / 2; x++)
        darkest = min_int(darkest, rgb_luma(row[x]));
    ck_assert_int_lt(darkest, rgb_luma(row[WIDTH / 4]) * 3 / 4);
    renderer_destroy(renderer);
    image_free(&image);
    client_close(client);
}
END_TEST

START_TEST(heights_keys_and_signs_reach_a_remote_player)
{
    Client *client = client_open("GROUND a 0.25\nGROUND b 0.5\nGROUND c 2\nCOLORKEY r red\n"
                                 "COLORLOCK B blue\nSIGN i Read me.\n11111111111\n1Eabrb0Bc01\n"
                                 "111i1111111\n1111\n");
    ck_assert(match_play(client->match, (Command){.forward = COMMAND_FULL}, 96));
    client_look(client);
    Hud hud;
    client_state_hud(&client->state, &hud);
    Bindings bindings;
    bindings_set_defaults(&bindings);
    ck_assert_double_eq_tol(fixture_tiles(client->view.elevation), 0.5, 0.001);
    ck_assert_uint_eq(hud.status.color_keys, 1U << LOCK_RED);
    ck_assert_double_ge(client->view.billboards[0].lift, 2);
    game_teleport(&client->match->game, 0, fixture_pose(6.5, 1.5, 0));
    client_look(client);
    const ShortString locked = hint_text(&client->state, &bindings);
    ck_assert_contains(locked.text, "blue square key");
    game_teleport(&client->match->game, 0, fixture_pose(3.5, 1.5, 90));
    client_look(client);
    const ShortString sign = hint_text(&client->state, &bindings);
    ck_assert_str_eq(sign.text, "Read me.");
    client_close(client);
}
END_TEST

START_TEST(a_player_who_reaches_the_exit_looks_back)
{
    Client *client = client_open("1111111\n1E000>1\n1111111\n");
    ck_assert(match_play(client->match, (Command){.forward = COMMAND_FULL}, TICKS_PER_SECOND));
    client_look(client);
    ck_assert_int_eq(client->view.camera.pose.heading, ANGLE_HALF);
    client_close(client);
}
END_TEST

static bool is_near_wall(const World *world, Vec eye)
{
    for (int i = 0; i < 8; i++) {
        const Vec way = angle_direction(i * ANGLE_FULL / 8);
        if (world_blocks(world, vec_tile((Vec){eye.x + way.x * 9 / 20, eye.y + way.y * 9 / 20})))
            return true;
    }
    return false;
}

START_TEST(the_eye_keeps_off_walls_and_never_jumps)
{
    Random random = {(uint64_t)_i};
    Game game = clutter_game(&random);
    const Thing *body = game_body(&game, 0);
    Vec before = viewpoint_off_walls(&game.world, body->pose.position, 0);
    ck_assert(vec_equals(before, body->pose.position));
    Command command = {.forward = COMMAND_FULL};
    int faults = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        if (tick % 40 == 0)
            command.turn = random_between(&random, -150, 150);
        game_tick(&game, &command);
        const Vec eye = viewpoint_off_walls(&game.world, body->pose.position, 0);
        faults += is_near_wall(&game.world, eye) || !vec_is_within(before, eye, FIXED_ONE / 10);
        before = eye;
    }
    ck_assert_int_eq(faults, 0);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_creature_is_legible_at_any_distance_and_still_grows_as_it_nears);
    tcase_add_test(tests, a_far_creature_does_not_show_over_the_wall_that_hides_it);
    tcase_add_test(tests, a_warden_that_touches_the_player_is_opaque_and_nearly_whole);
    tcase_add_test(tests, without_colour_a_creature_is_pale_with_a_dark_rim);
    tcase_add_test(tests, heights_keys_and_signs_reach_a_remote_player);
    tcase_add_test(tests, a_player_who_reaches_the_exit_looks_back);
    tcase_add_loop_test(tests, the_eye_keeps_off_walls_and_never_jumps, 0, 8);
}
