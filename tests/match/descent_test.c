/* A descent as one match, on floors that are only a corridor. */
#include "config.h"

#include "cub3d/match/descent.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/match/replay_connection.h"
#include "cub3d/match/slots.h"
#include "cub3d/scene/floor_gen.h"
#include "support/scratch.h"
#include "support/suite.h"

/* Forward leads over a treasure to the usual exit, and back to the second. */
#define FLOOR                                                                                      \
    "NO textures/crypt/wall.png\nSO textures/crypt/wall.png\nWE textures/crypt/wall.png\n"         \
    "EA textures/crypt/wall.png\nF 1,1,1\nC 2,2,2\nTREASURE %\nPICKUP o oil\nWAY w The other.\n"   \
    "111111111\n1w0E%o0>1\n111111111\n"

static int loads;

static Map *load_corridor(MapLoader *base, MapRequest request)
{
    static TextureCache textures;
    const Path data = source_path("");
    Diagnostics faults = {0};
    Scene *scene = scene_load_text(
        span_of(FLOOR), &(LoadOptions){.data_dir = data.text, .texture_cache = &textures}, &faults);
    diagnostics_free(&faults);
    ck_assert_ptr_nonnull(scene);
    Map *map = map_create(request.id, scene);
    ck_assert_ptr_nonnull(map);
    map->loader = base;
    loads++;
    return map;
}

static Map *load(MapId floor)
{
    static MapLoader loader = {.load = load_corridor};
    return load_corridor(&loader, (MapRequest){.id = floor});
}

static MapId top(void)
{
    MapId floor = map_id_descent(5);
    floor.descent.rooms_edition = 1;
    return floor;
}

static Match *start(MapId floor)
{
    Match *match = match_create_solo();
    Map *map = load(floor);
    ck_assert(match && match_start(match, map, match_config_solo(map, DIFFICULTY_NORMAL)));
    return match;
}

static void walk_to_exit(Match *match, int way)
{
    for (int i = 0; i < 10 * TICKS_PER_SECOND && !match_has_stopped(match); i++)
        ck_assert(match_play(match, (Command){.forward = way ? -COMMAND_FULL : COMMAND_FULL}, 1));
    ck_assert(match_has_stopped(match));
}

/* The wait on arrival stands for a player who reads the offer. */
static void descend(Match *match, int way, int choice)
{
    walk_to_exit(match, way);
    ck_assert(match_play(match, (Command){0}, INT64_C(3) * TICKS_PER_SECOND));
    ck_assert(match_play(match, (Command){.choice = choice}, 1));
}

static Match *play_down_to(int depth)
{
    Match *match = start(top());
    while (match->map->id.depth < depth)
        descend(match, 0, 1 + match->map->id.depth % COMMAND_CHOICES);
    return match;
}

static void expect_same_run(const Match *a, const Match *b)
{
    const RunSummary first = descent_summary(a, SOLO_PLAYER);
    const RunSummary second = descent_summary(b, SOLO_PLAYER);
    ck_assert(map_id_equals(first.floor, second.floor) && first.end == second.end);
    ck_assert_int_eq(first.ticks, second.ticks);
    ck_assert_uint_eq(first.relics, second.relics);
    ck_assert_int_eq(run_score(&first), run_score(&second));
    ck_assert_int_eq(match_solo_player(a)->gold, match_solo_player(b)->gold);
    ck_assert(pose_equals(game_body(&a->game, 0)->pose, game_body(&b->game, 0)->pose));
}

START_TEST(what_a_player_has_is_carried_down_and_the_way_names_the_next_floor)
{
    Match *match = start(top());
    ck_assert_int_eq(match_solo_player(match)->offers_owed, 0);
    match->game.players[SOLO_PLAYER].health = 2;
    walk_to_exit(match, 0);
    const Player above = *match_solo_player(match);
    ck_assert(above.gold > 0 && above.fuel > 0);
    ck_assert(match_play(match, (Command){0}, TICKS_PER_SECOND));
    const Player *below = match_solo_player(match);
    ck_assert(match->map->id.depth == 2 && match->map->id.way == 0);
    ck_assert(below->gold == above.gold && below->fuel == above.fuel && below->health == 2);
    ck_assert_int_eq(match_run_ticks(match), above.ticks);
    const RelicKind wanted = below->offer[1];
    match_input(match, SOLO_PLAYER, &(PlayerInput){.choice = 2});
    TickClock clock = tick_clock_start(TICKS_PER_SECOND, 0);
    ck_assert(match_catch_up(match, &clock, SECOND));
    ck_assert_uint_eq(below->relics, above.relics | UINT64_C(1) << wanted);
    descend(match, 1, 1);
    ck_assert(match->map->id.depth == 3 && match->map->id.way == 1);
    ck_assert_int_eq(descent_summary(match, SOLO_PLAYER).stats.treasure, 1);
    match_destroy(match);
}
END_TEST

START_TEST(a_winner_climbs_out_or_goes_on_and_keeps_the_win)
{
    const bool climbs_out = _i;
    Match *match = play_down_to(DESCENT_FLOORS);
    RunSummary run = descent_summary(match, SOLO_PLAYER);
    ck_assert(!run_is_won(&run) && run_score_part(&run, SCORE_WIN) == 0);
    walk_to_exit(match, climbs_out);
    const int64_t ticks = match_run_ticks(match);
    if (!climbs_out)
        descend(match, 0, 1);
    run = descent_summary(match, SOLO_PLAYER);
    ck_assert_int_eq(match->phase, climbs_out ? MATCH_OVER : MATCH_PLAYING);
    ck_assert_int_eq(run.end, climbs_out ? RUN_CLIMBED_OUT : RUN_UNFINISHED);
    ck_assert_int_eq(run.win_ticks, ticks);
    ck_assert_int_eq(run.floors_cleared, DESCENT_FLOORS);
    ck_assert_int_eq(run_score(&run), INT64_C(9000) + INT64_C(20) * run.stats.treasure +
                                          2 * (1800 - ticks / TICKS_PER_SECOND));
    match_destroy(match);
}
END_TEST

START_TEST(one_recording_holds_the_floors_and_the_choices)
{
    Match *match = play_down_to(5);
    descend(match, 1, 2);
    Buffer text = {0};
    Diagnostics faults = {0};
    Recording recording = {0};
    RecordingOutline outline;
    MapId floor;
    recording_format(&match->recording, &text);
    ck_assert(recording_outline(buffer_span(&text), &outline) && outline.depth == 6);
    ck_assert(recording_parse(buffer_span(&text), &recording, &faults));
    ck_assert_contains(buffer_text(&recording.map), "descent 2 rooms 1 seed 5 depth 1 rank 0 kit ");
    ck_assert(map_id_parse(buffer_text(&recording.map), &floor));
    Match *copy = start(floor);
    ck_assert(match_replay(copy, &(Playhead){.recording = &recording}, INT64_MAX, INT64_MAX));
    expect_same_run(match, copy);
    ck_assert_int_eq(copy->recording.ticks, recording.ticks);
    match_destroy(copy);
    match_destroy(match);
    recording_free(&recording);
    buffer_free(&text);
}
END_TEST

/* The run is longer than the bookmarks reach. */
START_TEST(a_seek_lands_where_playing_from_the_top_would)
{
    Match *match = play_down_to(REPLAY_BOOKMARKS + 4);
    const Recording *recording = &match->recording;
    ReplayConnection replay;
    Random random = {1};
    ck_assert(replay_connection_init(&replay, load(top()), recording, 0));
    for (int i = 0; i < 12; i++) {
        const int64_t target =
            i == 0 ? recording->ticks : random_below(&random, (int)recording->ticks);
        replay_connection_seek(&replay, target - replay.target);
        ck_assert(replay_connection_advance(&replay, 0));
        Match *straight = start(top());
        ck_assert(match_replay(straight, &(Playhead){.recording = recording}, target, INT64_MAX));
        expect_same_run(replay.match, straight);
        match_destroy(straight);
    }
    replay_connection_seek(&replay, recording->ticks);
    ck_assert(replay_connection_advance(&replay, 0));
    loads = 0;
    replay_connection_seek(&replay, -TICKS_PER_SECOND / 2);
    ck_assert(replay_connection_advance(&replay, 0));
    ck_assert_int_eq(loads, 1);
    replay_connection_free(&replay);
    match_destroy(match);
}
END_TEST

START_TEST(a_descent_of_the_first_edition_goes_on_with_nothing_carried)
{
    MapId floor;
    ck_assert(map_id_parse("floor 20 7", &floor));
    Match *match = start(floor);
    descend(match, 0, 1);
    ck_assert(match->map->id.depth == 21 && match->map->id.descent.edition == 1);
    ck_assert(match_solo_player(match)->relics == 0 && match_solo_player(match)->fuel == 0);
    ck_assert_str_eq(buffer_text(&match->recording.map), "floor 20 7");
    ck_assert_str_eq(buffer_text(&match->map->source), "floor 20 7");
    match_destroy(match);
}
END_TEST

START_TEST(a_replay_asks_to_be_woken_until_its_end_and_then_rests)
{
    static ReplayConnection replay;
    Match *match = play_down_to(3);
    walk_to_exit(match, 0);
    ck_assert(replay_connection_init(&replay, load(top()), &match->recording, 0));
    for (Time now = 0; now != NEVER; now = replay.base.refresh(&replay.base, now)) {
        ck_assert_int_lt(now, 60 * SECOND);
        ck_assert(replay_connection_advance(&replay, now));
    }
    ck_assert(playhead_is_at_end(&replay.playhead));
    replay_connection_free(&replay);
    match_destroy(match);
}
END_TEST

START_TEST(practice_from_a_depth_brings_weapons_and_the_choices_that_were_missed)
{
    MapId floor = top();
    floor.depth = floor.descent.first_depth = 8;
    Match *match = start(floor);
    ck_assert_int_eq(match_solo_player(match)->offers_owed, 7);
    ck_assert(match_solo_player(match)->weapons == 15 && match_solo_player(match)->has_dash);
    match_destroy(match);
    for (floor.depth = 2; floor.depth <= 3; floor.depth++) {
        floor.descent.first_depth = floor.depth;
        match = start(floor);
        ck_assert(match_solo_player(match)->has_dash == (floor.depth == 3));
        match_destroy(match);
    }
}
END_TEST

START_TEST(a_descent_is_named_whole_and_a_false_name_is_refused)
{
    MapId daily = map_id_daily_descent(20000);
    daily.descent.rooms_edition = 3;
    MapId floors[] = {daily, daily, daily, daily, top(), top(), top()};
    floors[1].descent.is_practice = true;
    floors[2].seed++;
    floors[3].descent.rank = 1;
    floors[4].descent.first_depth = 2;
    floors[5].descent.edition++;
    floors[6].descent.rank = RANK_COUNT;
    for (int i = 0; i < COUNT_OF(floors); i++) {
        Buffer text = {0};
        MapId parsed;
        map_id_format(floors[i], &text);
        ck_assert_int_eq(map_id_parse(buffer_text(&text), &parsed), i < 2);
        ck_assert(i >= 2 || (map_id_equals(parsed, floors[i]) && parsed.day == 20000));
        buffer_free(&text);
    }
}
END_TEST

START_TEST(what_a_friend_has_bought_and_met_goes_with_them_and_not_with_their_slot)
{
    const PlayerId ada = {"ada", 1};
    const PlayerId bob = {"bob", 2};
    const PlayerId cy = {"cy", 3};
    Match *match = match_create();
    Map *map = load(top());
    MatchConfig config = match_config_solo(map, DIFFICULTY_NORMAL);
    config.mode = MODE_COOP_DESCENT;
    ck_assert(match && slots_join(match, &ada, 0) == 0 && slots_join(match, &bob, 0) == 1);
    ck_assert(match_start(match, map, config));
    Player *players = match->game.players;
    players[1].ticks = TICKS_PER_SECOND;
    players[1].wares_taken = 1;
    players[1].creatures_met = 1U << CREATURE_GUARD;
    players[1].relics_met = RELIC_BIT(RELIC_KEG);
    slots_leave(match, 1);
    ck_assert_int_eq(slots_join(match, &cy, 0), 1);
    const RunSummary newcomer = descent_summary(match, 1);
    ck_assert(newcomer.creatures_met == 0 && newcomer.relics_met == 0);
    ck_assert(players[1].wares_taken == 0 && players[1].ticks == 0);
    ck_assert_int_eq(slots_join(match, &bob, 0), 2);
    ck_assert_uint_eq(players[2].wares_taken, 1);
    ck_assert_uint_eq(descent_summary(match, 2).relics_met, RELIC_BIT(RELIC_KEG));
    match_destroy(match);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, what_a_player_has_is_carried_down_and_the_way_names_the_next_floor);
    tcase_add_loop_test(tests, a_winner_climbs_out_or_goes_on_and_keeps_the_win, 0, 2);
    tcase_add_test(tests, one_recording_holds_the_floors_and_the_choices);
    tcase_add_test(tests, a_seek_lands_where_playing_from_the_top_would);
    tcase_add_test(tests, a_descent_of_the_first_edition_goes_on_with_nothing_carried);
    tcase_add_test(tests, a_replay_asks_to_be_woken_until_its_end_and_then_rests);
    tcase_add_test(tests, practice_from_a_depth_brings_weapons_and_the_choices_that_were_missed);
    tcase_add_test(tests, a_descent_is_named_whole_and_a_false_name_is_refused);
    tcase_add_test(tests, what_a_friend_has_bought_and_met_goes_with_them_and_not_with_their_slot);
}
