/* The pacer on simulated links, driven as the play loop drives it. */
#include "config.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/link/pacer.h"
#include "support/suite.h"

enum {
    FPS = 60,
    EXACT_BYTES = 60000,
    QUERY_BYTES = 8,
    MAX_ANSWERS = 4096,
};

typedef struct {
    double rate; /* in bytes a second */
    Time round_trip;
    size_t least_bytes; /* of a frame at the lowest quality allowed */
    Time jitter;
} Link;

typedef struct {
    Time at;
    bool is_marker;
} Answer;

typedef struct {
    Pacer pacer;
    Link link;
    Random random;
    Time now, link_free_at;
    Answer answers[MAX_ANSWERS];
    int answers_sent, answers_heard;
    int answers_to_lose;
    bool keys_are_down;
    Time work; /* that making a frame takes */
    /* Of the latest stretch: */
    int frames, exact_frames;
    double bytes;
    Time longest_queue; /* that a frame waited behind others */
} Simulation;

static void start(Simulation *run, Link link, PacerSettings settings, bool answers)
{
    *run = (Simulation){.link = link, .now = SECOND, .answers_to_lose = answers ? 0 : INT32_MAX};
    settings.fps = settings.fps ? settings.fps : FPS;
    pacer_init(&run->pacer, settings, answers ? link.round_trip : 0, run->now);
}

static void queue_answer(Simulation *run, Time at, bool is_marker)
{
    if (run->answers_to_lose > 0)
        run->answers_to_lose--;
    else
        run->answers[run->answers_sent++ % MAX_ANSWERS] = (Answer){at, is_marker};
}

static void transmit(Simulation *run, size_t bytes, Query query)
{
    run->link_free_at = max_int64(run->link_free_at, run->now) +
                        (Time)((double)(bytes + QUERY_BYTES) * SECOND / run->link.rate);
    const Time at = run->link_free_at + run->link.round_trip +
                    random_below(&run->random, (int)run->link.jitter + 1);
    if (query == QUERY_MARKED)
        queue_answer(run, at, true);
    if (query != QUERY_NONE)
        queue_answer(run, at, false);
}

static void hear_answers(Simulation *run)
{
    for (; run->answers_heard < run->answers_sent; run->answers_heard++) {
        const Answer answer = run->answers[run->answers_heard % MAX_ANSWERS];
        if (answer.at > run->now)
            return;
        if (answer.is_marker)
            pacer_on_marker(&run->pacer);
        else
            pacer_on_answer(&run->pacer, run->now);
    }
}

static void send_frame(Simulation *run)
{
    const int64_t budget = (int64_t)pacer_budget(&run->pacer);
    const size_t bytes = (size_t)clamp_int64(budget, (int64_t)run->link.least_bytes, EXACT_BYTES);
    const Time started = run->now;
    run->now += run->work;
    run->longest_queue = max_int64(run->longest_queue, run->link_free_at - run->now);
    run->frames++;
    run->exact_frames += bytes == EXACT_BYTES;
    run->bytes += (double)bytes;
    transmit(run, bytes, pacer_send_frame(&run->pacer, bytes, started, run->now));
}

static void play(Simulation *run, int seconds)
{
    run->frames = run->exact_frames = 0;
    run->bytes = 0;
    run->longest_queue = 0;
    for (const Time end = run->now + seconds * SECOND; run->now < end;
         run->now += MILLISECOND / 2) {
        if (run->keys_are_down)
            pacer_on_key(&run->pacer, run->now);
        hear_answers(run);
        pacer_advance(&run->pacer, run->now);
        const Pace pace = pacer_next(&run->pacer, run->now);
        if (pace.at <= run->now && pace.ping)
            transmit(run, 0, pacer_send_ping(&run->pacer, run->now));
        else if (pace.at <= run->now)
            send_frame(run);
    }
}

/* After two seconds to settle, the link is full and has next to no queue. */
static void assert_settles(Simulation *run, double least_share)
{
    enum {
        SECONDS = 4
    };
    play(run, 2);
    play(run, SECONDS);
    const double wanted = fmin(run->link.rate, (double)EXACT_BYTES * (double)FPS);
    ck_assert_double_ge(run->bytes / (double)SECONDS / wanted, least_share);
    ck_assert_int_le(run->longest_queue, 30 * MILLISECOND + run->link.jitter);
}

static const Link LINKS[] = {
    {10e6 / 8, 50 * MILLISECOND, 5000, 0}, {1e6 / 8, 50 * MILLISECOND, 1000, 0},
    {1e6 / 8, 50 * MILLISECOND, 8000, 0},  {256e3 / 8, 150 * MILLISECOND, 1500, 0},
    {10e6 / 8, 1 * MILLISECOND, 5000, 0},  {2e6 / 8, 300 * MILLISECOND, 2000, 0},
};

START_TEST(fills_a_slow_link_without_a_queue_and_gives_up_quality_first)
{
    static Simulation run;
    start(&run, LINKS[_i], (PacerSettings){0}, true);
    assert_settles(&run, 0.85);
    const double possible = fmin(FPS, run.link.rate / (double)run.link.least_bytes);
    ck_assert_double_ge(run.frames / 4.0, 0.93 * possible);
}
END_TEST

START_TEST(keeps_the_link_busy_while_a_frame_is_made)
{
    static Simulation run;
    start(&run, LINKS[_i], (PacerSettings){0}, true);
    run.work = 8 * MILLISECOND;
    assert_settles(&run, 0.85);
}
END_TEST

START_TEST(stays_exact_at_full_rate_on_a_fast_link)
{
    static Simulation run;
    start(&run, (Link){100e6 / 8, (_i * 60 + 1) * MILLISECOND, 5000, _i * MILLISECOND},
          (PacerSettings){0}, true);
    play(&run, 1);
    play(&run, 10);
    ck_assert_int_ge(run.exact_frames, 10 * FPS - 2);
    ck_assert_int_le(run.frames, 10 * FPS + 1);
}
END_TEST

/* OpenSSH from 9.5 on sends the client's bytes on a 20 ms tick, and wireless links are as bad. */
START_TEST(does_not_take_jitter_for_a_slow_link)
{
    static Simulation run;
    start(&run, LINKS[_i], (PacerSettings){0}, true);
    run.link.jitter = 20 * MILLISECOND;
    play(&run, 2);
    assert_settles(&run, 0.65);
}
END_TEST

START_TEST(follows_a_link_that_slows_tenfold_and_speeds_up_again)
{
    static Simulation run;
    start(&run, LINKS[_i], (PacerSettings){0}, true);
    play(&run, 3);
    run.link.rate /= 10;
    assert_settles(&run, 0.8);
    run.link.rate *= 10;
    assert_settles(&run, 0.85);
}
END_TEST

START_TEST(sends_next_to_nothing_into_a_stall_and_recovers)
{
    static Simulation run;
    start(&run, LINKS[_i], (PacerSettings){0}, true);
    play(&run, 3);
    run.link_free_at = run.now + 10 * SECOND;
    play(&run, 1);
    play(&run, 9);
    ck_assert_int_eq(run.frames, 0);
    assert_settles(&run, 0.85);
}
END_TEST

START_TEST(recovers_from_lost_answers)
{
    static const int losses[] = {1, 2, 3, 12};
    static Simulation run;
    start(&run, LINKS[_i / 4], (PacerSettings){0}, true);
    play(&run, 3);
    for (run.answers_to_lose = losses[_i % 4]; run.answers_to_lose > 0;)
        play(&run, 1);
    assert_settles(&run, 0.8);
}
END_TEST

START_TEST(follows_a_round_trip_that_grows)
{
    static Simulation run;
    start(&run, LINKS[0], (PacerSettings){0}, true);
    play(&run, 3);
    run.link.round_trip *= 4;
    play(&run, 2);
    assert_settles(&run, 0.8);
}
END_TEST

START_TEST(keeps_to_a_budget_without_answers_or_when_told)
{
    static Simulation run;
    const double limit = _i == 0 ? 0 : 400000;
    start(&run, LINKS[0], (PacerSettings){.rate_limit = limit}, _i == 2);
    play(&run, 10);
    const double share = run.bytes / 10 / (_i == 0 ? PACER_CAUTIOUS_RATE : limit);
    ck_assert(share > 0.85 && share < 1.01);
}
END_TEST

START_TEST(leaves_a_margin_of_the_limit_only_while_it_hears_no_answers)
{
    static Simulation run;
    const bool hears = _i;
    start(&run, LINKS[0], (PacerSettings){.rate_limit = 400000, .rate_margin = 0.3}, hears);
    play(&run, 10);
    const double share = run.bytes / 10 / (hears ? 400000 : 280000);
    ck_assert(share > 0.85 && share < 1.01);
}
END_TEST

START_TEST(uses_answers_that_start_and_does_without_those_that_stop)
{
    static Simulation run;
    start(&run, LINKS[0], (PacerSettings){.is_multiplexed = true}, false);
    run.keys_are_down = true;
    play(&run, 2);
    run.answers_to_lose = 0;
    play(&run, 3);
    assert_settles(&run, 0.85);

    run.answers_to_lose = INT32_MAX;
    play(&run, 5);
    play(&run, 1);
    ck_assert_int_ge(run.frames, 15);
}
END_TEST

/* The picture moves on by itself, while the answers go to another pane. */
START_TEST(stops_asking_once_its_pane_may_not_be_in_front)
{
    static Simulation run;
    start(&run, LINKS[3], (PacerSettings){.is_multiplexed = true}, true);
    play(&run, 3);
    run.answers_to_lose = INT32_MAX;
    if (_i) {
        run.answers_heard = run.answers_sent;
        pacer_on_focus_lost(&run.pacer);
    }
    play(&run, 2);
    const int strays = INT32_MAX - run.answers_to_lose;
    ck_assert_int_le(strays, _i ? 0 : 6);
    assert_settles(&run, 0.8);
    ck_assert_int_eq(INT32_MAX - run.answers_to_lose, strays);

    run.answers_to_lose = 0;
    run.link.rate *= 10;
    pacer_on_key(&run.pacer, run.now);
    assert_settles(&run, 0.85);
}
END_TEST

START_TEST(does_not_wait_for_an_answer_that_is_known_to_be_lost)
{
    static Simulation run;
    start(&run, LINKS[0], (PacerSettings){0}, true);
    play(&run, 1);
    run.answers_to_lose = 3;
    play(&run, 1);
    ck_assert_int_gt(pacer_answers_due(&run.pacer), 0);
    run.now += SECOND;
    hear_answers(&run);
    ck_assert_int_eq(pacer_answers_due(&run.pacer), 0);
}
END_TEST

START_TEST(counts_every_query_that_was_sent_into_a_stall)
{
    static Simulation run;
    start(&run, LINKS[0], (PacerSettings){0}, true);
    play(&run, 1);
    run.link_free_at = run.now + 10 * SECOND;
    play(&run, 5);
    int due = 0;
    for (int i = run.answers_heard; i < run.answers_sent; i++)
        due += !run.answers[i % MAX_ANSWERS].is_marker;
    ck_assert_int_gt(due, run.pacer.pending_count);
    ck_assert_int_eq(pacer_answers_due(&run.pacer), due);
}
END_TEST

START_TEST(quality_gives_way_only_while_frames_are_slow_and_by_two_decibels_at_most)
{
    Pacer pacer;
    pacer_init(&pacer, (PacerSettings){.fps = 60, .rate_limit = 32000}, 0, SECOND);
    ck_assert_double_eq(pacer_quality_drop(&pacer, 0, 1590), 0);
    ck_assert_double_eq_tol(pacer_quality_drop(&pacer, 0, 2263), 1, 0.01);
    ck_assert_double_eq(pacer_quality_drop(&pacer, 1, 30000), 2);
    ck_assert_double_eq(pacer_quality_drop(&pacer, 2, 790), 0);
}
END_TEST

START_TEST(one_frame_may_take_60_ms_or_a_quarter_more_than_is_usual)
{
    Pacer pacer;
    pacer_init(&pacer, (PacerSettings){.fps = 60, .rate_limit = 32000}, 0, SECOND);
    ck_assert_uint_eq(pacer_peak_bytes(&pacer, 400), 1920);
    ck_assert_uint_eq(pacer_peak_bytes(&pacer, 4000), 5000);
    pacer_init(&pacer, (PacerSettings){.fps = 5, .rate_limit = 32000}, 0, SECOND);
    ck_assert_uint_gt(pacer_peak_bytes(&pacer, 400), pacer_budget(&pacer));
    pacer_init(&pacer, (PacerSettings){.fps = 60}, MILLISECOND, SECOND); /* of no known rate */
    ck_assert_uint_eq(pacer_peak_bytes(&pacer, 400), 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, fills_a_slow_link_without_a_queue_and_gives_up_quality_first, 0,
                        COUNT_OF(LINKS));
    tcase_add_loop_test(tests, leaves_a_margin_of_the_limit_only_while_it_hears_no_answers, 0, 2);
    tcase_add_loop_test(tests, keeps_the_link_busy_while_a_frame_is_made, 0, COUNT_OF(LINKS));
    tcase_add_loop_test(tests, stays_exact_at_full_rate_on_a_fast_link, 0, 3);
    tcase_add_loop_test(tests, does_not_take_jitter_for_a_slow_link, 0, COUNT_OF(LINKS));
    tcase_add_loop_test(tests, follows_a_link_that_slows_tenfold_and_speeds_up_again, 0, 3);
    tcase_add_loop_test(tests, sends_next_to_nothing_into_a_stall_and_recovers, 0, COUNT_OF(LINKS));
    tcase_add_loop_test(tests, recovers_from_lost_answers, 0, 4 * COUNT_OF(LINKS));
    tcase_add_loop_test(tests, stops_asking_once_its_pane_may_not_be_in_front, 0, 2);
    tcase_add_test(tests, does_not_wait_for_an_answer_that_is_known_to_be_lost);
    tcase_add_test(tests, counts_every_query_that_was_sent_into_a_stall);
    tcase_add_test(tests, follows_a_round_trip_that_grows);
    tcase_add_loop_test(tests, keeps_to_a_budget_without_answers_or_when_told, 0, 3);
    tcase_add_test(tests, uses_answers_that_start_and_does_without_those_that_stop);
    tcase_add_test(tests, quality_gives_way_only_while_frames_are_slow_and_by_two_decibels_at_most);
    tcase_add_test(tests, one_frame_may_take_60_ms_or_a_quarter_more_than_is_usual);
}
