/* A match as another process is shown it, from the bytes of its snapshots. */
#include "config.h"

#include "cub3d/client/loader.h"
#include "cub3d/match/match.h"
#include "cub3d/match/remote_state.h"
#include "support/scratch.h"
#include "support/suite.h"

#define FIRST_FIGHT ((MapId){.kind = MAP_LEVEL, .level = bundled_episode(1)->first})

static Match *match;
static RemoteState remote;
static ClientState original, copy;

/* From one cache, so that two loads of a map have the very same textures. */
static Map *load(MapId id)
{
    static MapCache cache;
    const Path data = source_path("");
    Loader loader;
    loader_init(&loader, data.text, STRICTNESS_DEFAULT);
    loader.cache = &cache;
    Map *map = loader_load(&loader, id);
    ck_assert_ptr_nonnull(map);
    loader_free(&loader);
    return map;
}

static void start(MapId id, GameModeId mode)
{
    Map *map = load(id);
    MatchConfig config = match_config_solo(map, DIFFICULTY_NORMAL);
    config.mode = mode;
    match = match_create_solo();
    ck_assert(match && match_start(match, map, config) && remote_state_set_map(&remote, load(id)));
}

static void stop(void)
{
    match_destroy(match);
    remote_state_free(&remote);
}

static Point find_tile(TileKind kind)
{
    const Scene *scene = match->map->scene;
    Point tile = {0, 0};
    for (int i = 1; scene_type_at(scene, tile)->kind != kind; i++) {
        ck_assert_int_lt(i, (long)scene->width * scene->height);
        tile = (Point){i % scene->width, i / scene->width};
    }
    return tile;
}

/* From `original` to `copy`, with that many bytes more or fewer. */
static bool transfer(int extra_bytes)
{
    Buffer bytes = {0};
    remote_state_encode(&original, &bytes);
    const Span sent = {buffer_text(&bytes), bytes.length + (size_t)extra_bytes};
    const bool ok = remote_state_decode(&remote, sent, &copy);
    ck_assert_int_eq(copy.map != NULL, ok);
    buffer_free(&bytes);
    return ok;
}

/* Returns how many billboards were in sight. */
static int expect_same_sight(int slot)
{
    static View view;
    static View copied_view;
    static Hud hud;
    static Hud copied_hud;
    client_state_capture(&original, match, slot, FIXED_ONE);
    ck_assert(transfer(0));
    client_state_view(&original, VIEW_DEFAULT_FOV, &view);
    client_state_view(&copy, VIEW_DEFAULT_FOV, &copied_view);
    client_state_hud(&original, &hud);
    client_state_hud(&copy, &copied_hud);
    copied_view.world_serial = view.world_serial;
    ck_assert_uint_eq(view.world_digest, copied_view.world_digest);
    ck_assert_msg(view_equals(&view, &copied_view), "at tick %ld", (long)match->ticks);
    ck_assert_msg(hud_equals(&hud, &copied_hud), "at tick %ld", (long)match->ticks);
    return copied_view.billboard_count;
}

START_TEST(every_player_of_tag_is_shown_what_they_see)
{
    start((MapId){.kind = MAP_ARENA, .level = _i, .seed = 3}, MODE_TAG);
    int seen = 0;
    for (int i = 0; i < 400; i++) {
        ck_assert(match_play(match, (Command){.turn = COMMAND_KEY_TURN}, 13));
        seen += expect_same_sight(i % match->game.player_count);
    }
    ck_assert_int_eq(match->game.player_count, 4);
    ck_assert_int_gt(seen, 0);
    stop();
}
END_TEST

START_TEST(creatures_and_doors_are_shown_as_they_are)
{
    start(FIRST_FIGHT, MODE_CAMPAIGN);
    Random random = {1};
    int awake = 0;
    int seen = 0;
    for (int i = 0; i < 600; i++) {
        const Command command = {.forward = COMMAND_FULL,
                                 .turn = random_between(&random, -1, 1) * COMMAND_KEY_TURN,
                                 .use = game_use_in_reach(&match->game, SOLO_PLAYER) == USE_OPEN,
                                 .fire = i % 8 == 0};
        ck_assert(match_play(match, command, command.use ? 1 : 25));
        seen += expect_same_sight(SOLO_PLAYER);
        awake += match->game.awake_count;
    }
    ck_assert(awake > 0 && seen > 0);
    world_toggle_door(&match->game.world, find_tile(TILE_DOOR));
    ck_assert(match_play(match, (Command){0}, DOOR_TICKS / 2));
    expect_same_sight(SOLO_PLAYER);
    ck_assert_int_gt(copy.world->sliding_count, 0);
    stop();
}
END_TEST

/* The copy is new, as it is for someone who has come back to their slot. */
START_TEST(a_friend_is_shown_the_keys_and_the_map_of_all_and_a_rival_their_own)
{
    const bool are_rivals = _i;
    start(FIRST_FIGHT, are_rivals ? MODE_RACE : MODE_COOP_EPISODE);
    ck_assert_int_eq(slots_join(match, &(PlayerId){"bob", 2}, 0), 1);
    const Scene *scene = match->map->scene;
    const int seen_at_start = match->game.teams[0].seen.count;
    const Point exit = find_tile(TILE_EXIT);
    ck_assert(!vec_is_within(point_center(exit), scene->start.position, 36 * FIXED_ONE));
    game_teleport(&match->game, 0, (Pose){point_center(exit), 0});
    match->game.teams[0].keys = 1;
    const int seen_by_ada = match->game.teams[0].seen.count;
    ck_assert_int_gt(seen_by_ada, seen_at_start);

    Hud hud;
    expect_same_sight(1);
    client_state_hud(&copy, &hud);
    ck_assert_int_eq(hud.status.keys, are_rivals ? 0 : 1);
    ck_assert_int_eq(hud.minimap.seen_count, are_rivals ? seen_at_start : seen_by_ada);
    stop();
}
END_TEST

START_TEST(a_new_match_on_the_same_map_forgets_what_was_seen_and_opened)
{
    start(FIRST_FIGHT, MODE_CAMPAIGN);
    const int seen_at_start = match->game.teams[0].seen.count;
    ck_assert(match_play(match, (Command){COMMAND_FULL, .turn = ANGLE_DEGREE / 4}, 900));
    world_put_marks(&match->game.world, (Point){1, 1}, MARK_OPEN);
    expect_same_sight(SOLO_PLAYER);
    ck_assert_int_gt(copy.seen->count, seen_at_start);
    ck_assert(match_start(match, match->map, match->config));
    expect_same_sight(SOLO_PLAYER);
    ck_assert_int_eq(copy.seen->count, seen_at_start);
    stop();
}
END_TEST

/* The encoder would trust a count, so it is changed in the bytes. */
static bool transfer_with(const int *field, int value)
{
    Buffer bytes = {0};
    remote_state_encode(&original, &bytes);
    memcpy(bytes.data + ((const char *)field - (const char *)&original.snapshot), &value,
           sizeof value);
    const bool ok = remote_state_decode(&remote, buffer_span(&bytes), &copy);
    buffer_free(&bytes);
    return ok;
}

static void expect_numbers_checked(void)
{
    const Snapshot *snapshot = &original.snapshot;
    const struct {
        const int *field;
        int too_large;
    } cases[] = {{&snapshot->slot, GAME_MAX_PLAYERS},
                 {&snapshot->viewer.player, GAME_MAX_PLAYERS},
                 {(const int *)&snapshot->viewer.hint.event.kind, GAME_EVENT_KIND_COUNT},
                 {(const int *)&snapshot->viewer.hurt_by.kind, SOURCE_KIND_COUNT},
                 {&snapshot->viewer.heading, ANGLE_FULL},
                 {&snapshot->viewer.pose.heading, ANGLE_FULL},
                 {&snapshot->feed_count, MATCH_FEED_LINES + 1},
                 {&snapshot->lamp_count, VIEW_MAX_LAMPS + 1},
                 {&snapshot->entity_count, VIEW_MAX_BILLBOARDS + 1},
                 {&snapshot->players[1].tile.x, match->map->scene->width},
                 {&snapshot->entities[0].index, SCENE_LEGEND_SIZE},
                 {&snapshot->entities[0].pose.heading, ANGLE_FULL}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(transfer_with(cases[i].field, *cases[i].field) &&
                          !transfer_with(cases[i].field, cases[i].too_large) &&
                          !transfer_with(cases[i].field, -1),
                      "case %d", i);
}

START_TEST(a_snapshot_that_does_not_fit_is_refused)
{
    Snapshot *snapshot = &original.snapshot;
    start((MapId){.kind = MAP_ARENA}, MODE_TAG);
    client_state_capture(&original, match, SOLO_PLAYER, FIXED_ONE);
    snapshot->entities[0] = (Entity){snapshot->viewer.pose, .sprite = SPRITE_PLAYER};
    snapshot->entity_count = 1;
    expect_numbers_checked();
    ck_assert(!transfer(-1) && !transfer(1));
    for (int i = 0; i < 2; i++) {
        match->game.world.sliding_count = i ? -1 : WORLD_MAX_SLIDING + 1;
        ck_assert(!transfer(0));
    }
    match->game.world.sliding_count = 0;
    snapshot->entities[0].pose.position.y = INT64_MIN;
    ck_assert(!transfer(0));
    snapshot->entities[0].pose = snapshot->viewer.pose;
    ck_assert(transfer(0));
    snapshot->viewer.pose.position.x = match->map->scene->width * FIXED_ONE;
    ck_assert(!transfer(0));
    stop();
}
END_TEST

static Crosshair crosshair(void)
{
    client_state_capture(&original, match, SOLO_PLAYER, FIXED_ONE);
    return original.snapshot.viewer.combat.crosshair;
}

START_TEST(the_crosshair_shows_a_target_then_each_hit_then_nothing)
{
    start((MapId){.kind = MAP_LEVEL, .level = CAMPAIGN_BUNDLED.first_level}, MODE_CAMPAIGN);
    Crosshair last = CROSSHAIR_NONE;
    unsigned seen = 0;
    ck_assert(match_play(match, (Command){.turn = ANGLE_QUARTER}, 1));
    ck_assert_int_eq(crosshair(), CROSSHAIR_IDLE);
    ck_assert(match_play(match, (Command){.turn = -ANGLE_QUARTER}, 1));
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        ck_assert(match_play(match, (Command){.fire = last == CROSSHAIR_ON_TARGET}, 1));
        seen |= 1U << (last = crosshair());
    }
    ck_assert_uint_eq(seen, 1U << CROSSHAIR_IDLE | 1U << CROSSHAIR_ON_TARGET | 1U << CROSSHAIR_HIT |
                                1U << CROSSHAIR_PUT_OUT);
    ck_assert_int_eq(last, CROSSHAIR_IDLE);
    stop();
}
END_TEST

START_TEST(a_rival_is_on_the_minimap_only_in_sight_or_just_after_a_shot)
{
    start((MapId){.kind = MAP_ARENA}, MODE_TAG);
    const Pose own = game_body(&match->game, 0)->pose;
    const Vec ahead = angle_direction(own.heading);
    const PlayerInfo *rival = &original.snapshot.players[1];
    match->slots[1].kind = SLOT_HUMAN;
    game_teleport(&match->game, 1,
                  (Pose){{own.position.x + ahead.x, own.position.y + ahead.y}, own.heading});
    client_state_capture(&original, match, 0, FIXED_ONE);
    ck_assert(rival->is_on_map);
    game_teleport(&match->game, 0, (Pose){own.position, angle_wrap(own.heading + ANGLE_HALF)});
    client_state_capture(&original, match, 0, FIXED_ONE);
    ck_assert(!rival->is_on_map && point_equals(rival->tile, (Point){0, 0}));
    for (int tick = 0; tick <= TICKS_PER_SECOND; tick++) {
        ck_assert(match_advance(match, (Command[GAME_MAX_PLAYERS]){[1] = {.fire = tick == 0}}, 1));
        client_state_capture(&original, match, 0, FIXED_ONE);
        ck_assert_int_eq(rival->is_on_map, tick < TICKS_PER_SECOND);
    }
    stop();
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_player_of_tag_is_shown_what_they_see, 0,
                        bundled_arena_count());
    tcase_add_test(tests, creatures_and_doors_are_shown_as_they_are);
    tcase_add_loop_test(tests, a_friend_is_shown_the_keys_and_the_map_of_all_and_a_rival_their_own,
                        0, 2);
    tcase_add_test(tests, a_new_match_on_the_same_map_forgets_what_was_seen_and_opened);
    tcase_add_test(tests, a_snapshot_that_does_not_fit_is_refused);
    tcase_add_test(tests, the_crosshair_shows_a_target_then_each_hit_then_nothing);
    tcase_add_test(tests, a_rival_is_on_the_minimap_only_in_sight_or_just_after_a_shot);
}
