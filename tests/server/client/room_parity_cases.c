/* A match looks the same through the server as it does locally. */
#include "config.h"

#include "cub3d/match/local_connection.h"
#include "cub3d/ui/play_screen.h"
#include "server/client/room_visitor.h"
#include "server/test_assets.h"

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

void room_parity_add_cases(TCase *tests)
{
    tcase_add_loop_test(
        tests, the_same_commands_give_the_same_screens_locally_and_through_the_server, 0, 3);
}
