/* Several players in one world. */
#include "config.h"

#include "support/fixture.h"
#include "support/suite.h"

static const Command FORWARD = {.forward = COMMAND_FULL};
static const Command USE = {.use = true};
static const Command IDLE = {0};

static Game game_of_two(const char *rows, Pose second)
{
    Game game = fixture_game(rows);
    ck_assert(game_join(&game, second));
    return game;
}

static void play(Game *game, Command first, Command second, int64_t ticks)
{
    game_run(game, (Command[]){first, second}, ticks);
}

static GameEvent next_event(Game *game, Command first, Command second)
{
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        play(game, first, second, 1);
        if (game->event_count > 0)
            return game->events[0];
    }
    ck_abort_msg("nothing happened");
    return (GameEvent){0};
}

START_TEST(one_takes_the_key_and_either_can_use_it)
{
    Game game = game_of_two("11111111\n1E00$0=1\n11111111\n", fixture_pose(2.5, 1.5, 0));
    const GameEvent event = next_event(&game, FORWARD, FORWARD);
    ck_assert(event.kind == GAME_ITEM_TAKEN && event.item == ITEM_KEY && event.player == 1 &&
              event.tile.x == 4);
    play(&game, FORWARD, FORWARD, TICKS_PER_SECOND);
    ck_assert(game.players[0].stats.keys == 0 && game.players[1].stats.keys == 1);
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_UNLOCK);
    ck_assert_int_eq(game_use_in_reach(&game, 1), USE_UNLOCK);
    game.rules.is_free_for_all = true;
    ck_assert_int_eq(game_use_in_reach(&game, 1), USE_NEEDS_KEY);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_tie_for_a_key_goes_to_one_of_them_by_the_seed)
{
    int wins[2] = {0};
    for (int seed = 0; seed < 40; seed++) {
        Game game = game_of_two("11111\n1E0$1\n11111\n", fixture_pose(1.5, 1.5, 0));
        game.random.state = (uint64_t)seed;
        wins[next_event(&game, FORWARD, FORWARD).player]++;
        ck_assert_int_eq(game.teams[0].keys + game.teams[1].keys, 1);
        fixture_free_game(&game);
    }
    ck_assert(wins[0] >= 10 && wins[1] >= 10);
}
END_TEST

START_TEST(a_door_does_not_shut_on_either)
{
    Game game = game_of_two("1111111\n1ED0001\n1111111\n", fixture_pose(1.5, 1.5, 0));
    const Point door = {2, 1};
    play(&game, USE, IDLE, 1);
    play(&game, IDLE, IDLE, TICKS_PER_SECOND);
    Command commands[2] = {IDLE, IDLE};
    commands[_i] = FORWARD;
    game_run(&game, commands, 8);
    commands[1 - _i] = USE;
    int ticks_in_the_door = 0;
    for (; thing_touches(game_body(&game, _i)->pose.position, door); ticks_in_the_door++) {
        game_tick(&game, commands);
        ck_assert_int_eq(world_door_gap(&game.world, door), FIXED_ONE);
    }
    ck_assert_int_gt(ticks_in_the_door, 30);
    game_tick(&game, commands);
    ck_assert(game.event_count == 1 && game.events[0].kind == GAME_DOOR_CLOSED);
    fixture_free_game(&game);
}
END_TEST

START_TEST(two_who_unlock_a_door_together_spend_one_key_and_leave_it_open)
{
    Game game = game_of_two("11111\n1E=01\n11111\n", fixture_pose(3.5, 1.5, 180));
    game.teams[0].keys = 2;
    play(&game, USE, USE, 1);
    ck_assert_int_eq(game.event_count, 2);
    ck_assert(game.events[0].kind == GAME_DOOR_UNLOCKED && game.events[1].kind == GAME_DOOR_OPENED);
    play(&game, IDLE, IDLE, TICKS_PER_SECOND);
    ck_assert_int_eq(game.event_count, 0);
    ck_assert_int_eq(game.teams[0].keys + game.teams[1].keys, 1);
    ck_assert(!world_blocks(&game.world, (Point){2, 1}));
    fixture_free_game(&game);
}
END_TEST

START_TEST(friends_share_the_tiles_seen_and_rivals_do_not)
{
    Game game = fixture_game("111111111\n1E0>1>001\n111111111\n");
    game.rules.is_free_for_all = _i;
    ck_assert(game_join(&game, fixture_pose(7.5, 1.5, 180)));
    for (int x = 1; x < 8; x++) {
        ck_assert(tile_set_has(&game_team(&game, 0)->seen, (Point){x, 1}) == (!_i || x <= 4));
        ck_assert(tile_set_has(&game_team(&game, 1)->seen, (Point){x, 1}) == (!_i || x >= 4));
    }
    fixture_free_game(&game);
}
END_TEST

START_TEST(each_has_their_own_clock)
{
    Game game = game_of_two("111111111\n1E0>1>001\n111111111\n", fixture_pose(7.5, 1.5, 180));
    ck_assert_int_eq(next_event(&game, FORWARD, IDLE).kind, GAME_EXIT_REACHED);
    const int64_t time = game.ticks;
    play(&game, FORWARD, IDLE, 500);
    ck_assert(!game_is_over(&game) && game.players[1].ticks == 0);
    ck_assert_int_eq(next_event(&game, FORWARD, FORWARD).player, 1);
    ck_assert(game_is_over(&game));
    ck_assert_int_eq(game.players[0].ticks, time);
    ck_assert_int_eq(game.players[1].ticks, game.ticks - time - 500);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_full_game_takes_nobody_more)
{
    Game game = fixture_game("111\n1N1\n111\n");
    while (game_join(&game, game.world.scene->start))
        continue;
    ck_assert_int_eq(game.player_count, GAME_MAX_PLAYERS);
    fixture_free_game(&game);
}
END_TEST

START_TEST(one_who_has_finished_holds_no_door_open)
{
    Game game = game_of_two("111111\n10ED>1\n111111\n", fixture_pose(2.5, 1.5, 0));
    play(&game, USE, IDLE, 1);
    play(&game, FORWARD, IDLE, 2 * (int64_t)TICKS_PER_SECOND);
    ck_assert(game.players[0].finished);
    ck_assert_int_eq(game_use_in_reach(&game, 1), USE_CLOSE);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, one_takes_the_key_and_either_can_use_it);
    tcase_add_test(tests, a_tie_for_a_key_goes_to_one_of_them_by_the_seed);
    tcase_add_loop_test(tests, a_door_does_not_shut_on_either, 0, 2);
    tcase_add_test(tests, two_who_unlock_a_door_together_spend_one_key_and_leave_it_open);
    tcase_add_loop_test(tests, friends_share_the_tiles_seen_and_rivals_do_not, 0, 2);
    tcase_add_test(tests, each_has_their_own_clock);
    tcase_add_test(tests, a_full_game_takes_nobody_more);
    tcase_add_test(tests, one_who_has_finished_holds_no_door_open);
}
