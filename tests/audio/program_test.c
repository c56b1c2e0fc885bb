/* The real program's sound: where it plays, where it must not, and how it ends. */
#include "config.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "support/wave.h"

#define DOOR_AHEAD "11111\n10001\n11D11\n10N01\n11111\n"
#define OVER_SSH "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22"

static Wave wave;

static void set_up(void)
{
    fixture_write_map("room.cub", DOOR_AHEAD);
    wave_create(&wave, 2);
    wave_listen(&wave);
}

/* Again and again, since a sound is dropped if the device is slow to open. */
static void use_the_door(Pty *pty)
{
    static Time next;
    if (clock_now() < next)
        return;
    pty_type(pty, " ");
    next = clock_now() + SECOND;
}

static bool door_is_heard(Pty *pty, const void *unused)
{
    (void)unused;
    use_the_door(pty);
    wave_read(&wave, 0);
    return wave_has_sound(&wave);
}

/* The argument says whether to go on making sounds meanwhile. */
static bool device_is_closed(Pty *pty, const void *uses_door)
{
    if (uses_door)
        use_the_door(pty);
    wave_read(&wave, 0);
    return wave.is_closed;
}

static void listen_afresh(void)
{
    wave_free(&wave);
    wave = (Wave){.channels = 2};
    wave_listen(&wave);
}

static Pty *play_until_heard(void)
{
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){.environment = ARGS(WAVE_ENVIRONMENT)});
    ck_assert(pty_wait(pty, door_is_heard, NULL));
    return pty;
}

static void expect_device_closed(void)
{
    for (const Time deadline = clock_now() + 60 * SECOND; !wave.is_closed;) {
        ck_assert_msg(clock_now() < deadline, "the sound process outlived the game");
        wave_read(&wave, SECOND);
    }
    wave_free(&wave);
}

START_TEST(it_plays_at_the_desk_and_lets_go_however_the_game_ends)
{
    static const int signals[] = {0, SIGTERM, SIGHUP, SIGSEGV, SIGKILL};
    set_up();
    Pty *pty = play_until_heard();
    if (signals[_i])
        ck_assert_int_eq(kill(pty->child, signals[_i]), 0);
    else
        pty_type(pty, "\033");
    if (signals[_i] != SIGKILL)
        expect_clean_end(pty, -signals[_i]);
    expect_device_closed();
    if (signals[_i] == SIGKILL)
        pty_destroy(pty);
}
END_TEST

START_TEST(the_key_lets_go_of_the_device_and_takes_it_again)
{
    set_up();
    Pty *pty = play_until_heard();
    pty_type(pty, "n");
    expect_text(pty, "Sound off");
    ck_assert(pty_wait(pty, device_is_closed, NULL));
    listen_afresh();
    pty_type(pty, "\033[110u\033[110;1:3u");
    expect_text(pty, "Sound on");
    ck_assert(pty_wait(pty, door_is_heard, NULL));
    pty_destroy(pty);
    wave_free(&wave);
}
END_TEST

START_TEST(it_plays_again_after_a_suspension)
{
    set_up();
    Pty *pty = pty_spawn(ARGS("sh", "-mc", "\"$0\" room.cub; echo stopped; read line; fg",
                              build_path("cub3d-tui").text),
                         (PtyOptions){.environment = ARGS(WAVE_ENVIRONMENT)});
    expect_text(pty, "Esc quit");
    ck_assert(pty_wait(pty, door_is_heard, NULL));
    pty_type(pty, "\032");
    expect_text(pty, "stopped");
    wave_hear(&wave);
    pty_type(pty, "\n");
    expect_text(pty, "Esc quit");
    ck_assert(pty_wait(pty, door_is_heard, NULL));
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
    expect_device_closed();
}
END_TEST

START_TEST(no_device_is_opened_over_ssh_in_a_kiosk_or_when_told_not_to)
{
    static const struct {
        const char *option, *variable, *config, *answer;
    } cases[] = {
        {NULL, OVER_SSH, "", "No sound: over ssh"},
        {"--kiosk", NULL, "", "There is no sound here"},
        {"--no-sound", NULL, "", NULL},
        {NULL, NULL, "no-sound\n", NULL},
    };
    set_up();
    scratch_write(".config/cub3d-tui/config", cases[_i].config);
    Pty *pty =
        program_play(ARGS("--level=1", cases[_i].option),
                     (PtyOptions){.environment = ARGS(WAVE_ENVIRONMENT, cases[_i].variable)});
    pty_type(pty, "r"); /* a second of footsteps */
    expect_text(pty, "0:01");
    if (cases[_i].answer) {
        pty_type(pty, "n");
        expect_text(pty, cases[_i].answer);
    }
    pty_type(pty, "\003");
    expect_clean_end(pty, -SIGINT);
    wave_read(&wave, 0);
    ck_assert(!wave.was_opened);
    wave_free(&wave);
}
END_TEST

/* The loader stops at the first file of the library's name. At level 3 OpenAL prints a good deal.
 */
START_TEST(with_no_library_or_device_it_prints_nothing_and_the_key_says_why)
{
    fixture_write_map("room.cub", DOOR_AHEAD);
    scratch_write("lib/libopenal.so.1", "");
    Pty *pty = program_play(
        ARGS("room.cub", "--no-sound"),
        (PtyOptions){.environment = ARGS(_i ? "LD_LIBRARY_PATH=lib" : "ALSOFT_LOGLEVEL=3")});
    pty_type(pty, "n");
    expect_text(pty, _i ? "Sound on, but OpenAL Soft is not installed"
                        : "Sound on, but no sound device was found");
    ck_assert_ptr_null(strstr(buffer_text(&pty->transcript), "(II)"));
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
}
END_TEST

START_TEST(play_goes_on_while_the_device_does_not_open)
{
    fixture_write_map("room.cub", DOOR_AHEAD);
    wave_create(&wave, 2);
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){.environment = ARGS(WAVE_ENVIRONMENT)});
    pty_type(pty, " ");
    expect_text(pty, "Space: close");
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
}
END_TEST

static Pty *attach(const char *variable)
{
    Pty *pty = pty_spawn(ARGS("tmux", "-u", "-S", "socket", "attach"),
                         (PtyOptions){.environment = ARGS(variable)});
    expect_text(pty, "Esc quit");
    return pty;
}

/* The first client stays attached, so that the server ends with the test. */
START_TEST(in_tmux_it_follows_the_last_client_to_attach)
{
    set_up();
    scratch_write("tmux.conf", "set -s exit-unattached on\n");
    Pty *first = pty_spawn(ARGS("tmux", "-u", "-f", "tmux.conf", "-S", "socket", "new",
                                build_path("cub3d-tui").text, "room.cub"),
                           (PtyOptions){.environment = ARGS(WAVE_ENVIRONMENT, OVER_SSH)});
    expect_text(first, "Esc quit");
    pty_type(first, " ");
    expect_text(first, "Space: close");
    wave_read(&wave, SECOND);
    ck_assert(!wave.was_opened);
    Pty *desk = attach(NULL);
    ck_assert(pty_wait(desk, door_is_heard, NULL));
    Pty *far = attach(OVER_SSH);
    ck_assert(pty_wait(far, device_is_closed, "with the door in use"));
    pty_destroy(far);
    pty_destroy(desk);
    pty_destroy(first);
    wave_free(&wave);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    if (system("tmux -V >/dev/null 2>&1") != 0)
        suite_skip("tmux");
    tcase_add_loop_test(tests, it_plays_at_the_desk_and_lets_go_however_the_game_ends, 0, 5);
    tcase_add_test(tests, the_key_lets_go_of_the_device_and_takes_it_again);
    tcase_add_test(tests, it_plays_again_after_a_suspension);
    tcase_add_loop_test(tests, no_device_is_opened_over_ssh_in_a_kiosk_or_when_told_not_to, 0, 4);
    tcase_add_loop_test(tests, with_no_library_or_device_it_prints_nothing_and_the_key_says_why, 0,
                        2);
    tcase_add_test(tests, play_goes_on_while_the_device_does_not_open);
    tcase_add_test(tests, in_tmux_it_follows_the_last_client_to_attach);
}
