/* The speaker with the real OpenAL Soft, heard through its wave writer. */
#include "config.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/audio/speaker.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "support/fixture.h"
#include "support/suite.h"
#include "support/wave.h"

/* No request is too late with this time on it, however slow the machine. */
#define ON_TIME (NEVER / 2)
#define NORTH 270

static Speaker speaker;
static Wave wave;

static void set_up(int channels)
{
    wave_create(&wave, channels);
    setenv("ALSOFT_CONF", WAVE_CONFIG, 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    speaker_init(&speaker, (Whereabouts){0});
}

static void tear_down(void)
{
    speaker_close(&speaker);
    wave_free(&wave);
}

static Pose listener_facing(double degrees)
{
    return fixture_pose(30, 30, degrees);
}

/* Its recipe has no variation in pitch, and has some treble. */
static Sound sound_at(double east, double south)
{
    return (Sound){SOUND_WEAPON_CHOSEN, 100, .is_placed = true,
                   .position = fixture_pose(30 + east, 30 + south, 0).position};
}

static void play(Sound sound, double facing, Time at)
{
    speaker_update(&speaker, &(SoundList){{sound}, 1}, listener_facing(facing), at);
}

static Heard hear(Sound sound, double facing)
{
    play(sound, facing, ON_TIME);
    return wave_hear(&wave);
}

static void wait_for_status(SpeakerStatus status)
{
    const Time deadline = clock_now() + 60 * SECOND;
    while (speaker.status != status && clock_now() < deadline) {
        clock_wait(&(Awaited){.descriptor = speaker.reports}, 1, deadline);
        speaker_take_reports(&speaker);
    }
    ck_assert_int_eq(speaker.status, status);
}

START_TEST(a_sound_comes_from_its_side_whichever_way_the_listener_faces)
{
    static const struct {
        double facing, east, south;
        int side;
    } cases[] = {{NORTH, -2, 0, WAVE_LEFT}, {NORTH, 2, 0, WAVE_RIGHT}, {0, 0, -2, WAVE_LEFT},
                 {0, 0, 2, WAVE_RIGHT},     {90, 2, 0, WAVE_LEFT},     {135, -2, -2, WAVE_RIGHT}};
    set_up(2);
    wave_listen(&wave);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Heard heard = hear(sound_at(cases[i].east, cases[i].south), cases[i].facing);
        ck_assert_double_gt(heard.levels[cases[i].side], 4 * heard.levels[1 - cases[i].side]);
    }
    const Heard own = hear((Sound){.id = SOUND_WEAPON_CHOSEN, .pitch = 100}, NORTH);
    ck_assert_double_eq_tol(own.levels[WAVE_LEFT] / own.levels[WAVE_RIGHT], 1, 0.01);
    tear_down();
}
END_TEST

START_TEST(what_is_behind_comes_from_the_rear_speakers)
{
    set_up(4);
    wave_listen(&wave);
    const Heard ahead = hear(sound_at(0, -2), NORTH);
    const Heard behind = hear(sound_at(0, 2), NORTH);
    ck_assert_double_gt(ahead.levels[WAVE_LEFT], 3 * ahead.levels[WAVE_BACK_LEFT]);
    ck_assert_double_gt(behind.levels[WAVE_BACK_LEFT], 3 * behind.levels[WAVE_LEFT]);
    ck_assert_double_gt(behind.levels[WAVE_BACK_RIGHT], 3 * behind.levels[WAVE_RIGHT]);
    tear_down();
}
END_TEST

START_TEST(on_two_speakers_what_is_behind_or_beyond_a_wall_is_duller)
{
    set_up(2);
    wave_listen(&wave);
    Sound walled = sound_at(0, -2);
    walled.is_muffled = true;
    const Heard ahead = hear(sound_at(0, -2), NORTH);
    const Heard behind = hear(sound_at(0, 2), NORTH);
    const Heard muffled = hear(walled, NORTH);
    ck_assert_double_lt(behind.treble / behind.level, 0.85 * ahead.treble / ahead.level);
    ck_assert_double_gt(behind.level, 0.4 * ahead.level);
    ck_assert_double_lt(muffled.treble / muffled.level, 0.95 * ahead.treble / ahead.level);
    ck_assert_double_lt(muffled.level, 0.6 * ahead.level);
    tear_down();
}
END_TEST

START_TEST(the_level_halves_as_the_distance_doubles)
{
    set_up(2);
    wave_listen(&wave);
    const double near = hear(sound_at(0, -1), NORTH).level;
    ck_assert_double_eq_tol(hear(sound_at(0, -6), NORTH).level / near, 0.5, 0.03);
    ck_assert_double_eq_tol(hear(sound_at(0, -12), NORTH).level / near, 0.25, 0.03);
    tear_down();
}
END_TEST

/* Both requests wait while the device opens, so the turn comes early in the sound. */
START_TEST(a_sound_stays_in_its_place_as_the_listener_turns)
{
    set_up(2);
    Sound toll = sound_at(2, 0);
    toll.id = SOUND_BELL;
    toll.pitch = 50;
    play(toll, NORTH, ON_TIME);
    speaker_update(&speaker, &(SoundList){0}, listener_facing(90), ON_TIME);
    wave_listen(&wave);
    const Heard heard = wave_hear(&wave);
    ck_assert_double_gt(heard.levels[WAVE_LEFT], heard.levels[WAVE_RIGHT]);
    tear_down();
}
END_TEST

START_TEST(the_mixer_stops_in_silence_and_starts_again)
{
    set_up(2);
    wave_listen(&wave);
    const double level = hear(sound_at(0, -1), NORTH).level;
    for (const Time deadline = clock_now() + 60 * SECOND; wave_read(&wave, SECOND);)
        ck_assert_msg(clock_now() < deadline, "the mixer never paused");
    ck_assert(!wave.is_closed);
    ck_assert_double_eq_tol(hear(sound_at(0, -1), NORTH).level / level, 1, 0.03);
    tear_down();
}
END_TEST

START_TEST(a_sound_that_is_long_overdue_is_dropped)
{
    set_up(2);
    wave_listen(&wave);
    play(sound_at(-2, 0), NORTH, clock_now() - SECOND);
    const Heard heard = hear(sound_at(2, 0), NORTH);
    ck_assert_double_gt(heard.levels[WAVE_RIGHT], 4 * heard.levels[WAVE_LEFT]);
    tear_down();
}
END_TEST

/* The requests are many more than a pipe holds, so a write that waited would hang here. */
START_TEST(a_device_that_never_opens_holds_up_neither_play_nor_exit)
{
    set_up(2);
    for (int i = 0; i < 50000; i++)
        play(sound_at(0, -1), NORTH, ON_TIME);
    const pid_t process = speaker.process;
    int status = 0;
    tear_down();
    ck_assert_int_eq(waitpid(process, &status, 0), process);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}
END_TEST

START_TEST(nothing_starts_before_the_first_sound_or_over_ssh)
{
    set_up(2);
    speaker_update(&speaker, &(SoundList){0}, listener_facing(0), ON_TIME);
    ck_assert_int_eq(speaker.process, 0);
    speaker_init(&speaker, (Whereabouts){.is_over_ssh = true});
    play(sound_at(0, -1), NORTH, ON_TIME);
    ck_assert(speaker.process == 0 && speaker.status == SPEAKER_REMOTE);
    tear_down();
}
END_TEST

START_TEST(after_a_crash_it_stays_silent_until_it_is_stopped_and_used_again)
{
    set_up(2);
    wave_listen(&wave);
    hear(sound_at(0, -1), NORTH);
    ck_assert_int_eq(kill(speaker.process, SIGKILL), 0);
    wait_for_status(SPEAKER_FAILED);
    while (speaker.process)
        speaker_take_reports(&speaker);
    play(sound_at(0, -1), NORTH, ON_TIME);
    ck_assert_int_eq(speaker.process, 0);

    speaker_stop(&speaker);
    wave_free(&wave);
    wave = (Wave){.channels = 2};
    wave_listen(&wave);
    ck_assert_double_gt(hear(sound_at(0, -1), NORTH).level, 1);
    tear_down();
}
END_TEST

/* A lock on a save would otherwise outlive the game's own hold on it. */
START_TEST(the_process_keeps_none_of_the_games_files_open)
{
    int ends[2];
    char byte = 0;
    set_up(2);
    wave_listen(&wave);
    ck_assert(pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0);
    hear(sound_at(0, -1), NORTH);
    close(ends[1]);
    ck_assert_int_eq(read(ends[0], &byte, 1), 0);
    tear_down();
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_sound_comes_from_its_side_whichever_way_the_listener_faces);
    tcase_add_test(tests, what_is_behind_comes_from_the_rear_speakers);
    tcase_add_test(tests, on_two_speakers_what_is_behind_or_beyond_a_wall_is_duller);
    tcase_add_test(tests, the_level_halves_as_the_distance_doubles);
    tcase_add_test(tests, a_sound_stays_in_its_place_as_the_listener_turns);
    tcase_add_test(tests, the_mixer_stops_in_silence_and_starts_again);
    tcase_add_test(tests, a_sound_that_is_long_overdue_is_dropped);
    tcase_add_test(tests, a_device_that_never_opens_holds_up_neither_play_nor_exit);
    tcase_add_test(tests, nothing_starts_before_the_first_sound_or_over_ssh);
    tcase_add_test(tests, after_a_crash_it_stays_silent_until_it_is_stopped_and_used_again);
    tcase_add_test(tests, the_process_keeps_none_of_the_games_files_open);
}
