/* How hits, beams and blasts look, and that they reach another process. */
#include "config.h"

#include "campaign/solo_match.h"
#include "cub3d/match/remote_state.h"
#include "cub3d/scene/load.h"
#include "game/projectile.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

static Map *load_map(const char *row)
{
    const Path root = source_path(".");
    Diagnostics faults = {0};
    fixture_write_map(
        "a.cub",
        shortf("CREATURE s statue\nCREATURE v warden\nBARREL x\n1111111\n1%s1\n1111111\n", row)
            .text);
    Scene *scene = scene_load_file("a.cub", &(LoadOptions){.data_dir = root.text}, &faults);
    ck_assert_ptr_nonnull(scene);
    diagnostics_free(&faults);
    return map_create((MapId){.kind = MAP_FILE, .path = "a.cub"}, scene);
}

static Match *start_armed(WeaponKind weapon, const char *row)
{
    Match *match = solo_match_start(load_map(row), DIFFICULTY_NORMAL);
    Player *player = &match->game.players[SOLO_PLAYER];
    player->weapons |= 1U << weapon;
    player->weapon = weapon;
    player->fuel = FUEL_CAPACITY;
    return match;
}

/* Counts the entities of a kind, and gives the last of them. */
static int count_shown(const Match *match, SpriteKind sprite, Entity *last)
{
    Snapshot snapshot;
    snapshot_take(&snapshot, match, SOLO_PLAYER, FIXED_ONE);
    int count = 0;
    for (int i = 0; i < snapshot.entity_count; i++) {
        if (snapshot.entities[i].sprite == sprite) {
            *last = snapshot.entities[i];
            count++;
        }
    }
    return count;
}

static void play(Match *match, Command command, int ticks)
{
    for (int i = 0; i < ticks; i++)
        ck_assert(match_play(match, command, 1));
}

START_TEST(a_hit_moves_a_creatures_picture_and_its_end_throws_sparks)
{
    Match *match = start_armed(WEAPON_PRISM, "E00s0");
    Entity calm = {0};
    Entity shown = {0};
    count_shown(match, SPRITE_CREATURE, &calm);
    play(match, (Command){.fire = true}, 1);
    count_shown(match, SPRITE_CREATURE, &shown);
    ck_assert(shown.shrink > calm.shrink && shown.pose.position.y != calm.pose.position.y);
    ck_assert_int_gt(count_shown(match, SPRITE_PROJECTILE, &shown), 5);
    play(match, (Command){0}, TICKS_PER_SECOND);
    count_shown(match, SPRITE_CREATURE, &shown);
    ck_assert(shown.shrink == calm.shrink && vec_equals(shown.pose.position, calm.pose.position));
    play(match, (Command){.fire = true}, BEAM_TICKS + 1);
    ck_assert_int_eq(match->game.projectile_count, 0);
    ck_assert_int_gt(count_shown(match, SPRITE_PROJECTILE, &shown), 5);
    play(match, (Command){0}, DYING_TICKS);
    ck_assert_int_eq(count_shown(match, SPRITE_PROJECTILE, &shown), 0);
    match_destroy(match);
}
END_TEST

START_TEST(a_blast_close_by_is_drawn_small_unless_it_can_hurt)
{
    Match *match = start_armed(WEAPON_LANTERN, "E000s");
    Entity shown = {0};
    blast_at(&match->game, point_center((Point){3, 1}),
             (Blast){.radius = 18, .damage = 1, .player_damage = _i}, (DamageSource){0});
    play(match, (Command){0}, BLAST_TICKS - 1);
    ck_assert_int_eq(count_shown(match, SPRITE_PROJECTILE, &shown), 1);
    ck_assert_float_eq_tol(1 - shown.shrink, _i ? 1.8F : 0.9F, 0.01F);
    match_destroy(match);
}
END_TEST

/* The Warden is put out by a burn, so that no shot is in the picture. */
static Match *start_boss_end(const char *row)
{
    Match *match = start_armed(WEAPON_LANTERN, row);
    Creature *boss = &match->game.things.pool[match->game.players[SOLO_PLAYER].body + 1].creature;
    boss->health = boss->burns = 1;
    for (int i = 0; i < TICKS_PER_SECOND && boss->state != AI_DYING; i++)
        play(match, (Command){.turn = 1}, 1);
    ck_assert_int_eq(boss->state, AI_DYING);
    return match;
}

START_TEST(a_boss_shakes_and_bursts_long_after_the_rules_have_removed_it)
{
    Match *match = start_boss_end("E000v");
    Entity shown = {0};
    Vec last = {0};
    int shakes = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND * 3 / 2; tick++) {
        ck_assert_int_eq(count_shown(match, SPRITE_CREATURE, &shown), 1);
        shakes += !vec_equals(shown.pose.position, last);
        last = shown.pose.position;
        ck_assert_int_gt(count_shown(match, SPRITE_PROJECTILE, &shown), 5);
        play(match, (Command){0}, 1);
    }
    ck_assert_int_eq(shakes, 18);
    ck_assert(game_is_at_rest(&match->game) && game_shows_boss_end(&match->game));
    play(match, (Command){0}, TICKS_PER_SECOND / 2);
    ck_assert_int_eq(count_shown(match, SPRITE_CREATURE, &shown), 0);
    ck_assert_int_gt(count_shown(match, SPRITE_PROJECTILE, &shown), 15);
    ck_assert_uint_eq(shown.tint, creature_def(CREATURE_WARDEN)->glow);
    play(match, (Command){0}, TICKS_PER_SECOND / 2);
    ck_assert_int_eq(count_shown(match, SPRITE_PROJECTILE, &shown), 0);
    ck_assert(!game_shows_boss_end(&match->game));
    match_destroy(match);
}
END_TEST

START_TEST(a_player_walks_through_a_bosss_end_unhurt_and_a_client_accepts_it)
{
    static ClientState sent;
    static ClientState received;
    Match *match = start_boss_end("E0v00");
    RemoteState remote = {0};
    Buffer bytes = {0};
    ck_assert(remote_state_set_map(&remote, load_map("E0v00")));
    while (game_shows_boss_end(&match->game)) {
        play(match, (Command){.forward = COMMAND_FULL}, 1);
        client_state_capture(&sent, match, SOLO_PLAYER, FIXED_HALF);
        buffer_clear(&bytes);
        remote_state_encode(&sent, &bytes);
        ck_assert(remote_state_decode(&remote, buffer_span(&bytes), &received));
    }
    ck_assert_int_eq(vec_tile(game_body(&match->game, SOLO_PLAYER)->pose.position).x, 5);
    ck_assert_int_eq(match->game.players[SOLO_PLAYER].stats.damage_taken, 0);
    buffer_free(&bytes);
    remote_state_free(&remote);
    match_destroy(match);
}
END_TEST

START_TEST(a_client_accepts_every_tick_of_a_fight)
{
    static ClientState sent;
    static ClientState received;
    Match *match = start_armed((WeaponKind)_i, "E00xs");
    RemoteState remote = {0};
    Buffer bytes = {0};
    ck_assert(remote_state_set_map(&remote, load_map("E00xs")));
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        play(match, (Command){.fire = true}, 1);
        client_state_capture(&sent, match, SOLO_PLAYER, FIXED_HALF);
        buffer_clear(&bytes);
        remote_state_encode(&sent, &bytes);
        ck_assert(remote_state_decode(&remote, buffer_span(&bytes), &received));
    }
    ck_assert(!world_has_barrel(received.world, (Point){4, 1}));
    ck_assert_int_eq(match->game.players[SOLO_PLAYER].stats.creatures, 1);
    buffer_free(&bytes);
    remote_state_free(&remote);
    match_destroy(match);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_hit_moves_a_creatures_picture_and_its_end_throws_sparks);
    tcase_add_loop_test(tests, a_blast_close_by_is_drawn_small_unless_it_can_hurt, 0, 2);
    tcase_add_test(tests, a_boss_shakes_and_bursts_long_after_the_rules_have_removed_it);
    tcase_add_test(tests, a_player_walks_through_a_bosss_end_unhurt_and_a_client_accepts_it);
    tcase_add_loop_test(tests, a_client_accepts_every_tick_of_a_fight, 0, WEAPON_KIND_COUNT);
}
