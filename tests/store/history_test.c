/* The history of descents: its rules and its text. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/run_text.h"
#include "cub3d/defs/rank.h"
#include "store/past_run.h"
#include "support/suite.h"

static RunPlace add(History *history, PastRun run)
{
    return history_add(history, &run);
}

static PastRun win_on(uint64_t seed, int rank)
{
    PastRun run = fall_on(map_id_descent(seed), 12);
    run.summary.floor.descent.rank = rank;
    run.summary.end = RUN_CLIMBED_OUT;
    run.summary.win_ticks = run.summary.ticks;
    return run;
}

static PastRun open_try(Day day, int depth)
{
    PastRun run = fall_on(map_id_daily_descent(day), depth);
    run.summary.end = RUN_UNFINISHED;
    run.is_over = false;
    return run;
}

static void expect_text(const History *history, const char *expected)
{
    Buffer text = {0};
    history_format(history, &text);
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_free(&text);
}

START_TEST(the_text_is_as_described_and_survives_an_editor)
{
    History history = {0};
    History read = {0};
    Diagnostics faults = {0};
    Buffer edited = {0};
    add(&history, fall_on(map_id_descent(5), 7));
    expect_text(&history, TEXT);
    buffer_append_text(&edited, "\xef\xbb\xbf");
    for (const char *byte = TEXT; *byte; byte++)
        buffer_append_text(&edited, *byte == '\n' ? " \r\n\r\n" : (char[]){*byte, '\0'});
    ck_assert_ptr_null(history_parse(buffer_span(&edited), &read, &faults));
    expect_text(&read, TEXT);
    ck_assert_int_eq(run_score(&read.runs[0].summary), run_score(&history.runs[0].summary));
    buffer_free(&edited);
}
END_TEST

START_TEST(wins_open_kits_and_ranks_but_practice_and_exploring_do_not)
{
    History history = {0};
    PastRun practice = win_on(1, 0);
    PastRun stroll = win_on(2, 0);
    practice.summary.floor.descent.is_practice = true;
    stroll.summary.difficulty = DIFFICULTY_EXPLORE;
    ck_assert(!add(&history, practice).is_last && history.count == 0 && !history.relics_met);
    ck_assert(!add(&history, stroll).is_best && history.count == 1);
    ck_assert(history_open_kits(&history) == 1 && history_open_ranks(&history) == 1);
    add(&history, win_on(3, 0));
    add(&history, win_on(3, 0));
    ck_assert(history_open_kits(&history) == 2 && history_open_ranks(&history) == 2);
    add(&history, win_on(4, 0));
    ck_assert(history_open_kits(&history) == 3 && history_open_ranks(&history) == 2);
    for (int rank = 0; rank < RANK_COUNT; rank++)
        add(&history, win_on(10 + (uint64_t)rank, rank));
    ck_assert_int_eq(history_open_kits(&history), KIT_KIND_COUNT);
    ck_assert_int_eq(history_open_ranks(&history), RANK_COUNT);
}
END_TEST

static void store_and_read(History *history)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    history_format(history, &text);
    *history = (History){0};
    ck_assert_ptr_null(history_parse(buffer_span(&text), history, &faults));
    buffer_free(&text);
}

START_TEST(stars_and_a_kits_rank_come_of_wins_that_count_and_outlast_the_runs)
{
    History history = {0};
    PastRun win = win_on(1, 2);
    win.summary.floor.descent.kit = KIT_SCOUT;
    PastRun practice = win;
    PastRun stroll = win_on(2, 0);
    practice.summary.floor.descent.is_practice = true;
    stroll.summary.difficulty = DIFFICULTY_EXPLORE;
    add(&history, practice);
    add(&history, stroll);
    add(&history, fall_on(map_id_descent(3), 11));
    ck_assert(history.stars == 0 && history.ranks_won[KIT_SCOUT] == 0);
    add(&history, win);
    win.summary.floor.descent.rank = 0;
    win.summary.relics = RELIC_BIT(RELIC_SPUR);
    win.summary.stats.secrets++;
    add(&history, win);
    for (int i = 0; i < HISTORY_MAX_RUNS; i++)
        add(&history, fall_on(map_id_descent(10 + (uint64_t)i), 1));
    store_and_read(&history);
    ck_assert(history.stars ==
              (RELIC_BIT(RELIC_FORK) | RELIC_BIT(RELIC_KEG) | RELIC_BIT(RELIC_SPUR)));
    for (KitKind kit = 0; kit < KIT_KIND_COUNT; kit++)
        ck_assert_int_eq(history.ranks_won[kit], kit == KIT_SCOUT ? 3 : 0);
}
END_TEST

static ShortString feat_names(FeatSet feats)
{
    ShortString names = {""};
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        if (feats >> feat & 1)
            names = shortf("%s%s ", names.text, feat_def(feat)->name);
    return names;
}

static ShortString feats_for(PastRun run)
{
    History history = {0};
    add(&history, run);
    store_and_read(&history);
    return feat_names(history.feats);
}

static RelicSet first_relics(int count)
{
    return RELIC_BIT(count + 1) - RELIC_BIT(1);
}

/* It misses every bound by the least that it can. */
static PastRun near_miss(void)
{
    PastRun run = win_on(1, RANK_COUNT - 2);
    run.summary.floor.depth = 14;
    run.summary.win_ticks = INT64_C(18) * 60 * TICKS_PER_SECOND;
    run.summary.stats = (Stats){.creatures = 251, .secrets = 9, .damage_taken = 11};
    run.summary.weapons = 1U << WEAPON_LANTERN | 1U << WEAPON_SLING;
    run.summary.relics = first_relics(13);
    return run;
}

START_TEST(a_feat_is_earned_at_its_bound_and_only_by_a_run_that_counts)
{
    PastRun run = near_miss();
    RunSummary *summary = &run.summary;
    ck_assert_str_eq(feats_for(run).text, "");
    summary->relics = first_relics(21);
    ck_assert_str_eq(feats_for(run).text, "");
    summary->relics = first_relics(22);
    ck_assert_str_eq(feats_for(run).text, "magpie ");
    summary->floor.depth++;
    summary->floor.descent.rank++;
    summary->win_ticks--;
    summary->stats = (Stats){.creatures = 250, .secrets = 10, .damage_taken = 10};
    summary->weapons = 1U << WEAPON_LANTERN;
    summary->relics = first_relics(12);
    ck_assert_str_eq(feats_for(run).text, "eye light hurry deep mercy lantern scratch rank ");
    summary->win_ticks = 0;
    ck_assert_str_eq(feats_for(run).text, "eye deep ");
    summary->difficulty = DIFFICULTY_EXPLORE;
    ck_assert_str_eq(feats_for(run).text, "");
}
END_TEST

START_TEST(feats_that_take_several_runs_come_with_the_end_of_the_last)
{
    History history = {0};
    PastRun run = near_miss();
    for (KitKind kit = 0; kit < KIT_KIND_COUNT; kit++, run.summary.ticks++) {
        ck_assert_uint_eq(history.feats, 0);
        run.summary.floor.descent.kit = kit;
        add(&history, run);
    }
    for (Day day = TODAY - 6; day < TODAY; day++)
        add(&history, fall_on(map_id_daily_descent(day), 2));
    run.summary.floor = open_try(TODAY, 12).summary.floor;
    add(&history, (PastRun){run.summary, TODAY, false});
    ck_assert_str_eq(feat_names(history.feats).text, "kits ");
    add(&history, run);
    ck_assert_str_eq(feat_names(history.feats).text, "daily week kits ");
}
END_TEST

START_TEST(the_easiest_feats_that_are_left_take_turns_to_be_suggested)
{
    const FeatSet all = (1U << FEAT_COUNT) - 1;
    const int turns[] = {0, 2, 3, 0};
    for (int turn = 0; turn < COUNT_OF(turns); turn++)
        ck_assert_ptr_eq(feat_to_suggest(1U << 1, turn), feat_def(turns[turn]));
    ck_assert_ptr_eq(feat_to_suggest(all >> 1, 5), feat_def(FEAT_COUNT - 1));
    ck_assert_ptr_null(feat_to_suggest(all, 0));
}
END_TEST

START_TEST(a_try_only_goes_forward_and_its_first_end_stands)
{
    History history = {0};
    ck_assert(!add(&history, open_try(TODAY, 3)).is_last);
    add(&history, open_try(TODAY, 2));
    ck_assert_int_eq(history_try(&history, TODAY)->summary.floor.depth, 3);
    ck_assert(add(&history, fall_on(map_id_daily_descent(TODAY), 4)).is_best);
    ck_assert(!add(&history, fall_on(map_id_daily_descent(TODAY), 9)).is_last);
    ck_assert_int_eq(history_try(&history, TODAY)->summary.floor.depth, 4);
    ck_assert(history.count == 1 && history.played == 1);
}
END_TEST

START_TEST(a_streak_counts_the_days_on_which_a_try_began)
{
    History history = {0};
    add(&history, open_try(TODAY - 1, 1));
    add(&history, open_try(TODAY, 1));
    add(&history, fall_on(map_id_daily_descent(TODAY - 1), 4));
    ck_assert_int_eq(history_streak(&history, TODAY), 2);
    ck_assert_int_eq(history_streak(&history, TODAY + 1), 2);
    ck_assert_int_eq(history_streak(&history, TODAY + 2), 0);
    add(&history, open_try(TODAY + 2, 1));
    ck_assert_int_eq(history_streak(&history, TODAY + 2), 1);
}
END_TEST

START_TEST(other_runs_push_out_neither_the_best_nor_a_recent_try)
{
    History history = {0};
    add(&history, win_on(0, 0));
    for (int day = 0; day < 2 * HISTORY_MAX_RUNS; day++)
        add(&history, fall_on(map_id_daily_descent(TODAY + day), 2));
    for (int i = 1; i <= 2 * HISTORY_MAX_RUNS; i++)
        add(&history, fall_on(map_id_descent((uint64_t)i), 1));
    ck_assert(history.count == HISTORY_MAX_RUNS && history.played == 1 + 4 * HISTORY_MAX_RUNS);
    ck_assert(run_is_won(&history_best(&history)->summary));
    for (int ago = 1; ago <= HISTORY_KEPT_TRIES + 1; ago++)
        ck_assert(!history_try(&history, TODAY + 2 * HISTORY_MAX_RUNS - ago) ==
                  (ago > HISTORY_KEPT_TRIES));
}
END_TEST

START_TEST(the_shared_line_says_how_far_with_what_and_what_ended_it)
{
    PastRun run = fall_on(map_id_daily_descent(TODAY), 7);
    ck_assert_str_eq(run_share_text(&run.summary).text,
                     shortf("cub3d-tui descent 2024-10-04: %s points with fork, keg; put out by a "
                            "guard on floor 7",
                            run_points_text(run_score(&run.summary)).text)
                         .text);
    ck_assert_str_eq(run_points_text(12003040).text, "12,003,040");
    run = fall_on(map_id_daily_descent(TODAY), 1000);
    run.summary.win_ticks = 1;
    run.summary.cause.creature = CREATURE_WARDEN;
    run.summary.relics = RELIC_BIT(RELIC_KIND_COUNT) - RELIC_BIT(RELIC_SANDGLASS);
    ck_assert_contains(run_share_text(&run.summary).text,
                       "; won, then put out by the Warden on floor 1000");
}
END_TEST

START_TEST(the_variant_that_ended_a_run_is_stored_and_named)
{
    static History history;
    static History parsed;
    Buffer text = {0};
    PastRun run = fall_on(map_id_descent(1), 7);
    run.summary.cause.variant = VARIANT_ARMORED;
    history_add(&history, &run);
    history_format(&history, &text);
    ck_assert_contains(buffer_text(&text), " fell guard,armored ");
    Diagnostics faults = {0};
    ck_assert_ptr_null(history_parse(buffer_span(&text), &parsed, &faults));
    ck_assert_str_eq(run_end_text(&parsed.runs[0].summary).text,
                     "put out by an armoured guard on floor 7");
    buffer_free(&text);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_variant_that_ended_a_run_is_stored_and_named);
    tcase_add_test(tests, the_text_is_as_described_and_survives_an_editor);
    tcase_add_test(tests, wins_open_kits_and_ranks_but_practice_and_exploring_do_not);
    tcase_add_test(tests, stars_and_a_kits_rank_come_of_wins_that_count_and_outlast_the_runs);
    tcase_add_test(tests, a_feat_is_earned_at_its_bound_and_only_by_a_run_that_counts);
    tcase_add_test(tests, feats_that_take_several_runs_come_with_the_end_of_the_last);
    tcase_add_test(tests, the_easiest_feats_that_are_left_take_turns_to_be_suggested);
    tcase_add_test(tests, a_try_only_goes_forward_and_its_first_end_stands);
    tcase_add_test(tests, a_streak_counts_the_days_on_which_a_try_began);
    tcase_add_test(tests, other_runs_push_out_neither_the_best_nor_a_recent_try);
    tcase_add_test(tests, the_shared_line_says_how_far_with_what_and_what_ended_it);
}
