/* The levels with creatures can be won with lag and no key releases, but not by fire alone. */
#include "config.h"

#include "combat_bot.h"
#include "cub3d/base/numbers.h"
#include "cub3d/campaign/medal.h"
#include "cub3d/client/loader.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/match/descent.h"
#include "cub3d/scene/load.h"
#include "descent_bot.h"
#include "observation.h"
#include "solo_match.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    SEEDS = 6,
    MANY_SEEDS = 12,
    FIRST_WITH_SHIELDS = 3, /* of the episode's levels */
};

typedef struct {
    int finishes, damage_taken;
    int64_t best; /* in ticks */
} Record;

static Match *open_level(int level, Difficulty difficulty)
{
    const Path root = source_path(".");
    Loader loader;
    loader_init(&loader, root.text, STRICTNESS_DEFAULT);
    Match *match = solo_match_start(
        loader_load(&loader, (MapId){.kind = MAP_LEVEL, .level = level}), difficulty);
    loader_free(&loader);
    return match;
}

static Record play(int level, Difficulty difficulty, CombatBotKind kind, int seeds)
{
    Record record = {.best = INT64_MAX};
    Match *match = open_level(level, difficulty);
    for (int seed = 0; seed < seeds; seed++) {
        solo_match_restart(match);
        if (combat_bot_play(match, kind, (uint64_t)seed)) {
            record.finishes++;
            record.best = min_int64(record.best, match_solo_player(match)->ticks);
        }
        record.damage_taken += match_solo_player(match)->stats.damage_taken;
    }
    match_destroy(match);
    return record;
}

START_TEST(a_newcomer_finishes_on_easy_and_normal_and_is_hurt_on_normal)
{
    ck_assert_int_eq(play(_i, DIFFICULTY_EASY, COMBAT_BOT_EXPLORER, SEEDS / 2).finishes, SEEDS / 2);
    const Record normal = play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_EXPLORER, SEEDS);
    ck_assert_int_eq(normal.finishes, SEEDS);
    ck_assert_int_gt(normal.damage_taken, 0);
}
END_TEST

START_TEST(par_is_within_reach_of_one_who_knows_the_level)
{
    const Record record = play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_EXPERT, SEEDS);
    ck_assert_int_gt(record.finishes, 0);
    ck_assert_int_eq(medal_for(bundled_level(_i)->par, record.best), MEDAL_GOLD);
}
END_TEST

START_TEST(running_and_firing_wins_the_first_level)
{
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_RUNNER, MANY_SEEDS).finishes,
                     MANY_SEEDS);
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_STANDER, MANY_SEEDS).finishes,
                     MANY_SEEDS);
}
END_TEST

START_TEST(running_and_firing_loses_the_later_ones)
{
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_RUNNER, MANY_SEEDS).finishes, 0);
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_STANDER, MANY_SEEDS).finishes, 0);
}
END_TEST

START_TEST(an_observation_holds_no_more_than_has_been_seen)
{
    Match *match = open_level(_i, DIFFICULTY_NORMAL);
    Observation observation = {0};
    observation_take(&observation, match, &match->game.teams[0].seen);
    int known = 0;
    for (size_t i = 0; i < scene_area(match->map->scene); i++)
        known += observation.tiles[i] != SCENE_VOID;
    ck_assert(known > 0 && known <= match->game.teams[0].seen.count);
    ck_assert_int_lt(observation.count, match->map->scene->creature_count / 2);
    observation_free(&observation);
    match_destroy(match);
}
END_TEST

/* The weapon lies off the way, up a step, and the creatures are bunched beyond a door. */
START_TEST(a_newcomer_fetches_a_weapon_and_uses_it)
{
    const Path root = source_path(".");
    Buffer body = {0};
    Diagnostics faults = {0};
    buffer_printf(&body,
                  "PICKUP w %s\nCREATURE t thrower key\nGROUND a 0.25\nGROUND w 0.5\n"
                  "111111111111111111\n1000aw1000000t0111\n1000111000000t0111\n"
                  "1E0000D00000tt0=>1\n1000001000000t0111\n111111111111111111\n",
                  weapon_def((WeaponKind)_i)->name);
    fixture_write_map("a.cub", buffer_text(&body));
    Scene *scene = scene_load_file("a.cub", &(LoadOptions){.data_dir = root.text}, &faults);
    ck_assert_ptr_nonnull(scene);
    Match *match = solo_match_start(map_create((MapId){.kind = MAP_FILE, .path = "a.cub"}, scene),
                                    DIFFICULTY_EASY);
    ck_assert(combat_bot_play(match, COMBAT_BOT_EXPLORER, 1));
    const Player *player = match_solo_player(match);
    ck_assert(player_owns(player, (WeaponKind)_i));
    ck_assert_int_lt(player->fuel, FUEL_WITH_WEAPON);
    match_destroy(match);
    diagnostics_free(&faults);
    buffer_free(&body);
}
END_TEST

START_TEST(a_newcomer_finishes_the_prologue_in_three_minutes_with_a_second_weapon)
{
    Match *match = open_level(CAMPAIGN_BUNDLED.first_level, DIFFICULTY_NORMAL);
    for (int seed = 0; seed < MANY_SEEDS; seed++) {
        solo_match_restart(match);
        ck_assert(combat_bot_play(match, COMBAT_BOT_EXPLORER, (uint64_t)seed));
        const Player *player = match_solo_player(match);
        ck_assert_int_lt(player->ticks, INT64_C(180) * TICKS_PER_SECOND);
        ck_assert(player_owns(player, WEAPON_BELLOWS) && player->has_dash);
    }
    match_destroy(match);
}
END_TEST

START_TEST(the_gauntlet_falls_to_a_newcomer_but_not_to_one_who_never_dodges)
{
    const int level = bundled_find_level("gauntlet");
    ck_assert_int_eq(play(level, DIFFICULTY_NORMAL, COMBAT_BOT_EXPLORER, 2).finishes, 2);
    ck_assert_int_eq(play(level, DIFFICULTY_NORMAL, COMBAT_BOT_RUNNER, 2).finishes, 0);
}
END_TEST

/* From the text that would be stored. */
static RunSummary replay(MapLoader *loader, const Match *played)
{
    Buffer text = {0};
    Recording recording = {0};
    Diagnostics faults = {0};
    recording_format(&played->recording, &text);
    ck_assert(recording_parse(buffer_span(&text), &recording, &faults));
    Match *match = solo_match_replay(loader, &recording);
    const RunSummary summary = descent_summary(match, SOLO_PLAYER);
    match_destroy(match);
    diagnostics_free(&faults);
    recording_free(&recording);
    buffer_free(&text);
    return summary;
}

START_TEST(a_careful_descent_past_the_first_boss_replays_to_the_same_summary)
{
    const Path root = source_path(".");
    const DescentTrial trial = {COMBAT_BOT_CAREFUL, .difficulty = DIFFICULTY_EASY};
    Loader loader;
    DescentLog log;
    loader_init(&loader, root.text, STRICTNESS_DEFAULT);
    Match *match = descent_bot_play(&loader.base, trial, 1, 4, &log);
    const RunSummary *played = &log.summary;
    ck_assert_int_eq(played->floors_cleared, 4);
    ck_assert(relic_set_has(played->relics_met, log.floors[3].chosen));

    const RunSummary replayed = replay(&loader.base, match);
    ck_assert(map_id_equals(replayed.floor, played->floor) && replayed.end == played->end);
    ck_assert_int_eq(replayed.ticks, played->ticks);
    ck_assert_mem_eq(&replayed.stats, &played->stats, sizeof(Stats));
    ck_assert(replayed.relics == played->relics && replayed.weapons == played->weapons);
    ck_assert(replayed.relics_met == played->relics_met &&
              replayed.creatures_met == played->creatures_met);
    ck_assert_int_eq(run_score(&replayed), run_score(played));
    match_destroy(match);
    loader_free(&loader);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_careful_descent_past_the_first_boss_replays_to_the_same_summary);
    tcase_add_loop_test(tests, a_newcomer_fetches_a_weapon_and_uses_it, WEAPON_BELLOWS,
                        WEAPON_KIND_COUNT);
    const int first = bundled_episode(1)->first;
    const int end = first + bundled_episode(1)->count;
    tcase_add_loop_test(tests, a_newcomer_finishes_on_easy_and_normal_and_is_hurt_on_normal, first,
                        end);
    tcase_add_loop_test(tests, par_is_within_reach_of_one_who_knows_the_level, first, end);
    tcase_add_loop_test(tests, running_and_firing_wins_the_first_level, first, first + 1);
    tcase_add_loop_test(tests, running_and_firing_loses_the_later_ones, first + FIRST_WITH_SHIELDS,
                        end);
    tcase_add_loop_test(tests, an_observation_holds_no_more_than_has_been_seen, first, first + 1);
    tcase_add_test(tests, the_gauntlet_falls_to_a_newcomer_but_not_to_one_who_never_dodges);
    tcase_add_test(tests, a_newcomer_finishes_the_prologue_in_three_minutes_with_a_second_weapon);
    tcase_add_loop_test(tests, par_is_within_reach_of_one_who_knows_the_level,
                        CAMPAIGN_BUNDLED.first_level, CAMPAIGN_BUNDLED.first_level + 1);
}
