/* What shows of creatures' attacks and broods, of variants and wares, and of other players. */
#include "config.h"

#include "campaign/solo_match.h"
#include "cub3d/match/remote_state.h"
#include "cub3d/scene/load.h"
#include "cub3d/ui/hint.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

/* `row` is the 9 cells of the middle row of a hall that is 5 across. X is of that kind. */
static Map *load_map(const char *header, CreatureKind kind, const char *row)
{
    static const char side[] = "10000000001\n10000000001\n";
    const Path root = source_path(".");
    Diagnostics faults = {0};
    Buffer body = {0};
    buffer_printf(&body, "%sCREATURE X %s\nCREATURE z hive\n11111111111\n%s1%s1\n%s11111111111\n",
                  header, creature_name(kind), side, row, side);
    fixture_write_map("a.cub", buffer_text(&body));
    Scene *scene =
        scene_load_file("a.cub", &(LoadOptions){.data_dir = root.text, .is_shared = true}, &faults);
    ck_assert(scene && faults.count == 0);
    diagnostics_free(&faults);
    buffer_free(&body);
    return map_create((MapId){.kind = MAP_FILE, .path = "a.cub"}, scene);
}

static Match *start_until(CreatureKind kind, const char *row, AiState state)
{
    Match *match = solo_match_start(load_map("", kind, row), DIFFICULTY_NORMAL);
    const Creature *creature = &match->game.things.pool[match->game.players[0].body + 1].creature;
    ck_assert(match_play(match, (Command){.turn = 1}, 1));
    for (int i = 0; i < 10 * TICKS_PER_SECOND && creature->state != state; i++)
        match_play(match, (Command){0}, 1);
    ck_assert_int_eq(creature->state, state);
    return match;
}

/* Fills `found` with the entities of a kind. */
static int list_shown(const Match *match, SpriteKind sprite, Entity found[VIEW_MAX_BILLBOARDS])
{
    Snapshot snapshot;
    snapshot_take(&snapshot, match, SOLO_PLAYER, FIXED_ONE);
    int count = 0;
    for (int i = 0; i < snapshot.entity_count; i++)
        if (snapshot.entities[i].sprite == sprite)
            found[count++] = snapshot.entities[i];
    return count;
}

START_TEST(a_dotted_line_runs_from_a_watcher_to_the_wall_behind_the_player)
{
    Match *match = start_until(CREATURE_WATCHER, "00E00000X", AI_WINDUP);
    Entity dots[VIEW_MAX_BILLBOARDS];
    const int count = list_shown(match, SPRITE_PROJECTILE, dots);
    ck_assert_int_ge(count, 10);
    for (int i = 0; i < count; i++)
        ck_assert_double_eq_tol(fixture_tiles(dots[i].pose.position.y), 3.5, 0.05);
    ck_assert_int_eq(vec_tile(dots[count - 1].pose.position).x, 1);
    match_destroy(match);
}
END_TEST

START_TEST(a_ring_shows_the_reach_of_a_blast)
{
    const CreatureKind kind = _i ? CREATURE_CRAB : CREATURE_PUFFBALL;
    Match *match = start_until(kind, _i ? "00E00000X" : "000EX0000", AI_WINDUP);
    const Vec centre = point_center((Point){_i ? 3 : 5, 3});
    Entity dots[VIEW_MAX_BILLBOARDS];
    const int count = list_shown(match, SPRITE_PROJECTILE, dots);
    ck_assert_int_eq(count, 24);
    for (int i = 0; i < count; i++) {
        const Vec away = vec_between(centre, dots[i].pose.position);
        ck_assert_double_eq_tol(fixture_tiles(integer_sqrt(vec_dot(away, away))),
                                creature_def(kind)->attacks[0].blast.radius / 10.0, 0.01);
    }
    match_destroy(match);
}
END_TEST

START_TEST(a_mender_shows_its_thread_and_its_likeness_over_the_patient)
{
    Match *match = start_until(CREATURE_MENDER, "E000z00X0", AI_WINDUP);
    Entity found[VIEW_MAX_BILLBOARDS];
    ck_assert_int_eq(list_shown(match, SPRITE_PROJECTILE, found), 7);
    ck_assert_int_eq(list_shown(match, SPRITE_CREATURE, found), 3);
    ck_assert(found[0].index == 'X' && vec_tile(found[0].pose.position).x == 5 &&
              found[0].lift > 1);
    match_destroy(match);
}
END_TEST

START_TEST(a_boss_shows_its_weak_spot_only_while_stunned)
{
    static const AiState states[] = {AI_ASLEEP, AI_RECOVERING, AI_STUNNED};
    Match *match = start_until(CREATURE_BELL, "E0000X000", AI_CHASING);
    match->game.things.pool[match->game.awake[0]].creature.state = states[_i];
    Entity found[VIEW_MAX_BILLBOARDS];
    ck_assert_int_eq(list_shown(match, SPRITE_CREATURE, found), 1);
    ck_assert_int_eq(found[0].stance == STANCE_SPENT, states[_i] == AI_STUNNED);
    match_destroy(match);
}
END_TEST

START_TEST(another_player_has_a_mark_overhead_and_no_creature_has)
{
    Match *match = start_until(CREATURE_THROWER, "E0000000X", AI_CHASING);
    Entity found[VIEW_MAX_BILLBOARDS];
    ck_assert_int_eq(list_shown(match, SPRITE_PLAYER_MARKER, found), 0);
    ck_assert(game_join(&match->game, fixture_pose(5.5, 3.5, 0)));
    ck_assert_int_eq(list_shown(match, SPRITE_PLAYER_MARKER, found), 1);
    ck_assert(vec_tile(found[0].pose.position).x == 5 && found[0].lift > 0.8F);
    ck_assert_ptr_nonnull(match->map->scene->player_marker);
    match_destroy(match);
}
END_TEST

static ShortString hint_of(const Match *match)
{
    static ClientState state;
    static Bindings bindings;
    bindings_set_defaults(&bindings);
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    return hint_text(&state, &bindings);
}

START_TEST(a_variant_has_its_icon_and_is_named_as_a_cause_of_death)
{
    const VariantDef *def = variant_def((VariantKind)_i);
    Match *match = solo_match_start(
        load_map(shortf("VARIANT X %s\n", def->name).text, CREATURE_CHASER, "E0X000000"),
        DIFFICULTY_NORMAL);
    Entity found[VIEW_MAX_BILLBOARDS];
    ck_assert(list_shown(match, SPRITE_ICON, found) == 1 && found[0].index == (int)def->icon);
    ck_assert(list_shown(match, SPRITE_CREATURE, found) == 1 && found[0].tint == def->tint);
    match->game.players[0].health = 1;
    for (int i = 0; i < 5 * TICKS_PER_SECOND && match->game.players[0].health > 0; i++)
        match_play(match, (Command){.turn = i == 0}, 1);
    const ShortString hint = hint_of(match);
    const ShortString expected = shortf("Put out by %s chaser", def->adjective);
    ck_assert_str_eq(hint.text, expected.text);
    match_destroy(match);
}
END_TEST

static const char *const WARES[][2] = {
    {"RELIC r flint\n", "Flint: What you hit burns, for 2 more damage.  Space: take it"},
    {"RELIC r flint\nPRICE r 1 heart\n", "damage.  Space: pay 1 heart, for good"},
    {"RELIC r slippers\nPRICE r 4 hearts\n", "It costs 4 hearts, for good; you have 4."},
    {"PICKUP r oil\nPRICE r 2\n", "A flask of oil.  It costs 2 gold; you have 0."},
    {"PICKUP r heart\nPRICE r 2\n", "You have no need of it."},
};

START_TEST(a_ware_says_what_it_is_and_costs)
{
    Match *match =
        solo_match_start(load_map(WARES[_i][0], CREATURE_CHASER, "E0r000000"), DIFFICULTY_NORMAL);
    Entity found[VIEW_MAX_BILLBOARDS];
    const ShortString hint = hint_of(match);
    ck_assert_contains(hint.text, WARES[_i][1]);
    ck_assert_int_eq(list_shown(match, SPRITE_RELIC, found), WARES[_i][0][0] == 'R');
    ck_assert_int_eq(list_shown(match, SPRITE_ICON, found), _i > 0);
    match_destroy(match);
}
END_TEST

START_TEST(a_gate_with_a_price_names_the_relic_behind_it)
{
    static const char *const rows[][2] = {
        {"EG0r00000", "A gate, to Flint: What you hit burns"},
        {"r0EG00000", "A gate.  It costs"},
        {"EG000000r", "A gate.  It costs"},
    };
    Match *match = solo_match_start(
        load_map("RELIC r flint\nGATE G\nPRICE G 9\n", CREATURE_CHASER, rows[_i][0]),
        DIFFICULTY_NORMAL);
    const ShortString hint = hint_of(match);
    ck_assert_contains(hint.text, rows[_i][1]);
    match_destroy(match);
}
END_TEST

START_TEST(a_weapon_that_the_player_owns_is_not_for_sale)
{
    Match *match = solo_match_start(
        load_map("PICKUP r sling\nPRICE r 2\n", CREATURE_CHASER, "E0r000000"), DIFFICULTY_NORMAL);
    match->game.players[SOLO_PLAYER].gold = 2;
    ck_assert_int_eq(game_ware_in_reach(&match->game, SOLO_PLAYER).status, WARE_AVAILABLE);
    match->game.players[SOLO_PLAYER].weapons |= 1U << WEAPON_SLING;
    ck_assert_int_eq(game_ware_in_reach(&match->game, SOLO_PLAYER).status, WARE_NOT_NEEDED);
    match_destroy(match);
}
END_TEST

START_TEST(a_fallen_friend_lies_under_a_cross)
{
    Match *match = start_until(CREATURE_THROWER, "E0000000X", AI_CHASING);
    Entity found[VIEW_MAX_BILLBOARDS];
    ck_assert(game_join(&match->game, fixture_pose(5.5, 3.5, 0)));
    match->game.players[1].health = 0;
    match->game.players[1].is_fallen = true;
    ck_assert(list_shown(match, SPRITE_ICON, found) == 1 && found[0].index == ICON_FALLEN);
    ck_assert_int_eq(list_shown(match, SPRITE_PLAYER_MARKER, found), 0);
    match_destroy(match);
}
END_TEST

/* The player stands high above the creature, so that a beam points steeply into the sky. */
START_TEST(a_client_accepts_and_can_draw_every_tick_of_a_fight)
{
    static ClientState sent;
    static ClientState received;
    static View view;
    const CreatureKind kind = (CreatureKind)(CREATURE_MOTH + _i / 2);
    const char *header = _i % 2 ? "GROUND E 7\n" : "";
    Match *match = solo_match_start(load_map(header, kind, "E000X0000"), DIFFICULTY_EASY);
    RemoteState remote = {0};
    Buffer bytes = {0};
    ck_assert(remote_state_set_map(&remote, load_map(header, kind, "E000X0000")));
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick += 4) {
        match_play(match, (Command){.turn = tick == 0, .fire = tick > 4 * TICKS_PER_SECOND}, 4);
        client_state_capture(&sent, match, SOLO_PLAYER, FIXED_HALF);
        buffer_clear(&bytes);
        remote_state_encode(&sent, &bytes);
        ck_assert(remote_state_decode(&remote, buffer_span(&bytes), &received));
        client_state_view(&received, VIEW_DEFAULT_FOV, &view);
        ck_assert_int_eq(view.billboard_count, sent.snapshot.entity_count);
    }
    buffer_free(&bytes);
    remote_state_free(&remote);
    match_destroy(match);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dotted_line_runs_from_a_watcher_to_the_wall_behind_the_player);
    tcase_add_loop_test(tests, a_ring_shows_the_reach_of_a_blast, 0, 2);
    tcase_add_test(tests, a_mender_shows_its_thread_and_its_likeness_over_the_patient);
    tcase_add_loop_test(tests, a_boss_shows_its_weak_spot_only_while_stunned, 0, 3);
    tcase_add_test(tests, another_player_has_a_mark_overhead_and_no_creature_has);
    tcase_add_loop_test(tests, a_variant_has_its_icon_and_is_named_as_a_cause_of_death,
                        VARIANT_NONE + 1, VARIANT_KIND_COUNT);
    tcase_add_loop_test(tests, a_ware_says_what_it_is_and_costs, 0, COUNT_OF(WARES));
    tcase_add_loop_test(tests, a_gate_with_a_price_names_the_relic_behind_it, 0, 3);
    tcase_add_test(tests, a_weapon_that_the_player_owns_is_not_for_sale);
    tcase_add_test(tests, a_fallen_friend_lies_under_a_cross);
    tcase_add_loop_test(tests, a_client_accepts_and_can_draw_every_tick_of_a_fight, 0,
                        2 * (CREATURE_KIND_COUNT - CREATURE_MOTH));
}
