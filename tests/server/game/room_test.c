/* How each mode plays out in a room, and who chooses it. */
#include "config.h"

#include "server/game/room_fixture.h"
#include "server/test_assets.h"

START_TEST(a_lone_bot_starts_a_match_in_which_nobody_moves)
{
    Room *room = open_seeded(MODE_TAG, false, (uint64_t)_i);
    enter(room, "ada");
    enter(room, "bob");
    enter(room, "eve");
    pass(room, 4 * SECOND);
    ck_assert_int_gt(room->match->game.ticks, TICKS_PER_SECOND / 2);
    room_destroy(room);
}
END_TEST

START_TEST(a_match_ends_and_the_next_arena_follows)
{
    Room *room = open_room(MODE_TAG);
    enter(room, "ada");
    const int arena = room->map.level;
    pass(room, 2 * SECOND);
    ck_assert_int_eq(room->match->phase, MATCH_COUNTDOWN);
    ck_assert_int_le(room->match->phase_ticks, TICKS_PER_SECOND);
    ck_assert_int_eq(room->match->game.ticks, 0);
    pass(room, SECOND);
    room->match->game.players[0].stats.tags = room->match->game.rules.tags_to_win;
    pass(room, SECOND);
    ck_assert_int_eq(room->match->phase, MATCH_OVER);
    const Panel standings = client_state_standings(state_of(room, 0));
    ck_assert_str_eq(standings.title, "Winner: ada");
    pass(room, 7 * SECOND);
    ck_assert_int_eq(room->map.level, (arena + 1) % bundled_arena_count());
    ck_assert_int_eq(room->match->game.players[0].stats.tags, 0);
    ck_assert_int_eq(count_bots(room), 3);
    room_destroy(room);
}
END_TEST

START_TEST(friends_go_through_the_episode_and_round_again)
{
    Room *room = open_room(MODE_COOP_EPISODE);
    const Episode *episode = bundled_episode(1);
    enter(room, "ada");
    enter(room, "bob");
    for (int i = 0; i < episode->count; i++) {
        ck_assert_int_eq(room->map.level, episode->first + i);
        step_on(room, 0, TILE_EXIT);
        ck_assert_int_eq(room->match->phase, MATCH_LAST_CALL);
        ck_assert(state_of(room, 0)->snapshot.has_arrived);
        ck_assert(!state_of(room, 1)->snapshot.has_arrived);
        if (i > 0)
            step_on(room, 1, TILE_EXIT);
        pass(room, (i > 0 ? 8 : 33) * SECOND);
    }
    ck_assert_int_eq(room->map.level, episode->first);
    room_destroy(room);
}
END_TEST

START_TEST(a_descent_goes_on_while_one_gets_through)
{
    Room *room = open_room(MODE_COOP_DESCENT);
    enter(room, "ada");
    enter(room, "bob");
    for (int fallen = 1; fallen <= 2; fallen++) {
        ck_assert_int_eq(room->map.depth, fallen);
        for (int slot = 0; slot < fallen; slot++)
            kill_player(room, slot);
        pass(room, SECOND);
        ck_assert(!game_is_in_play(&room->match->game, 0));
        ck_assert_int_eq(room->match->phase, fallen == 1 ? MATCH_PLAYING : MATCH_OVER);
        ck_assert_int_eq(state_of(room, 0)->snapshot.viewer.player, fallen == 1 ? 1 : 0);
        ck_assert_int_eq(state_of(room, 1)->snapshot.viewer.player, 1);
        if (fallen == 1)
            step_on(room, 1, TILE_EXIT);
        pass(room, (fallen == 1 ? 8 : 21) * SECOND);
    }
    ck_assert_int_eq(room->map.depth, 1);
    room_destroy(room);
}
END_TEST

START_TEST(a_race_starts_together_and_the_first_out_wins)
{
    Room *room = open_room(MODE_RACE);
    enter(room, "ada");
    enter(room, "bob");
    const uint64_t seed = room->map.seed;
    step_on(room, 0, TILE_KEY);
    ck_assert_int_eq(room->match->game.ticks, 0);
    pass(room, 4 * SECOND);
    for (int slot = 1; slot >= 0; slot--) {
        step_on(room, slot, TILE_KEY);
        step_on(room, slot, TILE_EXIT);
    }
    ck_assert_int_eq(room->match->phase, MATCH_OVER);
    const Panel standings = client_state_standings(state_of(room, 0));
    ck_assert_str_eq(standings.title, "Winner: bob");
    pass(room, 8 * SECOND);
    ck_assert_uint_ne(room->map.seed, seed);
    ck_assert_int_eq(room->match->phase, MATCH_COUNTDOWN);
    room_destroy(room);
}
END_TEST

START_TEST(whoever_came_first_chooses_the_game)
{
    Room *room = open_room(MODE_TAG);
    enter(room, "ada");
    enter(room, "bob");
    ck_assert_int_eq(room_chooser(room), 0);
    room_choose(room, (ModeChoice){MODE_COOP_DESCENT, 0}, now);
    ck_assert_int_eq(room->map.kind, MAP_FLOOR);
    ck_assert_int_eq(count_bots(room), 0);
    slots_leave(room->match, 0);
    enter(room, "cy");
    ck_assert_int_eq(room_chooser(room), 1);
    room->is_public = true;
    ck_assert_int_eq(room_chooser(room), NO_SLOT);
    room_destroy(room);
}
END_TEST

START_TEST(friends_take_up_the_episode_at_any_level)
{
    Room *room = open_room(MODE_TAG);
    const Episode *episode = bundled_episode(1);
    enter(room, "ada");
    room_choose(room, (ModeChoice){MODE_COOP_EPISODE, _i}, now);
    ck_assert_int_eq(room->map.level, episode->first + _i);
    const ShortString title = game_mode(MODE_COOP_EPISODE)->variant(_i).title;
    ck_assert_str_eq(title.text, buffer_text(&room->match->map->title));
    step_on(room, 0, TILE_EXIT);
    pass(room, 8 * SECOND);
    ck_assert_int_eq(room->map.level, episode->first + (_i + 1) % episode->count);
    room_destroy(room);
}
END_TEST

START_TEST(a_room_that_wants_no_bots_gets_none_in_any_match)
{
    Room *room = open_room(MODE_TAG);
    enter(room, "ada");
    enter(room, "bob");
    room_choose(room, (ModeChoice){MODE_TAG, 1}, now);
    ck_assert_int_eq(count_bots(room), 0);
    slots_leave(room->match, 1);
    ck_assert_int_eq(count_bots(room), 0);
    const int arena = room->map.level;
    pass(room, 3 * SECOND);
    room->match->game.players[0].stats.tags = room->match->game.rules.tags_to_win;
    step_on(room, 0, TILE_FLOOR);
    pass(room, 8 * SECOND);
    ck_assert_int_ne(room->map.level, arena);
    ck_assert_int_eq(count_bots(room), 0);
    room_destroy(room);
}
END_TEST

START_TEST(every_valid_choice_can_be_played)
{
    Room *room = open_room(MODE_TAG);
    enter(room, "ada");
    ModeChoice choice = {(GameModeId)_i, -1};
    ck_assert(!mode_choice_is_valid(choice));
    for (choice.variant = 0; mode_choice_is_valid(choice); choice.variant++) {
        const int serial = room->match->map->serial;
        room_choose(room, choice, now);
        ck_assert_int_ne(room->match->map->serial, serial);
    }
    ck_assert_int_eq(choice.variant,
                     _i < MODE_MULTIPLAYER_COUNT ? game_mode(choice.mode)->variant_count : 0);
    room_destroy(room);
}
END_TEST

/* In a private room, friends may wait for each other as long as they like. */
START_TEST(an_idle_player_cannot_hold_a_public_descent)
{
    const bool is_public = _i;
    Room *room = open_seeded(MODE_COOP_DESCENT, is_public, 7);
    const Match *match = room->match;
    enter(room, "idler");
    enter(room, "bob");
    pass(room, 60 * SECOND);
    ck_assert_int_eq(match->phase, MATCH_PLAYING);
    kill_player(room, 1);
    pass(room, 21 * SECOND);
    ck_assert_int_eq(match->phase, is_public ? MATCH_STALLED : MATCH_PLAYING);
    tap(room, 0, KEY_LEFT, ACTION_TURN_LEFT);
    pass(room, 19 * SECOND);
    ck_assert_int_eq(match->phase, MATCH_PLAYING);
    pass(room, 32 * SECOND);
    ck_assert_int_eq(game_is_in_play(&match->game, 1), is_public);
    room_destroy(room);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_loop_test(tests, a_lone_bot_starts_a_match_in_which_nobody_moves, 0, 16);
    tcase_add_test(tests, a_match_ends_and_the_next_arena_follows);
    tcase_add_test(tests, friends_go_through_the_episode_and_round_again);
    tcase_add_test(tests, a_descent_goes_on_while_one_gets_through);
    tcase_add_test(tests, a_race_starts_together_and_the_first_out_wins);
    tcase_add_test(tests, whoever_came_first_chooses_the_game);
    tcase_add_loop_test(tests, friends_take_up_the_episode_at_any_level, 0,
                        bundled_episode(1)->count);
    tcase_add_test(tests, a_room_that_wants_no_bots_gets_none_in_any_match);
    tcase_add_loop_test(tests, every_valid_choice_can_be_played, 0, MODE_MULTIPLAYER_COUNT + 1);
    tcase_add_loop_test(tests, an_idle_player_cannot_hold_a_public_descent, 0, 2);
    room_slot_add_cases(tests);
}
