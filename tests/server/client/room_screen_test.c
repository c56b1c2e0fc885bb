/* What a visitor sees of a room. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "server/client/room_visitor.h"
#include "server/test_assets.h"
#include "ui/descent_cards.h"

#define LESSON_AND_GOAL (8 * SECOND)

START_TEST(a_match_of_tag_counts_down_and_ends_with_the_standings)
{
    Visitor *ada = visit("ada", "a", "room den");
    arcade_pass(2 * SECOND + SECOND / 10);
    expect_shown(ada, "Three bolts tag a rival. Ready in 1");
    arcade_pass(SECOND);
    match_of(ada)->game.players[0].stats.tags = match_of(ada)->game.rules.tags_to_win;
    arcade_pass(SECOND);
    expect_shown(ada, "Winner: ada");
    expect_shown(ada, "The next game is in");
    arcade_pass(7 * SECOND);
    expect_shown(ada, "Ready in");
}
END_TEST

START_TEST(each_player_is_told_who_has_reached_the_exit)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    step_on(ada, TILE_EXIT);
    expect_shown(ada, "You made it! The others have 25");
    expect_shown(ada, "Watching bob");
    expect_shown(bob, "Someone has reached the exit. You have 25");
}
END_TEST

START_TEST(a_player_who_is_out_watches_and_an_idle_one_is_warned)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *bob = visit("bob", "b", "");
    choose(ada, "The descent");
    choose(bob, "The descent");
    /* Out of reach of her friend, who would otherwise revive her. */
    place(ada, (Pose){point_center(find_tile(match_of(ada), TILE_ITEM)), 0});
    kill_player(ada);
    expect_shown(ada, "You are down");
    arcade_pass(20 * SECOND);
    expect_shown(ada, "Nobody is moving. This game ends in");
    expect_shown(bob, "Others are waiting: move, or this game ends in");
    arcade_pass(10 * SECOND);
    expect_shown(ada, "The next game");
}
END_TEST

START_TEST(friends_choose_relics_apart_a_watcher_sees_it_and_each_gets_a_report)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *bob = visit("bob", "b", "");
    choose(ada, "The descent");
    choose(bob, "The descent");
    step_on(ada, TILE_EXIT);
    step_on(bob, TILE_EXIT);
    arcade_pass(SECOND);
    expect_shown(ada, "Take one relic");
    expect_shown(bob, "Floor 1: ");
    Visitor *eve = visit("eve", "e", "watch ada");
    arcade_pass(SECOND);
    expect_shown(eve, "One relic is taken");
    const Player *players = match_of(ada)->game.players;
    const RelicKind wanted = players[0].offer[1];
    press(eve, '1');
    press(ada, '2');
    arcade_pass(SECOND / 4);
    ck_assert(players[0].relics == RELIC_BIT(wanted) && players[1].offers_owed == 1);
    ck_assert_int_eq(hud_of(eve)->offer.selected, 1);
    expect_not_shown(ada, "Take one relic");
    expect_shown(bob, "Take one relic");
    arcade_pass(SECOND);
    expect_not_shown(eve, "One relic is taken");
    kill_player(ada);
    kill_player(bob);
    arcade_pass(SECOND);
    expect_shown(ada, "on floor 2");
    expect_shown(ada, relic_def(wanted)->title);
    expect_shown(bob, "The next game is in");
}
END_TEST

/* A client process can open no file. */
START_TEST(every_card_has_its_picture_among_those_that_are_loaded_ahead)
{
    Loader loader;
    assets_init_loader(test_assets(), &loader);
    loader.data_dir = "missing";
    const Ui ui = {.maps = &loader.base};
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++)
        ck_assert_msg(relic_card(&ui, kind).picture, "%s", relic_def(kind)->name);
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        ck_assert_msg(creature_card(&ui, kind).picture, "%s", creature_name(kind));
    for (KitKind kind = 0; kind < KIT_KIND_COUNT; kind++)
        ck_assert_msg(kit_card(&ui, kind).picture, "%s", kit_def(kind)->name);
}
END_TEST

START_TEST(a_newcomer_is_told_the_keys_once)
{
    Visitor *ada = visit("ada", "a", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    hold(ada, KEY_LEFT, 10 * SECOND);
    Visitor *bob = visit("bob", "b", "room den");
    expect_shown(bob, "throws a bolt");
    arcade_pass(LESSON_AND_GOAL);
    expect_not_shown(bob, "throws a bolt");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    for (int i = 0; i < 12; i++) {
        hold(ada, KEY_LEFT, SECOND);
        expect_not_shown(bob, "throws a bolt");
    }
}
END_TEST

static void shoot_a_guard_from_the_front(Visitor *visitor)
{
    Game *game = &match_of(visitor)->game;
    Thing *guard = game->things.pool;
    while (guard->kind != THING_CREATURE || creature_def(guard->creature.kind)->shield == 0)
        ck_assert_int_lt(++guard - game->things.pool, game->things.count);
    stand_before(visitor, vec_tile(guard->pose.position));
    guard->pose.heading =
        angle_wrap(game_body(game, client_of(visitor)->slot)->pose.heading + ANGLE_HALF);
    hold(visitor, 'f', SECOND / 4);
}

START_TEST(a_floor_shows_its_tip_to_each_player_for_a_while)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    choose_game(ada, MODE_COOP_DESCENT, 0);
    expect_shown(bob, "The carpet shows the way");
    arcade_pass(5 * SECOND);
    expect_not_shown(bob, "The carpet shows the way");
}
END_TEST

/* For the second player, and while a newcomer is still being told the keys. */
START_TEST(a_room_gives_the_hints_that_solo_play_does)
{
    static const char *const hints[] = {"Treasure! That makes 1", "Checkpoint", "A secret!",
                                        "Its armour stops the bolt"};
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 3);
    if (_i < 2) {
        step_on(bob, _i == 0 ? TILE_ITEM : TILE_CHECKPOINT);
    } else if (_i == 2) {
        stand_before(bob, find_tile(match_of(bob), TILE_SECRET));
        hold(bob, ' ', SECOND / 4);
    } else {
        shoot_a_guard_from_the_front(bob);
    }
    expect_shown(bob, hints[_i]);
    expect_not_shown(ada, hints[_i]);
}
END_TEST

START_TEST(treasure_that_a_distant_friend_takes_leaves_the_map)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    choose_game(ada, MODE_COOP_EPISODE, _i);
    const Point treasure = find_tile(match_of(ada), TILE_ITEM);
    const World *world = ada->server.base.state.world;
    Point furthest = treasure;
    for (int y = 0; y < world->scene->height; y++)
        for (int x = 0; x < world->scene->width; x++)
            if (world_kind(world, (Point){x, y}) == TILE_FLOOR &&
                abs(x - treasure.x) > abs(furthest.x - treasure.x))
                furthest = (Point){x, y};
    place(ada, (Pose){point_center(furthest), 0});
    ck_assert_int_eq(world_kind(world, treasure), TILE_ITEM);
    step_on(bob, TILE_ITEM);
    ck_assert(tile_set_has(ada->server.base.state.seen, treasure));
    ck_assert_int_eq(world_kind(world, treasure), TILE_FLOOR);
}
END_TEST

static Map *load_nothing(MapLoader *loader, MapRequest request)
{
    (void)loader;
    (void)request;
    return NULL;
}

START_TEST(a_room_whose_next_floor_cannot_be_loaded_says_so)
{
    static MapLoader broken = {.load = load_nothing};
    Visitor *ada = visit("ada", "a", "");
    choose(ada, "The descent");
    match_of(ada)->map->loader = &broken;
    step_on(ada, TILE_EXIT);
    arcade_pass(SECOND);
    expect_shown(ada, LOBBY);
    expect_shown(ada, "its next map cannot be loaded");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, arcade_start, arcade_stop);
    tcase_add_test(tests, a_match_of_tag_counts_down_and_ends_with_the_standings);
    tcase_add_test(tests, each_player_is_told_who_has_reached_the_exit);
    tcase_add_test(tests, a_player_who_is_out_watches_and_an_idle_one_is_warned);
    tcase_add_test(tests, friends_choose_relics_apart_a_watcher_sees_it_and_each_gets_a_report);
    tcase_add_test(tests, every_card_has_its_picture_among_those_that_are_loaded_ahead);
    tcase_add_test(tests, a_newcomer_is_told_the_keys_once);
    tcase_add_test(tests, a_floor_shows_its_tip_to_each_player_for_a_while);
    tcase_add_loop_test(tests, a_room_gives_the_hints_that_solo_play_does, 0, 4);
    tcase_add_loop_test(tests, treasure_that_a_distant_friend_takes_leaves_the_map, 0, 6);
    room_input_add_cases(tests);
    room_parity_add_cases(tests);
    room_host_map_add_cases(tests);
    tcase_add_test(tests, a_room_whose_next_floor_cannot_be_loaded_says_so);
}
