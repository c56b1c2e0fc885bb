/* From what happens in a match to what its player hears. */
#include "config.h"

#include <stdlib.h>

#include "cub3d/match/match.h"
#include "cub3d/match/sounds.h"
#include "cub3d/scene/load.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

#define HALL "111111111\n1c000E001\n111111111\n"
#define TURN ((Command){.turn = 1})

static ClientState state;
static Sound last[SOUND_COUNT]; /* of each kind */
static int counts[SOUND_COUNT];

static Match *start(const char *text)
{
    Diagnostics faults = {0};
    const Path data = source_path("");
    fixture_write_map("map.cub", text);
    Scene *scene = scene_load_file("map.cub", &(LoadOptions){.data_dir = data.text}, &faults);
    diagnostics_free(&faults);
    ck_assert_ptr_nonnull(scene);
    Map *map = map_create((MapId){.kind = MAP_FILE, .path = "map.cub"}, scene);
    Match *match = match_create_solo();
    ck_assert(map && match && match_start(match, map, match_config_solo(map, DIFFICULTY_NORMAL)));
    return match;
}

static void play(Match *match, Command command, int ticks)
{
    for (; ticks > 0; ticks--) {
        match->log_count = 0;
        ck_assert(match_play(match, command, 1));
        sounds_hear(&state, match, SOLO_PLAYER);
        const SoundList sounds = client_state_take_sounds(&state);
        for (const Sound *sound = sounds.items; sound < sounds.items + sounds.count; sound++) {
            last[sound->id] = *sound;
            counts[sound->id]++;
        }
    }
}

static SoundList hear(Match *match, GameEvent event)
{
    match->log[0] = event;
    match->log_count = 1;
    sounds_hear(&state, match, SOLO_PLAYER);
    return client_state_take_sounds(&state);
}

START_TEST(a_creature_behind_is_heard_there_before_it_strikes)
{
    Match *match = start("CREATURE c chaser\n" HALL);
    play(match, TURN, TICKS_PER_SECOND / 4);
    ck_assert(counts[SOUND_CHASER] == 1 && last[SOUND_CHASER].is_placed &&
              !last[SOUND_CHASER].is_muffled);
    ck_assert(point_equals(vec_tile(last[SOUND_CHASER].position), (Point){1, 1}));
    while (!counts[SOUND_WINDUP])
        play(match, TURN, 1);
    ck_assert(!counts[SOUND_LUNGE] && !counts[SOUND_HURT]);
    ck_assert(last[SOUND_WINDUP].position.x < fixture_pose(5.5, 0, 0).position.x);
    while (!counts[SOUND_RESPAWN])
        play(match, TURN, 1);
    ck_assert_int_eq(counts[SOUND_HURT], match_solo_player(match)->stats.damage_taken - 1);
    ck_assert(counts[SOUND_LUNGE] > counts[SOUND_HURT] && !last[SOUND_HURT].is_placed);
    ck_assert_int_eq(counts[SOUND_DEATH], 1);
    match_destroy(match);
}
END_TEST

START_TEST(a_shot_is_ones_own_and_wakes_a_muffled_voice_round_the_corner)
{
    Match *match = start("CREATURE c thrower\n1111111\n1E00001\n1110111\n1c00111\n1111111\n");
    play(match, (Command){.fire = true}, 1);
    ck_assert(counts[SOUND_LANTERN] == 1 && !last[SOUND_LANTERN].is_placed);
    ck_assert(counts[SOUND_THROWER] == 1 && last[SOUND_THROWER].is_muffled);
    play(match, (Command){0}, TICKS_PER_SECOND / 2);
    ck_assert(counts[SOUND_FIZZLE] == 1 && vec_tile(last[SOUND_FIZZLE].position).x == 5);
    match_destroy(match);
}
END_TEST

START_TEST(a_locked_door_rattles_and_leaves_the_hints_alone)
{
    Match *match = start("1111111\n1$0E=>1\n1111111\n");
    play(match, (Command){.use = true}, 1);
    ck_assert(counts[SOUND_DOOR_RATTLE] == 1 && counts[SOUND_DOOR_OPEN] == 0);
    ck_assert_int_eq(match->slots[SOLO_PLAYER].event_count, 0);
    match_destroy(match);
}
END_TEST

START_TEST(every_event_item_weapon_and_creature_has_a_sound)
{
    Match *match = start("CREATURE c chaser\n" HALL);
    const GameEvent usual = {.tile = {4, 1},
                             .position = point_center((Point){4, 1}),
                             .item = ITEM_KEY,
                             .creature = CREATURE_CHASER};
    bool is_used[SOUND_COUNT] = {false};
    GameEvent event = usual;
    for (event.kind = 0; event.kind < GAME_EVENT_KIND_COUNT; event.kind++)
        ck_assert_msg(hear(match, event).count > 0, "event %d is silent", event.kind);
    event.kind = GAME_ITEM_TAKEN;
    for (event.item = ITEM_NONE + 1; event.item < ITEM_KIND_COUNT; event.item++)
        ck_assert_int_eq(hear(match, event).count, 1);
    for (int i = 0; i < (int)WEAPON_KIND_COUNT + (int)CREATURE_KIND_COUNT - 1; i++) {
        event = usual;
        event.kind = i < WEAPON_KIND_COUNT ? GAME_SHOT_FIRED : GAME_CREATURE_WOKE;
        if (i < WEAPON_KIND_COUNT)
            event.weapon = (WeaponKind)i;
        else
            event.creature = (CreatureKind)(i - WEAPON_KIND_COUNT + 1);
        const SoundList sounds = hear(match, event);
        ck_assert_msg(sounds.count == 1 && !is_used[sounds.items[0].id],
                      "weapon %d or creature %d has no sound of its own", event.weapon,
                      event.creature);
        is_used[sounds.items[0].id] = true;
    }
    match_destroy(match);
}
END_TEST

START_TEST(a_boss_goes_out_with_a_sound_of_its_own)
{
    Match *match = start("CREATURE c chaser\n" HALL);
    GameEvent event = {GAME_CREATURE_OUT, .tile = {4, 1}, .creature = CREATURE_BELL};
    ck_assert_int_eq(hear(match, event).items[0].id, SOUND_BOSS_END);
    event.creature = CREATURE_CHASER;
    ck_assert_int_eq(hear(match, event).items[0].id, SOUND_GO_OUT);
    match_destroy(match);
}
END_TEST

START_TEST(what_is_far_off_or_anothers_own_business_is_not_heard)
{
    Match *match = start("CREATURE c chaser\n" HALL);
    ck_assert_int_eq(hear(match, (GameEvent){GAME_BLAST, .tile = {6 + SOUND_RANGE, 1}}).count, 0);
    ck_assert_int_eq(hear(match, (GameEvent){GAME_OUT_OF_FUEL, 1, .tile = {4, 1}}).count, 0);
    ck_assert(hear(match, (GameEvent){GAME_SHOT_FIRED, 1, .tile = {4, 1}}).items[0].is_placed);
    match_destroy(match);
}
END_TEST

START_TEST(a_crowd_that_wakes_at_once_is_a_few_voices_and_crowds_out_no_event)
{
    Buffer text = {0};
    buffer_append_text(&text, "CREATURE c chaser\n111111111111111\n");
    for (int y = 0; y < 13; y++)
        buffer_append_text(&text, y == 6 ? "1cccccc0Ecccc01\n" : "1ccccccccccccc1\n");
    buffer_append_text(&text, "111111111111111\n");
    Match *match = start(buffer_text(&text));
    play(match, (Command){.fire = true}, 1);
    ck_assert_int_gt(match->game.awake_count, GAME_MAX_EVENTS);
    ck_assert(counts[SOUND_CHASER] == 3 && counts[SOUND_LANTERN] == 1);
    buffer_free(&text);
    match_destroy(match);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_creature_behind_is_heard_there_before_it_strikes);
    tcase_add_test(tests, a_shot_is_ones_own_and_wakes_a_muffled_voice_round_the_corner);
    tcase_add_test(tests, a_locked_door_rattles_and_leaves_the_hints_alone);
    tcase_add_test(tests, every_event_item_weapon_and_creature_has_a_sound);
    tcase_add_test(tests, a_boss_goes_out_with_a_sound_of_its_own);
    tcase_add_test(tests, what_is_far_off_or_anothers_own_business_is_not_heard);
    tcase_add_test(tests, a_crowd_that_wakes_at_once_is_a_few_voices_and_crowds_out_no_event);
}
