/* The clerk and its ledger, spoken to as a visitor's process would, honestly or not. */
#include "config.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/clerk.h"
#include "arcade/ledger.h"
#include "arcade/pass.h"
#include "campaign/autopilot.h"
#include "cub3d/term/clock.h"
#include "server/sandbox.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "cub3d/game/recording_text.h"

static House house = {.state = {"."}, .max_visitors = 8};
static pid_t clerk;
static int enrolments[2], hall[2];
static Files files;
static Pass pass;

static void start_clerk(void)
{
    house.data_dir = paths_concat(source_path("").text, "");
    ck_assert(wire_pair(SOCK_DGRAM, enrolments) && wire_pair(SOCK_STREAM, hall));
    clerk = fork();
    ck_assert_int_ge(clerk, 0);
    if (clerk == 0) {
        sandbox_keep_only((const int[]){enrolments[0], hall[0]}, 2);
        _exit((int)clerk_serve(&house, enrolments[0], hall[0]));
    }
}

static void stop_clerk(void)
{
    int status = -1;
    close(hall[1]);
    ck_assert_int_eq(waitpid(clerk, &status, 0), clerk);
    ck_assert_int_eq(status, 0);
}

static void arrive(const char *name)
{
    int wire[2];
    Enrolment enrolment = {.name = name_clean(name)};
    snprintf(enrolment.key.text, sizeof enrolment.key.text, "SHA256:%s", name);
    ck_assert(wire_pair(SOCK_STREAM, wire));
    ck_assert(parcel_send(enrolments[1], &enrolment, sizeof enrolment, wire[0]));
    close(wire[0]);
    ck_assert(pass_open(&pass, wire[1], &files));
}

static void leave(void)
{
    pass_close(&pass);
    progress_free(&files.progress.progress);
    shelf_free(&files.profile.ghosts);
    files = (Files){0};
}

/* The clerk answers in order, so all that was asked before has been heard too. */
static Board read_daily_board(void)
{
    Board board;
    pass.has_boards = false;
    pass_ask_for_boards(&pass, true);
    ck_assert_uint_ge(pass.boards.length, sizeof board);
    memcpy(&board, pass.boards.data, sizeof board);
    return board;
}

static Run *start_daily(Day day)
{
    Run *run = house_start_run(&house, map_id_daily(day), DIFFICULTY_NORMAL);
    ck_assert_ptr_nonnull(run);
    return run;
}

/* After turning on the spot for that many ticks. */
static Run *solve_daily(Day day, int dawdle)
{
    Run *run = start_daily(day);
    ck_assert(dawdle == 0 || run_record(run, (Command){.turn = ANGLE_QUARTER}, dawdle));
    ck_assert(autopilot_play(&run->game, &run->recording));
    return run;
}

static Board claim(Run *run)
{
    Buffer text = {0};
    recording_format(&run->recording, &text);
    wire_send(&pass.clerk, SAY_FINISH, NULL, 0, (Span){text.data, text.length});
    buffer_free(&text);
    run_destroy(run);
    return read_daily_board();
}

typedef enum {
    FORGERY_CUT_SHORT,
    FORGERY_HEAD_START,
    FORGERY_OTHER_MAP,
    FORGERY_OLD_DAY,
    FORGERY_FILE,
    FORGERY_COUNT,
} Forgery;

static Run *forge(Forgery forgery)
{
    Run *run = start_daily(clock_today() - (forgery == FORGERY_OLD_DAY ? 2 : 0));
    if (forgery == FORGERY_HEAD_START)
        ck_assert(run_place(run, (Pose){run->scene->start.position,
                                        angle_wrap(run->scene->start.heading + ANGLE_QUARTER)}));
    ck_assert(autopilot_play(&run->game, &run->recording));
    run->recording.count -= forgery == FORGERY_CUT_SHORT;
    run->recording.fingerprint += forgery == FORGERY_OTHER_MAP;
    if (forgery == FORGERY_FILE)
        ck_assert(run_record_as(run, (MapId){.kind = MAP_FILE, .path = "arcade.db"}));
    return run;
}

START_TEST(a_time_is_kept_only_if_it_replays)
{
    start_clerk();
    arrive("ada");
    ck_assert_int_eq(claim(forge((Forgery)_i)).count, 0);
    ck_assert_contains(pass.news.text, "could not be verified");
    Run *run = solve_daily(clock_today(), 0);
    const int64_t ticks = run_player(run)->ticks;
    const Board board = claim(run);
    ck_assert_int_eq(board.count, 1);
    ck_assert_int_eq(board.places[0].ticks, ticks);
    leave();
    stop_clerk();
}
END_TEST

START_TEST(the_daily_maze_has_the_three_best_rivals_and_ones_own_ghost)
{
    static const int places[] = {1, 1, 2, 4, 2};
    static const int dawdles[] = {40, 0, 20, 80, 8};
    start_clerk();
    for (int i = 0; i < 5; i++) {
        arrive(shortf("p%d", i).text);
        claim(solve_daily(clock_today(), dawdles[i]));
        ck_assert_contains(pass.news.text, shortf("number %d on", places[i]).text);
        leave();
    }
    arrive("p2");
    const Board board = claim(solve_daily(clock_today(), 400));
    ck_assert_str_eq(board.places[2].name.text, "p2");
    Run *run = start_daily(clock_today());
    ck_assert_int_eq(progress_best(&files.progress.progress, run->name.text),
                     board.places[2].ticks);
    ck_assert(pass_haunt(&pass, run));
    read_daily_board();
    ck_assert(pass_haunt(&pass, run));
    ck_assert(run->ghost && run->rivals[0] && run->rivals[1] && run->rivals[2]);
    ck_assert_int_eq(pass.rivals.items[2].recording.ticks, board.places[0].ticks);
    ck_assert_int_eq(pass.rivals.items[0].recording.ticks, board.places[3].ticks);
    run_destroy(run);
    leave();
    stop_clerk();
}
END_TEST

static void count_file(void *count, MapName name, Span body)
{
    ck_assert(span_equals(body, name.text[0] ? name.text : "settings"));
    ++*(int *)count;
}

START_TEST(the_ledger_takes_words_as_text_and_bounds_paused_runs)
{
    Ledger ledger;
    Account account;
    int count = 0;
    ck_assert(ledger_open(&ledger, "arcade.db"));
    ck_assert(ledger_enrol(&ledger, (Fingerprint){"' OR 1 --"}, (Name){"ada"}, &account));
    ck_assert(!ledger_judge(&ledger, VERDICT_REMOVE, "' OR ''='"));
    ck_assert(ledger_put_file(&ledger, account.id, (MapName){""}, span_of("settings")));
    for (int i = 0; i < LEDGER_MAX_PAUSED + 2; i++) {
        const MapName name = map_name(shortf("%d');--", i).text);
        ck_assert(ledger_put_file(&ledger, account.id, name, span_of(name.text)));
    }
    ck_assert(ledger_read_files(&ledger, account.id, count_file, &count));
    ck_assert_int_eq(count, LEDGER_MAX_PAUSED + 1);
    ck_assert(ledger_judge(&ledger, VERDICT_REMOVE, "ada"));
    ck_assert(ledger_read_files(&ledger, account.id, count_file, &count));
    ck_assert_int_eq(count, LEDGER_MAX_PAUSED + 1);
    ledger_close(&ledger);
}
END_TEST

static Name name_given(const char *name, const char *key, bool is_passing)
{
    int wire[2];
    Message message;
    Enrolment enrolment = {.name = name_clean(name), .is_passing = is_passing};
    snprintf(enrolment.key.text, sizeof enrolment.key.text, "%s", key);
    ck_assert(wire_pair(SOCK_STREAM, wire));
    ck_assert(parcel_send(enrolments[1], &enrolment, sizeof enrolment, wire[0]));
    close(wire[0]);
    Wire answer = {.socket = wire[1]};
    while (!wire_take(&answer, &message)) {
        ck_assert_int_eq(poll(&(struct pollfd){answer.socket, POLLIN, 0}, 1, -1), 1);
        wire_fill(&answer);
    }
    ck_assert(message_read(&message, &enrolment, sizeof enrolment));
    wire_close(&answer);
    return enrolment.name;
}

START_TEST(reading_the_boards_neither_takes_nor_frees_a_nickname)
{
    static const struct {
        const char *name, *key;
        bool is_passing;
        const char *given;
    } visits[] = {{"ada", "a", false, "ada"},
                  {"root", "a", true, "ada"},
                  {"root", "b", true, "~root"},
                  {"ada", "c", false, "ada~2"},
                  {"root", "d", false, "root"}};
    start_clerk();
    for (size_t i = 0; i < sizeof visits / sizeof *visits; i++) {
        const Name name = name_given(visits[i].name, visits[i].key, visits[i].is_passing);
        ck_assert_str_eq(name.text, visits[i].given);
    }
    stop_clerk();
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, reading_the_boards_neither_takes_nor_frees_a_nickname);
    tcase_add_loop_test(tests, a_time_is_kept_only_if_it_replays, 0, FORGERY_COUNT);
    tcase_add_test(tests, the_daily_maze_has_the_three_best_rivals_and_ones_own_ghost);
    tcase_add_test(tests, the_ledger_takes_words_as_text_and_bounds_paused_runs);
}
