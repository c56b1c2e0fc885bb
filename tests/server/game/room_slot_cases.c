/* Players who join a room, leave it and come back. */
#include "config.h"

#include <inttypes.h>

#include "server/game/room_fixture.h"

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

static int count_bolts_of(const Game *game, int player)
{
    int count = 0;
    for (int i = 0; i < game->projectile_count; i++) {
        const Projectile *bolt = &game->things.pool[game->projectiles[i]].projectile;
        count += !bolt->has_burst && bolt->source.player == player;
    }
    return count;
}

START_TEST(a_newcomer_does_not_inherit_the_bolts_of_the_bot_that_had_the_slot)
{
    Room *room = open_room(MODE_TAG);
    const Game *game = &room->match->game;
    enter(room, "ada");
    for (int tries = 0; count_bolts_of(game, 1) == 0; tries++) {
        ck_assert_int_lt(tries, 1000);
        pass(room, SECOND / 10);
    }
    ck_assert_int_eq(enter(room, "bob"), 1);
    ck_assert_int_eq(count_bolts_of(game, 1), 0);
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

void room_slot_add_cases(TCase *tests)
{
    tcase_add_test(tests, bots_give_up_their_slots_and_sixteen_fill_a_room);
    tcase_add_test(tests, a_friend_who_leaves_and_comes_back_a_floor_later_keeps_what_they_had);
    tcase_add_test(tests, a_newcomer_does_not_inherit_the_bolts_of_the_bot_that_had_the_slot);
    tcase_add_test(tests, a_slot_is_held_for_a_time_with_its_place);
    tcase_add_test(tests, shared_keys_do_not_leave_with_the_last_player);
    tcase_add_test(tests, a_win_stands_when_the_winner_leaves_and_a_newcomer_takes_the_slot);
    tcase_add_loop_test(tests, rejoining_a_descent_gives_no_fresh_hearts, 0, 8);
    tcase_add_loop_test(tests, friends_start_apart, 0, 16);
}
