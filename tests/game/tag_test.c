/* The rules of lantern tag, with its bots, and of the race. */
#include "config.h"

#include "campaign/solo_match.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/client/loader.h"
#include "cub3d/match/client_state.h"
#include "game/pvp.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

#define HALL "111111111\n100000001\n100000001\n1E0000001\n100000001\n100000001\n111111111\n"

static const Command IDLE[2] = {{0}};

static const Ruleset TAG = {DIFFICULTY_HARD, .is_free_for_all = true, .is_pvp = true,
                            .tags_to_win = 10};
static const Ruleset RACE = {DIFFICULTY_HARD, .is_free_for_all = true, .keys_stay = true,
                             .exit_needs_key = true};

/* The second player starts at `second`. */
static Game start_game(const char *rows, Ruleset rules, Pose second)
{
    Game game = fixture_game(rows);
    const Scene *scene = game.world.scene;
    game_free(&game);
    ck_assert(game_init(&game, scene, scene->start, rules));
    ck_assert(game_join(&game, second));
    return game;
}

static void throw_and_wait(Game *game)
{
    game_tick(game, (Command[]){{.fire = true}, {0}});
    game_run(game, IDLE, ticks_of(weapon_def(WEAPON_LANTERN)->reload));
}

START_TEST(three_bolts_tag_and_ten_tags_win)
{
    const Pose target = fixture_pose(3.5, 3.5, 0);
    Game game = start_game(HALL, TAG, target);
    for (int tags = 0; tags < 10; tags++) {
        game_run(&game, IDLE, RESPAWN_TICKS);
        game_teleport(&game, 1, target);
        for (int health = 3; health > 0; health--) {
            ck_assert(!game_is_over(&game));
            ck_assert_int_eq(game.players[1].health, health);
            ck_assert_int_eq(game.players[0].stats.tags, tags);
            throw_and_wait(&game);
        }
    }
    ck_assert(game_is_over(&game));
    ck_assert_int_eq(game.players[0].stats.tags, 10);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_tag_with_the_event_queue_full_leaves_the_queued_events_alone)
{
    const Pose target = fixture_pose(3.5, 3.5, 0);
    Game game = start_game(HALL, TAG, target);
    game.players[1].health = 1;
    while (game.event_count < GAME_MAX_EVENTS)
        emit(&game, (GameEvent){GAME_PLAYER_TAGGED, .player = 2, .victim = 3});
    pvp_damage(&game, 1, (Damage){.source = {SOURCE_PLAYER, .player = 0}}, target.position);
    ck_assert_int_eq(game.players[0].stats.tags, 1);
    ck_assert_int_eq(game.event_count, GAME_MAX_EVENTS);
    for (int i = 0; i < GAME_MAX_EVENTS; i++)
        ck_assert(game.events[i].player == 2 && game.events[i].victim == 3);
    fixture_free_game(&game);
}
END_TEST

/* The target has stepped aside, that many ticks before a throw that takes about five. */
START_TEST(a_bolt_is_judged_by_what_the_thrower_saw_within_a_bound)
{
    static const struct {
        int lag, since, damage_taken;
    } cases[] = {{0, 10, 0}, {20, 10, 1}, {20, 20, 0}, {1000, 20, 1}, {1000, REWIND_TICKS, 0}};
    const Command turning[] = {{0}, {.turn = 1}};
    Game game = start_game(HALL, TAG, fixture_pose(2.5, 3.5, 0));
    game.players[0].lag = cases[_i].lag;
    game_run(&game, turning, TICKS_PER_SECOND);
    game_teleport(&game, 1, fixture_pose(2.5, 5.5, 0));
    game_run(&game, turning, cases[_i].since);
    throw_and_wait(&game);
    ck_assert_int_eq(game.players[1].stats.damage_taken, cases[_i].damage_taken);
    fixture_free_game(&game);
}
END_TEST

/* As the menu starts it, with the person standing still. */
START_TEST(bots_finish_a_match_with_every_weapon_and_keep_out_of_walls)
{
    const Path data = source_path("");
    Loader loader;
    loader_init(&loader, data.text, STRICTNESS_DEFAULT);
    Match *match =
        solo_match_start(loader_load(&loader, (MapId){.kind = MAP_ARENA, .level = _i, .seed = 5}),
                         DIFFICULTY_NORMAL);
    const Game *game = &match->game;
    ck_assert_int_eq(game->player_count, 4);
    ck_assert_str_eq(match->slots[SOLO_PLAYER].id.name, "You");
    ck_assert_contains(match->slots[1].id.name, "[bot]");
    int in_walls = 0;
    unsigned fired = 0;
    for (int tick = 0; tick < 10 * 60 * TICKS_PER_SECOND && !game_is_over(game); tick++) {
        ck_assert(match_play(match, (Command){0}, 1));
        for (int i = 0; i < game->event_count; i++)
            fired |= game->events[i].kind == GAME_SHOT_FIRED ? 1U << game->events[i].weapon : 0;
        for (int i = 0; i < game->player_count; i++)
            in_walls += world_blocks(&game->world, vec_tile(game_body(game, i)->pose.position));
    }
    ck_assert_int_eq(in_walls, 0);
    ck_assert_uint_eq(fired, (1U << WEAPON_KIND_COUNT) - 1);
    ck_assert(game_is_over(game));
    ck_assert_contains(match->feed[0].text.text, "[bot] tagged ");
    ClientState state;
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    const Panel standings = client_state_standings(&state);
    ck_assert_contains(standings.title, "[bot]");
    match_destroy(match);
    loader_free(&loader);
}
END_TEST

START_TEST(each_racer_needs_the_key_and_leaves_it_for_the_next)
{
    const Command second_walks[] = {{0}, {.forward = COMMAND_FULL}};
    Game game = start_game("1111111\n1E$00>1\n1111111\n", RACE, fixture_pose(4.5, 1.5, 0));
    game_run(&game, second_walks, TICKS_PER_SECOND);
    ck_assert(!game.players[1].finished);
    game_teleport(&game, 1, fixture_pose(1.5, 1.5, 0));
    game_run(&game, second_walks, 3L * TICKS_PER_SECOND);
    ck_assert(game.players[1].finished);
    ck_assert_int_eq(game.players[1].stats.keys, 1);
    ck_assert_int_eq(game.teams[0].keys, 0);
    game_run(&game, (Command[]){{.forward = COMMAND_FULL}, {0}}, 3L * TICKS_PER_SECOND);
    ck_assert(game_is_over(&game));
    fixture_free_game(&game);
}
END_TEST

static Label sighted_label(const Match *match)
{
    ClientState state;
    Hud hud;
    client_state_capture(&state, match, 0, FIXED_ONE);
    client_state_hud(&state, &hud);
    return hud.labels.sighted;
}

START_TEST(the_nearest_rival_ahead_is_named_in_their_colour)
{
    static const PlayerId ids[] = {{"ada", 1}, {"bob", 2}, {"cy", 3}};
    const double places[] = {1.5, 3.5, 6.5};
    Match *match = match_create();
    fixture_write_map("hall.cub", HALL);
    Diagnostics faults = {0};
    Scene *scene = scene_load_file("hall.cub", &(LoadOptions){0}, &faults);
    ck_assert_ptr_nonnull(scene);
    diagnostics_free(&faults);
    Map *map = map_create((MapId){.kind = MAP_ARENA}, scene);
    ck_assert(match && map);
    for (int player = 0; player < COUNT_OF(ids); player++)
        ck_assert_int_eq(slots_join(match, &ids[player], 0), player);
    ck_assert(match_start(match, map, match_config_solo(map, DIFFICULTY_HARD)));
    for (int player = 0; player < COUNT_OF(ids); player++)
        game_teleport(&match->game, player, fixture_pose(places[player], 3.5, 0));
    game_teleport(&match->game, COUNT_OF(ids), fixture_pose(1.5, 5.5, 0)); /* the bot */
    for (int nearest = 1; nearest < COUNT_OF(ids); nearest++) {
        const Label label = sighted_label(match);
        ck_assert_contains(label.text, ids[nearest].name);
        ck_assert_uint_eq(label.color, slot_color(nearest));
        game_teleport(&match->game, nearest, fixture_pose(3.5, 1.5, 0));
    }
    const Label nobody = sighted_label(match);
    ck_assert_str_eq(nobody.text, "");
    match_destroy(match);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, three_bolts_tag_and_ten_tags_win);
    tcase_add_test(tests, a_tag_with_the_event_queue_full_leaves_the_queued_events_alone);
    tcase_add_loop_test(tests, a_bolt_is_judged_by_what_the_thrower_saw_within_a_bound, 0, 5);
    tcase_add_loop_test(tests, bots_finish_a_match_with_every_weapon_and_keep_out_of_walls, 0,
                        bundled_arena_count());
    tcase_add_test(tests, the_nearest_rival_ahead_is_named_in_their_colour);
    tcase_add_test(tests, each_racer_needs_the_key_and_leaves_it_for_the_next);
}
