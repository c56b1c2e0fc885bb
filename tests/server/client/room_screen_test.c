/* What a visitor sees of a room, and what their keys do there. */
#include "config.h"

#include <stdlib.h>

#include "cub3d/match/local_connection.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/play_screen.h"
#include "server/client/visitor.h"
#include "server/test_assets.h"
#include "support/fixture.h"
#include "ui/descent_cards.h"

#define LESSON_AND_GOAL (8 * SECOND)

static Match *match_of(const Visitor *visitor)
{
    return client_of(visitor)->room->match;
}

static void choose_game(Visitor *visitor, GameModeId mode, int variant)
{
    server_connection_send(&visitor->server, MSG_CHOOSE, &(ModeChoice){mode, variant},
                           sizeof(ModeChoice));
    arcade_pass(0);
}

static Point find_tile(const Match *match, TileKind kind)
{
    const Scene *scene = match->map->scene;
    Point tile = {0, 0};
    for (int i = 1; scene_type_at(scene, tile)->kind != kind; i++) {
        ck_assert_int_lt(i, (long)scene->width * scene->height);
        tile = (Point){i % scene->width, i / scene->width};
    }
    return tile;
}

static void place(Visitor *visitor, Pose pose)
{
    game_teleport(&match_of(visitor)->game, client_of(visitor)->slot, pose);
}

static void step_on(Visitor *visitor, TileKind kind)
{
    place(visitor, (Pose){point_center(find_tile(match_of(visitor), kind)), 0});
    hold(visitor, 'w', 2 * SNAPSHOT_INTERVAL);
}

/* Puts the player on a free tile beside `tile`, facing it. */
static void stand_before(Visitor *visitor, Point tile)
{
    const Game *game = &match_of(visitor)->game;
    for (Angle heading = 0;; heading += ANGLE_QUARTER) {
        ck_assert_int_lt(heading, ANGLE_FULL);
        const Vec ahead = angle_direction(heading);
        const Vec middle = point_center(tile);
        const Pose pose = {{middle.x - ahead.x, middle.y - ahead.y}, heading};
        if (!world_blocks(&game->world, vec_tile(pose.position))) {
            place(visitor, pose);
            return;
        }
    }
}

static void kill_player(Visitor *visitor)
{
    Player *player = &match_of(visitor)->game.players[client_of(visitor)->slot];
    player->health = 0;
    player->respawn_timer = 1;
    arcade_pass(SECOND);
}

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
    Assets *assets = test_assets();
    ck_assert(loader_cache_floors(&assets->loader));
    Loader loader;
    assets_init_loader(assets, &loader);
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

START_TEST(the_menu_key_answers_everyone)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    Visitor *eve = visit("eve", "e", "watch den");
    Visitor *cy = visit("cy", "c", "");
    choose(cy, "Lantern tag");
    Visitor *all[] = {ada, bob, eve, cy};
    for (int i = 0; i < COUNT_OF(all); i++)
        press(all[i], KEY_TAB);
    expect_shown(ada, "What shall this room play?");
    expect_shown(bob, "ada has been here longest, and chooses the game");
    expect_shown(eve, "You are only watching");
    expect_shown(cy, "A public room keeps to its game");
    press(cy, KEY_ESCAPE);
    expect_shown(cy, "The arcade");
    expect_not_shown(cy, "A public room");
    choose(ada, "A race");
    ck_assert_int_eq(match_of(bob)->config.mode, MODE_RACE);
    choose_game(bob, MODE_TAG, 0);
    ck_assert_int_eq(match_of(bob)->config.mode, MODE_RACE);
}
END_TEST

START_TEST(clicks_on_one_arrow_go_round_the_levels_and_start_none)
{
    const int direction = _i ? 1 : -1;
    const GameMode *episode = game_mode(MODE_COOP_EPISODE);
    Visitor *ada = visit("ada", "a", "room den");
    const Layout *layout = &ada->driver.layout;
    press(ada, KEY_TAB);
    screen_of(ada);
    Point cell = {0, layout->panel.lines.y + MODE_COOP_EPISODE};
    while (panel_spot(&layout->panel, cell).arrow != direction)
        ck_assert_int_lt(++cell.x, 80);
    const Event click = {EVENT_MOUSE, .mouse = {cell.x, cell.y, BUTTON_LEFT, MOUSE_PRESSED}};
    for (int i = 1; i <= episode->variant_count; i++) {
        ui_handle(&ada->ui, &click, layout, ada->driver.now);
        arcade_pass(0);
        const int variant = (episode->variant_count + i * direction) % episode->variant_count;
        expect_shown(ada, episode->variant(variant).title.text);
        ck_assert_int_eq(match_of(ada)->config.mode, MODE_TAG);
    }
}
END_TEST

START_TEST(finer_blocks_are_stored_only_if_the_terminal_can_draw_them)
{
    Visitor *ada = visit("ada", "a", "room den");
    const bool before = settings_is_on(&ada->profile.settings, SETTING_GLYPHS);
    ada->ui.caps.has_finer_blocks = _i;
    press(ada, 'g');
    ck_assert_int_eq(strstr(screen_of(ada), "Finer blocks need colour") == NULL, _i);
    ck_assert_int_eq(settings_is_on(&visit("ada", "a", "")->profile.settings, SETTING_GLYPHS),
                     before != _i);
}
END_TEST

START_TEST(a_players_keys_steer_and_a_watchers_do_not)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *eve = visit("eve", "e", "watch den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    const Angle start = hud_of(ada)->status.heading;
    hold(eve, KEY_LEFT, SECOND / 2);
    ck_assert_int_eq(hud_of(ada)->status.heading, start);
    driver_key(&ada->driver, KEY_LEFT, KEY_PRESSED);
    arcade_pass(SECOND / 2);
    /* The key's release would go to the menu. */
    press(ada, KEY_TAB);
    arcade_pass(SECOND);
    const Angle turned = hud_of(eve)->status.heading;
    ck_assert_int_ne(turned, start);
    arcade_pass(SECOND / 2);
    ck_assert_int_eq(hud_of(eve)->status.heading, turned);
}
END_TEST

/* A play screen with nothing over it, in colour. The caller frees the frame. */
static Frame draw_play_screen(Visitor *visitor, Connection *connection)
{
    static ScreenOutput output;
    Ui ui;
    Frame frame;
    ui_init(&ui, &visitor->profile, NULL, visitor->ui.caps, 1);
    play_screen_open(&ui, false)->connection = connection;
    ui_draw(&ui, &output, SECOND);
    ck_assert(frame_init(&frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true}) &&
              frame_compose(&frame, (Size){80, 24}, &output.view, &output.hud));
    ui_free(&ui);
    return frame;
}

static void expect_same_screen(Visitor *visitor, LocalConnection *local)
{
    Frame here = draw_play_screen(visitor, &local->base);
    Frame there = draw_play_screen(visitor, &visitor->server.base);
    for (int y = 0; y < here.canvas.grid.rows; y++)
        for (int x = 0; x < here.canvas.grid.cols; x++)
            if (!cell_equals(grid_row(&here.canvas.grid, y)[x], grid_row(&there.canvas.grid, y)[x]))
                ck_abort_msg("%d,%d differs at tick %ld", x, y, (long)local->match->ticks);
    frame_free(&here);
    frame_free(&there);
}

/* Returns the kinds of event that came of the commands, as bits. */
static uint64_t play_both(Match *const matches[2], Random *random)
{
    Command commands[GAME_MAX_PLAYERS] = {0};
    uint64_t kinds = 0;
    for (int i = 0; i < 2; i++)
        commands[i] = (Command){.forward = COMMAND_FULL,
                                .turn = random_between(random, -1, 1) * COMMAND_KEY_TURN,
                                .use = game_use_in_reach(&matches[0]->game, i) == USE_OPEN,
                                .fire = random_below(random, 3) == 0};
    for (int tick = 0; tick < (commands[0].use ? 1 : 20); tick++) {
        for (int i = 0; i < 2; i++)
            match_advance(matches[i], commands, 1);
        for (int i = 0; i < matches[0]->game.event_count; i++)
            kinds |= UINT64_C(1) << matches[0]->game.events[i].kind;
    }
    return kinds;
}

/* A walk at random would take long to come to these. */
static void bring_both_to(Visitor *visitor, Match *local, TileKind kind)
{
    stand_before(visitor, find_tile(local, kind));
    game_teleport(&local->game, 0, game_body(&match_of(visitor)->game, 0)->pose);
}

/* The room's clock stands still, so both matches run on just the commands given here. */
START_TEST(the_same_commands_give_the_same_screens_locally_and_through_the_server)
{
    static const ModeChoice games[] = {
        {MODE_TAG, 0}, {MODE_COOP_EPISODE, 0}, {MODE_COOP_EPISODE, 3}};
    static const TileKind sights[] = {TILE_DOOR, TILE_ITEM, TILE_CHECKPOINT};
    const bool is_tag = games[_i].mode == MODE_TAG;
    Visitor *ada = visit("ada", "a", "room den");
    visit("bob", "b", "room den");
    choose_game(ada, games[_i].mode, games[_i].variant);
    Match *remote = match_of(ada);
    LocalConnection local;
    ck_assert(local_connection_init(&local));
    local.match->slots[0].id = remote->slots[0].id;
    slots_join(local.match, &remote->slots[1].id, 0);
    ck_assert(local_connection_start(&local, assets_open(test_assets(), client_of(ada)->room->map),
                                     remote->config, 0));
    Random random = {1};
    uint64_t kinds = 0;
    for (int i = 0; i < 150; i++) {
        if (!is_tag && i % 50 == 10)
            bring_both_to(ada, local.match, sights[i / 50]);
        kinds |= play_both((Match *[]){local.match, remote}, &random);
        arcade_pass(0);
        expect_same_screen(ada, &local);
    }
    const uint64_t wanted = is_tag
                                ? UINT64_C(1) << GAME_PLAYER_TAGGED
                                : UINT64_C(1) << GAME_DOOR_OPENED | UINT64_C(1) << GAME_ITEM_TAKEN |
                                      UINT64_C(1) << GAME_CREATURE_HIT;
    ck_assert_uint_eq(kinds & wanted, wanted);
    local_connection_free(&local);
}
END_TEST

/* As in a terminal without releases, once the key has begun to repeat. */
static void repeat_key(Visitor *visitor, Key key, int times)
{
    for (int i = 0; i < times; i++) {
        driver_key(&visitor->driver, key, KEY_TYPED);
        arcade_pass(SNAPSHOT_INTERVAL);
    }
}

static void send_mouse(Visitor *visitor, int x, Button button, MousePhase phase)
{
    const Event event = {EVENT_MOUSE, .mouse = {x, 10, button, phase}};
    ui_handle(&visitor->ui, &event, &visitor->driver.layout, visitor->driver.now);
    arcade_pass(SNAPSHOT_INTERVAL);
}

static Pose pose_of(const Visitor *visitor)
{
    return game_body(&match_of(visitor)->game, client_of(visitor)->slot)->pose;
}

START_TEST(a_sidestep_that_fire_silences_goes_on_and_is_shown_to_its_player_alone)
{
    Visitor *ada = visit("ada", "a", "room den");
    Visitor *bob = visit("bob", "b", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    const Pose start = pose_of(ada);
    repeat_key(ada, 'd', 6);
    repeat_key(ada, 'f', 20);
    place(ada, start);
    repeat_key(ada, 'f', 3);
    ck_assert(!pose_equals(pose_of(ada), start));
    expect_shown(ada, "auto-strafe right  S stops");
    expect_not_shown(bob, "auto-");
    match_of(ada)->slots[client_of(ada)->slot].hint_ticks +=
        message_reading_ticks(message_goal(match_of(ada)->map));
    arcade_pass(SNAPSHOT_INTERVAL);
    ck_assert_contains(message_hint(&ada->server.base.state, ui_bindings(&ada->ui)).text,
                       "cannot see a key come up: S stops you");
    arcade_pass(SECOND / 2);
    repeat_key(ada, 's', 1);
    arcade_pass(SNAPSHOT_INTERVAL);
    expect_not_shown(ada, "auto-");
}
END_TEST

START_TEST(the_mouse_keeps_turning_at_the_edge_and_keeps_firing_in_a_room)
{
    Visitor *ada = visit("ada", "a", "room den");
    choose_game(ada, MODE_COOP_EPISODE, 0);
    screen_of(ada);
    send_mouse(ada, 78, BUTTON_NONE, MOUSE_MOVED);
    send_mouse(ada, 79, BUTTON_NONE, MOUSE_MOVED);
    arcade_pass(SECOND / 2);
    const Angle heading = pose_of(ada).heading;
    send_mouse(ada, 79, BUTTON_LEFT, MOUSE_PRESSED);
    int firing = 0;
    for (int i = 0; i < 14; i++) {
        arcade_pass(SNAPSHOT_INTERVAL);
        firing += i >= 12 && match_of(ada)->game.players[0].reload > 0;
    }
    ck_assert_int_le(abs(angle_between(heading, pose_of(ada).heading) - ANGLE_QUARTER),
                     10 * (long)ANGLE_DEGREE);
    ck_assert_int_gt(firing, 0);
    send_mouse(ada, 79, BUTTON_LEFT, MOUSE_RELEASED);
    arcade_pass(SNAPSHOT_INTERVAL);
    expect_shown(ada, "turning right");
}
END_TEST

/* The first and the last have an exit. The third has floor that cannot be reached. */
static void add_host_maps(Assets *assets)
{
    static const char *const rows[] = {"1E0>111", "1E00001", "1E00101", "1E00>11"};
    for (int i = 0; i < COUNT_OF(rows); i++)
        fixture_write_map(shortf("own%d.cub", i).text,
                          shortf("1111111\n%s\n1111111\n", rows[i]).text);
    ck_assert_int_eq(assets_load_host_maps(assets, "."), STATUS_SUCCESS);
}

static void choose_host_map(Visitor *visitor, int level)
{
    press(visitor, KEY_TAB);
    press(visitor, KEY_UP);
    for (int i = 0; i < level; i++)
        press(visitor, KEY_RIGHT);
    expect_shown(visitor, level == 1   ? "own1: lantern tag"
                          : level == 2 ? "explore it"
                                       : "the exit");
    press(visitor, KEY_ENTER);
}

START_TEST(a_room_plays_a_map_of_the_hosts_in_the_way_that_suits_it)
{
    Visitor *ada = visit("ada", "a", "room den");
    add_host_maps(ada->server.assets);
    Visitor *bob = visit("bob", "b", "room den");
    choose_host_map(ada, _i);
    expect_shown(bob, shortf("own%d", _i).text);
    ck_assert_int_eq(match_of(bob)->config.mode, _i == 1 ? MODE_TAG : MODE_COOP_EPISODE);
    const Scene *scene = bob->server.base.state.map->scene;
    ck_assert(scene->player_sprite && scene->player_marker && scene->weapons[WEAPON_LANTERN]);
    const Visitor *eve = visit("eve", "", "");
    const ListedPlayer listed = server_player(&eve->server, 0);
    ck_assert_str_eq(listed.activity.text, _i == 1 ? "Lantern tag" : "The host's maps, together");
    const int serial = match_of(bob)->map->serial;
    server_connection_send(&ada->server, MSG_CHOOSE_MAP, &(HostMapChoice){4, 0},
                           sizeof(HostMapChoice));
    server_connection_send(&bob->server, MSG_CHOOSE_MAP, &(HostMapChoice){0, 0},
                           sizeof(HostMapChoice));
    arcade_pass(0);
    ck_assert_int_eq(match_of(bob)->map->serial, serial);
}
END_TEST

START_TEST(a_won_map_of_the_hosts_leads_to_the_next_with_an_exit)
{
    Visitor *ada = visit("ada", "a", "room den");
    add_host_maps(ada->server.assets);
    choose_host_map(ada, 0);
    hold(ada, 'w', 2 * SECOND);
    arcade_pass(8 * SECOND);
    expect_shown(ada, "Room den: own3");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, arcade_start, arcade_stop);
    tcase_add_loop_test(tests, a_room_plays_a_map_of_the_hosts_in_the_way_that_suits_it, 0, 3);
    tcase_add_test(tests, a_won_map_of_the_hosts_leads_to_the_next_with_an_exit);
    tcase_add_test(tests, a_match_of_tag_counts_down_and_ends_with_the_standings);
    tcase_add_test(tests, each_player_is_told_who_has_reached_the_exit);
    tcase_add_test(tests, a_player_who_is_out_watches_and_an_idle_one_is_warned);
    tcase_add_test(tests, friends_choose_relics_apart_a_watcher_sees_it_and_each_gets_a_report);
    tcase_add_test(tests, every_card_has_its_picture_among_those_that_are_loaded_ahead);
    tcase_add_test(tests, a_newcomer_is_told_the_keys_once);
    tcase_add_test(tests, a_floor_shows_its_tip_to_each_player_for_a_while);
    tcase_add_loop_test(tests, a_room_gives_the_hints_that_solo_play_does, 0, 4);
    tcase_add_loop_test(tests, treasure_that_a_distant_friend_takes_leaves_the_map, 0, 6);
    tcase_add_test(tests, the_menu_key_answers_everyone);
    tcase_add_loop_test(tests, clicks_on_one_arrow_go_round_the_levels_and_start_none, 0, 2);
    tcase_add_loop_test(tests, finer_blocks_are_stored_only_if_the_terminal_can_draw_them, 0, 2);
    tcase_add_test(tests, a_players_keys_steer_and_a_watchers_do_not);
    tcase_add_test(tests, a_sidestep_that_fire_silences_goes_on_and_is_shown_to_its_player_alone);
    tcase_add_test(tests, the_mouse_keeps_turning_at_the_edge_and_keeps_firing_in_a_room);
    tcase_add_loop_test(
        tests, the_same_commands_give_the_same_screens_locally_and_through_the_server, 0, 3);
}
