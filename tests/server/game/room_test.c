/* A room, on a simulated clock. */
#include "config.h"

#include "cub3d/match/client_state.h"
#include "server/game/room.h"
#include "server/test_assets.h"
#include "support/suite.h"

static Time now = SECOND;

static Room *open_seeded(GameModeId mode, bool is_public, uint64_t seed)
{
    Room *room = room_create(test_assets(), (JoinRequest){{"den"}, mode}, is_public, seed, now);
    ck_assert_ptr_nonnull(room);
    return room;
}

static Room *open_room(GameModeId mode)
{
    return open_seeded(mode, false, 7);
}

/* A name with a tilde is a guest's. */
static int enter(Room *room, const char *name)
{
    PlayerId id = {.account = 0};
    SET_TEXT(id.name, name);
    for (const char *byte = name; name[0] != '~' && *byte; byte++)
        id.account = id.account * 256 + (unsigned char)*byte;
    return slots_join(room->match, &id, now++);
}

static void pass(Room *room, Time time)
{
    for (const Time end = now + time; now < end;)
        room_advance(room, now += SNAPSHOT_INTERVAL);
}

static int count_bots(const Room *room)
{
    return slots_count(room->match, SLOT_BOT);
}

static void tap(Room *room, int slot, Key key, Action action)
{
    PlayerInput input = {.event = {EVENT_KEY, .key = {.key = key, .phase = KEY_PRESSED}},
                         .action = action,
                         .at = now};
    room_input(room, slot, input, now);
    pass(room, SNAPSHOT_INTERVAL);
    input.event.key.phase = KEY_RELEASED;
    input.at = now;
    room_input(room, slot, input, now);
    pass(room, SNAPSHOT_INTERVAL);
}

/* On the first tile of that kind. */
static void put_on(Room *room, int slot, TileKind kind)
{
    const Scene *scene = room->match->map->scene;
    Point tile = {0, 0};
    for (int i = 1; scene_type_at(scene, tile)->kind != kind; i++) {
        ck_assert_int_lt(i, (long)scene->width * scene->height);
        tile = (Point){i % scene->width, i / scene->width};
    }
    game_teleport(&room->match->game, slot, (Pose){point_center(tile), 0});
}

static void step_on(Room *room, int slot, TileKind kind)
{
    put_on(room, slot, kind);
    tap(room, slot, 'w', ACTION_FORWARD);
}

/* The body lies out of reach of friends at the start, who would otherwise revive it. */
static void kill_player(Room *room, int slot)
{
    Player *player = &room->match->game.players[slot];
    ck_assert(!player->finished);
    if (room->match->game.rules.allows_revival)
        put_on(room, slot, TILE_ITEM);
    player->health = 0;
    player->respawn_timer = 1;
}

/* Valid until the next call. */
static const ClientState *state_of(const Room *room, int slot)
{
    static ClientState state;
    client_state_capture(&state, room->match, slot, FIXED_ONE);
    return &state;
}

START_TEST(bots_give_up_their_slots_and_sixteen_fill_a_room)
{
    Room *room = open_room(MODE_TAG);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        ck_assert_int_eq(enter(room, shortf("p%d", i).text), i);
        ck_assert_int_eq(count_bots(room), i < 3 ? 3 - i : 0);
    }
    ck_assert_int_eq(enter(room, "late"), NO_SLOT);
    pass(room, SECOND);
    for (int i = 1; i < GAME_MAX_PLAYERS; i++)
        slots_leave(room->match, i);
    ck_assert_int_eq(count_bots(room), 3);
    room_destroy(room);
}
END_TEST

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

START_TEST(a_slot_is_held_for_a_time_with_its_place)
{
    Room *room = open_room(MODE_RACE);
    enter(room, "ada");
    pass(room, 4 * SECOND);
    step_on(room, 0, TILE_KEY);
    const Pose pose = game_body(&room->match->game, 0)->pose;
    slots_hold(room->match, 0, now);
    ck_assert_int_eq(enter(room, "bob"), 1);
    pass(room, ROOM_HOLD_TIME - SECOND);
    ck_assert_int_eq(enter(room, "ada"), 0);
    ck_assert(pose_equals(game_body(&room->match->game, 0)->pose, pose));
    ck_assert_int_eq(room->match->game.teams[0].keys, 1);
    slots_hold(room->match, 0, now);
    pass(room, ROOM_HOLD_TIME);
    ck_assert_int_eq(enter(room, "cy"), 0);
    ck_assert_int_eq(room->match->game.teams[0].keys, 0);
    ck_assert(!tile_set_has(&room->match->game.teams[0].seen, vec_tile(pose.position)));
    room_destroy(room);
}
END_TEST

START_TEST(shared_keys_do_not_leave_with_the_last_player)
{
    Room *room = open_room(MODE_COOP_EPISODE);
    enter(room, "ada");
    room->match->game.teams[0].keys = 1;
    slots_hold(room->match, 0, now);
    ck_assert_int_eq(enter(room, "bob"), 1);
    Hud hud;
    client_state_hud(state_of(room, 1), &hud);
    ck_assert_int_eq(hud.status.keys, 1);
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

START_TEST(a_win_stands_when_the_winner_leaves_and_a_newcomer_takes_the_slot)
{
    Room *room = open_room(MODE_COOP_DESCENT);
    enter(room, "ada");
    enter(room, "bob");
    step_on(room, 0, TILE_EXIT);
    slots_leave(room->match, 0);
    ck_assert_int_eq(enter(room, "cy"), 0);
    ck_assert(!state_of(room, 0)->snapshot.has_arrived);
    pass(room, 33 * SECOND);
    ck_assert_int_eq(room->map.depth, 2);
    room_destroy(room);
}
END_TEST

/* Each newcomer, a guest or not, starts whole. */
START_TEST(rejoining_a_descent_gives_no_fresh_hearts)
{
    const bool is_out = _i & 1;
    const bool is_guest = _i & 2;
    const bool is_dropped = _i & 4;
    Room *room = open_room(MODE_COOP_DESCENT);
    const Game *game = &room->match->game;
    enter(room, "ada");
    int slot = enter(room, is_guest ? "~bob" : "bob");
    const int full = game->players[slot].health;
    room->match->game.players[slot].health = 1;
    room->match->game.players[slot].weapons |= 1U << WEAPON_PRISM;
    if (is_out)
        kill_player(room, slot);
    tap(room, 0, KEY_LEFT, ACTION_TURN_LEFT);
    for (int i = 0; i < 2; i++) {
        if (is_dropped)
            slots_hold(room->match, slot, now);
        else
            slots_leave(room->match, slot);
        const int newcomer = enter(room, i ? "cy" : "~dee");
        ck_assert_int_eq(game->players[newcomer].health, full);
        slot = enter(room, is_guest ? "~bob" : "bob");
        tap(room, 0, KEY_LEFT, ACTION_TURN_LEFT);
        ck_assert_int_eq(game_is_in_play(game, slot), !is_out);
        ck_assert(is_out || game->players[slot].health == 1);
        ck_assert_int_eq(game->players[slot].fuel, 0);
    }
    step_on(room, 0, TILE_EXIT);
    pass(room, 33 * SECOND);
    ck_assert(room->map.depth == 2 && game_is_in_play(game, slot));
    ck_assert_int_eq(game->players[slot].health, is_out ? (full + 2) / 3 : 1);
    room_destroy(room);
}
END_TEST

START_TEST(a_friend_who_leaves_and_comes_back_a_floor_later_keeps_what_they_had)
{
    Room *room = open_room(MODE_COOP_DESCENT);
    Player *bob = &room->match->game.players[1];
    enter(room, "ada");
    enter(room, "bob");
    tap(room, 1, KEY_LEFT, ACTION_TURN_LEFT);
    bob->gold = 77;
    bob->stats.creatures = 5;
    slots_leave(room->match, 1);
    step_on(room, 0, TILE_EXIT);
    pass(room, SECOND);
    ck_assert_int_eq(enter(room, "bob"), 1);
    ck_assert(room->map.depth == 2 && bob->gold == 77 && bob->offers_owed == 1);
    ck_assert_int_eq(state_of(room, 0)->snapshot.players[1].score, 5);
    /* His choice holds nobody up. */
    room_input(room, 0, (PlayerInput){.choice = 1, .at = now}, now);
    pass(room, SECOND);
    const Angle heading = game_body(&room->match->game, 0)->pose.heading;
    tap(room, 0, KEY_LEFT, ACTION_TURN_LEFT);
    ck_assert_int_ne(game_body(&room->match->game, 0)->pose.heading, heading);
    const RelicKind wanted = bob->offer[2];
    room_input(room, 1, (PlayerInput){.choice = 3, .at = now}, now);
    pass(room, SECOND);
    ck_assert((bob->relics & RELIC_BIT(wanted)) && bob->offers_owed == 0);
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

static void expect_apart(const Room *room, int count)
{
    const Game *game = &room->match->game;
    for (int a = 0; a < count; a++) {
        const Vec place = game_body(game, a)->pose.position;
        ck_assert(!world_blocks(&game->world, vec_tile(place)));
        for (int b = 0; b < a; b++)
            ck_assert_msg(!vec_is_within(place, game_body(game, b)->pose.position, FIXED_ONE / 2),
                          "%d is inside %d on %s", a, b, buffer_text(&room->match->map->title));
    }
}

/* As they join a level of the episode or a descent, and as it starts with them all there. */
START_TEST(friends_start_apart)
{
    enum {
        FRIENDS = 8
    };
    const bool is_descent = _i >= game_mode(MODE_COOP_EPISODE)->variant_count;
    const ModeChoice choice = {is_descent ? MODE_COOP_DESCENT : MODE_COOP_EPISODE,
                               is_descent ? 0 : _i};
    Room *room = open_seeded(MODE_TAG, false, (uint64_t)_i);
    room_choose(room, choice, now);
    for (int i = 0; i < FRIENDS; i++)
        enter(room, shortf("p%d", i).text);
    expect_apart(room, FRIENDS);
    room_choose(room, choice, now);
    expect_apart(room, FRIENDS);
    room_destroy(room);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, bots_give_up_their_slots_and_sixteen_fill_a_room);
    tcase_add_loop_test(tests, a_lone_bot_starts_a_match_in_which_nobody_moves, 0, 16);
    tcase_add_test(tests, a_match_ends_and_the_next_arena_follows);
    tcase_add_test(tests, a_friend_who_leaves_and_comes_back_a_floor_later_keeps_what_they_had);
    tcase_add_test(tests, friends_go_through_the_episode_and_round_again);
    tcase_add_test(tests, a_descent_goes_on_while_one_gets_through);
    tcase_add_test(tests, a_race_starts_together_and_the_first_out_wins);
    tcase_add_test(tests, a_slot_is_held_for_a_time_with_its_place);
    tcase_add_test(tests, shared_keys_do_not_leave_with_the_last_player);
    tcase_add_test(tests, whoever_came_first_chooses_the_game);
    tcase_add_loop_test(tests, friends_take_up_the_episode_at_any_level, 0,
                        bundled_episode(1)->count);
    tcase_add_test(tests, a_room_that_wants_no_bots_gets_none_in_any_match);
    tcase_add_loop_test(tests, every_valid_choice_can_be_played, 0, MODE_MULTIPLAYER_COUNT + 1);
    tcase_add_test(tests, a_win_stands_when_the_winner_leaves_and_a_newcomer_takes_the_slot);
    tcase_add_loop_test(tests, rejoining_a_descent_gives_no_fresh_hearts, 0, 8);
    tcase_add_loop_test(tests, an_idle_player_cannot_hold_a_public_descent, 0, 2);
    tcase_add_loop_test(tests, friends_start_apart, 0, 16);
}
