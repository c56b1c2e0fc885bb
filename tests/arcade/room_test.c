/* A room, on a simulated clock. */
#include "config.h"

#include <stdio.h>

#include "arcade/chooser.h"
#include "arcade/crowd.h"
#include "cub3d/campaign/campaign.h"
#include "support/scratch.h"
#include "support/suite.h"

static House house;
static Time now;

static Room *open_room(Fare fare)
{
    house.data_dir = paths_concat(source_path("").text, "");
    Room *room = room_create(&house, (Entry){{"den"}, fare}, 7, now);
    ck_assert_ptr_nonnull(room);
    return room;
}

static int enter(Room *room, const char *name)
{
    Identity identity = {.name = name_clean(name)};
    snprintf(identity.key.text, sizeof identity.key.text, "SHA256:%s", name);
    return room_enter(room, &identity, now++);
}

static void pass(Room *room, Time time)
{
    for (const Time end = now + time; now < end;)
        room_advance(room, now += CROWD_BEAT);
}

static int count_bots(const Room *room)
{
    int count = 0;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        count += room->run->roster.seats[i].kind == SEAT_BOT;
    return count;
}

/* Puts a player on the first tile of a kind, and has them take a step there. */
static void step_on(Room *room, int chair, TileKind kind)
{
    const Scene *scene = room->run->scene;
    Point tile = {0, 0};
    for (int i = 1; scene_type_at(scene, tile)->kind != kind; i++) {
        ck_assert_int_lt(i, (long)scene->width * scene->height);
        tile = (Point){i % scene->width, i / scene->width};
    }
    game_teleport(&room->run->game, chair, (Pose){point_center(tile), 0});
    Input input = {.event = {EVENT_KEY, .key = {.key = 'w', .phase = KEY_PRESSED}},
                   .action = ACTION_FORWARD};
    room_input(room, chair, &input, now);
    pass(room, CROWD_BEAT);
    input.event.key.phase = KEY_RELEASED;
    room_input(room, chair, &input, now);
    pass(room, CROWD_BEAT);
}

#define expect_banner(room, chair, words)                                                          \
    do {                                                                                           \
        const Picture picture = room_picture(room, chair, now);                                    \
        ck_assert_contains(picture.banner.text, words);                                            \
    } while (0)

START_TEST(bots_give_up_their_seats_and_sixteen_fill_a_room)
{
    Room *room = open_room(FARE_TAG);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        ck_assert_int_eq(enter(room, shortf("p%d", i).text), i);
        ck_assert_int_eq(count_bots(room), i < 3 ? 3 - i : 0);
    }
    ck_assert_int_eq(enter(room, "late"), -1);
    pass(room, SECOND);
    for (int i = 1; i < GAME_MAX_PLAYERS; i++)
        room_leave(room, i, false, now);
    ck_assert_int_eq(count_bots(room), 3);
    room_destroy(room);
}
END_TEST

START_TEST(a_lone_bot_starts_a_match_in_which_nobody_moves)
{
    house.data_dir = paths_concat(source_path("").text, "");
    Room *room = room_create(&house, (Entry){{"den"}, FARE_TAG}, (uint64_t)_i, now);
    ck_assert_ptr_nonnull(room);
    enter(room, "ada");
    enter(room, "bob");
    enter(room, "eve");
    pass(room, 4 * SECOND);
    ck_assert_int_gt(room->run->game.ticks, TICKS_PER_SECOND / 2);
    room_destroy(room);
}
END_TEST

START_TEST(a_match_ends_and_the_next_arena_follows)
{
    Room *room = open_room(FARE_TAG);
    enter(room, "ada");
    const int arena = room->run->map.level;
    pass(room, 2 * SECOND);
    expect_banner(room, 0, "Ready in 1");
    ck_assert_int_eq(room->run->game.ticks, 0);
    pass(room, SECOND);
    room->run->game.players[0].stats.tags = room->run->game.rules.tags_to_win;
    pass(room, SECOND);
    expect_banner(room, 0, "The next game is in");
    const Panel standings = roster_standings(&room->run->roster, &room->run->game);
    ck_assert_str_eq(standings.title, "Winner: ada");
    pass(room, 7 * SECOND);
    ck_assert_int_eq(room->run->map.level, (arena + 1) % bundled_arena_count());
    ck_assert_int_eq(room->run->game.players[0].stats.tags, 0);
    ck_assert_int_eq(count_bots(room), 3);
    room_destroy(room);
}
END_TEST

START_TEST(friends_go_through_the_episode_and_round_again)
{
    Room *room = open_room(FARE_EPISODE);
    const Episode *episode = bundled_episode(1);
    enter(room, "ada");
    enter(room, "bob");
    for (int i = 0; i < episode->count; i++) {
        ck_assert_int_eq(room->run->map.level, episode->first + i);
        step_on(room, 0, TILE_EXIT);
        expect_banner(room, 0, "You made it");
        expect_banner(room, 1, "Someone has reached the exit");
        if (i > 0)
            step_on(room, 1, TILE_EXIT);
        pass(room, (i > 0 ? 8 : 33) * SECOND);
    }
    ck_assert_int_eq(room->run->map.level, episode->first);
    room_destroy(room);
}
END_TEST

START_TEST(a_descent_goes_on_while_one_gets_through)
{
    Room *room = open_room(FARE_DESCENT);
    enter(room, "ada");
    enter(room, "bob");
    for (int fallen = 1; fallen <= 2; fallen++) {
        ck_assert_int_eq(room->run->map.depth, fallen);
        for (Player *player = room->run->game.players; player < room->run->game.players + fallen;
             player++) {
            ck_assert(!player->finished);
            player->health = 0;
            player->respawn_timer = 1;
        }
        pass(room, SECOND);
        expect_banner(room, 0, fallen == 1 ? "You are out until" : "The next game");
        ck_assert_int_eq(room_viewer(room, 0), fallen == 1 ? 1 : 0);
        ck_assert_int_eq(room_viewer(room, 1), 1);
        if (fallen == 1)
            step_on(room, 1, TILE_EXIT);
        pass(room, 8 * SECOND);
    }
    ck_assert_int_eq(room->run->map.depth, 1);
    room_destroy(room);
}
END_TEST

START_TEST(a_race_starts_together_and_the_first_out_wins)
{
    Room *room = open_room(FARE_RACE);
    enter(room, "ada");
    enter(room, "bob");
    const uint64_t seed = room->run->map.seed;
    step_on(room, 0, TILE_KEY);
    ck_assert_int_eq(room->run->game.ticks, 0);
    pass(room, 4 * SECOND);
    for (int chair = 1; chair >= 0; chair--) {
        step_on(room, chair, TILE_KEY);
        step_on(room, chair, TILE_EXIT);
    }
    expect_banner(room, 0, "The next game");
    const Panel standings = roster_standings(&room->run->roster, &room->run->game);
    ck_assert_str_eq(standings.title, "Winner: bob");
    pass(room, 8 * SECOND);
    ck_assert_uint_ne(room->run->map.seed, seed);
    expect_banner(room, 0, "Ready in");
    room_destroy(room);
}
END_TEST

START_TEST(a_seat_is_held_for_a_time_with_its_place)
{
    Room *room = open_room(FARE_RACE);
    enter(room, "ada");
    pass(room, 4 * SECOND);
    step_on(room, 0, TILE_KEY);
    const Pose pose = game_body(&room->run->game, 0)->pose;
    room_leave(room, 0, true, now);
    ck_assert_int_eq(enter(room, "bob"), 1);
    pass(room, ROOM_HOLDS - SECOND);
    ck_assert_int_eq(enter(room, "ada"), 0);
    ck_assert(pose_equals(game_body(&room->run->game, 0)->pose, pose));
    ck_assert_int_eq(room->run->game.teams[0].keys, 1);
    room_leave(room, 0, true, now);
    pass(room, ROOM_HOLDS);
    ck_assert_int_eq(enter(room, "cy"), 0);
    ck_assert_int_eq(room->run->game.teams[0].keys, 0);
    ck_assert(!tile_set_has(&room->run->game.teams[0].seen, vec_tile(pose.position)));
    room_destroy(room);
}
END_TEST

START_TEST(shared_keys_do_not_leave_with_the_last_player)
{
    Room *room = open_room(FARE_EPISODE);
    enter(room, "ada");
    room->run->game.teams[0].keys = 1;
    room_leave(room, 0, true, now);
    ck_assert_int_eq(enter(room, "bob"), 1);
    Hud hud;
    run_hud(room->run, 1, &hud);
    ck_assert_int_eq(hud.status.keys, 1);
    room_destroy(room);
}
END_TEST

START_TEST(whoever_came_first_chooses_the_game)
{
    Room *room = open_room(FARE_TAG);
    enter(room, "ada");
    enter(room, "bob");
    ck_assert(room_may_choose(room, 0) && !room_may_choose(room, 1));
    room_choose(room, (Order){FARE_DESCENT, 0}, now);
    ck_assert_int_eq(room->run->map.kind, MAP_FLOOR);
    ck_assert_int_eq(count_bots(room), 0);
    room_leave(room, 0, false, now);
    ck_assert(room_may_choose(room, 1));
    room->is_open = true;
    ck_assert(!room_may_choose(room, 1));
    room_destroy(room);
}
END_TEST

START_TEST(friends_take_up_the_episode_at_any_level)
{
    Room *room = open_room(FARE_TAG);
    const Episode *episode = bundled_episode(1);
    enter(room, "ada");
    room_choose(room, (Order){FARE_EPISODE, _i}, now);
    ck_assert_int_eq(room->run->map.level, episode->first + _i);
    const ShortString title = order_variant_title(room->order);
    ck_assert_str_eq(title.text, buffer_text(&room->run->title));
    step_on(room, 0, TILE_EXIT);
    pass(room, 8 * SECOND);
    ck_assert_int_eq(room->run->map.level, episode->first + (_i + 1) % episode->count);
    room_destroy(room);
}
END_TEST

START_TEST(a_room_that_wants_no_bots_gets_none_in_any_match)
{
    Room *room = open_room(FARE_TAG);
    enter(room, "ada");
    enter(room, "bob");
    room_choose(room, (Order){FARE_TAG, 1}, now);
    ck_assert_int_eq(count_bots(room), 0);
    room_leave(room, 1, false, now);
    ck_assert_int_eq(count_bots(room), 0);
    const int arena = room->run->map.level;
    pass(room, 3 * SECOND);
    room->run->game.players[0].stats.tags = room->run->game.rules.tags_to_win;
    step_on(room, 0, TILE_FLOOR);
    pass(room, 8 * SECOND);
    ck_assert_int_ne(room->run->map.level, arena);
    ck_assert_int_eq(count_bots(room), 0);
    room_destroy(room);
}
END_TEST

START_TEST(every_order_that_is_sound_can_be_played)
{
    Room *room = open_room(FARE_TAG);
    enter(room, "ada");
    Order order = {(Fare)_i, -1};
    ck_assert(!order_is_sound(order));
    for (order.variant = 0; order_is_sound(order); order.variant++) {
        const int serial = room->serial;
        room_choose(room, order, now);
        ck_assert_int_ne(room->serial, serial);
    }
    ck_assert_int_eq(order.variant, _i < FARE_COUNT ? fare_variant_count(order.fare) : 0);
    room_destroy(room);
}
END_TEST

START_TEST(clicks_on_one_arrow_go_round_the_levels_and_start_none)
{
    Canvas canvas = {.look = {COLORS_NONE, GLYPHS_LOWER, true}};
    ck_assert(grid_resize(&canvas.grid, (Size){80, 24}));
    const int direction = _i ? 1 : -1;
    const int count = fare_variant_count(FARE_EPISODE);
    Chooser chooser = {0};
    Event click = {EVENT_MOUSE, .mouse = {.phase = MOUSE_PRESSED, .button = BUTTON_LEFT}};
    for (int i = 1; i <= count; i++) {
        const Panel panel = chooser_panel(&chooser);
        const PanelLayout layout = panel_draw(&canvas, (Rect){0, 0, 80, 23}, &panel);
        click.mouse.y = layout.lines.y + FARE_EPISODE;
        while (i == 1 &&
               grid_row(&canvas.grid, click.mouse.y)[click.mouse.x].glyph != (_i ? L'›' : L'‹'))
            click.mouse.x++;
        ck_assert(!chooser_steer(&chooser, &click, ACTION_NONE, &layout));
        ck_assert_int_eq(chooser_order(&chooser).variant, (count + i * direction) % count);
    }
    grid_free(&canvas.grid);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, bots_give_up_their_seats_and_sixteen_fill_a_room);
    tcase_add_loop_test(tests, a_lone_bot_starts_a_match_in_which_nobody_moves, 0, 16);
    tcase_add_test(tests, a_match_ends_and_the_next_arena_follows);
    tcase_add_test(tests, friends_go_through_the_episode_and_round_again);
    tcase_add_test(tests, a_descent_goes_on_while_one_gets_through);
    tcase_add_test(tests, a_race_starts_together_and_the_first_out_wins);
    tcase_add_test(tests, a_seat_is_held_for_a_time_with_its_place);
    tcase_add_test(tests, shared_keys_do_not_leave_with_the_last_player);
    tcase_add_test(tests, whoever_came_first_chooses_the_game);
    tcase_add_loop_test(tests, friends_take_up_the_episode_at_any_level, 0,
                        bundled_episode(1)->count);
    tcase_add_loop_test(tests, clicks_on_one_arrow_go_round_the_levels_and_start_none, 0, 2);
    tcase_add_test(tests, a_room_that_wants_no_bots_gets_none_in_any_match);
    tcase_add_loop_test(tests, every_order_that_is_sound_can_be_played, 0, FARE_COUNT + 1);
}
