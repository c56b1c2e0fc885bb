/* Bytes to events. */
#include "config.h"

#include "cub3d/base/buffer.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/input/decoder.h"
#include "support/suite.h"

#define KITTY "\033[?15u"

typedef struct {
    const char *bytes, *events;
} Sample;

static const Sample SAMPLES[] = {
    {"w", "w "},
    {"W", "shift-w "},
    {"Ц", "shift-446@w "},
    {"\003", "ctrl-c "},
    {"\r\t\177", "d 9 7f "},
    {"\033[A\033OD", "110000 110003 "},
    {"\033[1;2D", "shift-110003 "},
    {"\033[5~", "110006 "},
    {"\033[<35;12;6M", "mouse(11,5) "},
    {"\033[<32;-4;6M\033[<0;3;6m", "left(-5,5) left-release(2,5) "},
    {"\033[<2;1;1M\033[<34;2;1M\033[<18;2;1m", "right-press(0,0) right(1,0) right-release(1,0) "},
    {"\033[<64;1;1M\033[<65;1;1M\033[<130;1;1M", "up-press(0,0) down-press(0,0) mouse-press(0,0) "},
    {"\033[M\"!!\033[M#!!", "right-press(0,0) mouse-release(0,0) "},
    {"\033[MCwd", "mouse(86,67) "},
    {"\033[O\033[I", "blur "},
    {"\033[0n", "answer4(0,0) "},
    {"\033[1;2R", "answer5(1,2) "},
    {"\033[?64;1;2;6;9;15;16;17;18;21;22;28c", "answer6(64,1) "},
    {"\033[>41;379;0c", "answer7(41,379) "},
    {"\033P>|XTerm(379) wasd\033\\", "named(XTerm(379) wasd) "},
    {"\033[?2026;2$y", "answer10(2026,2) "},
    {"\033[200~wasd\003\033[A\033[0nq\033[201~",
     "pasted(w) pasted(a) pasted(s) pasted(d) answer4(0,0) pasted(q) "},
    {"\033\033[12;1R", "1b answer5(12,1) "},
    {"\033\033\033[<35;12;6M", "1b 1b mouse(11,5) "},
    /* Unknown, and dropped whole: */
    {"\033w", ""},
    {"\033\033[D\033\033OA\033\033[5~\033\033[20~", ""},
    {"\033[15~\033OP\033[[A", ""},
    {"\033[?1;2;3;4W\033[12 q\033[8;24;80t", ""},
    {"\033]11;rgb:dada/dada/dada\007\033_Gwasd\033\\", ""},
    {"\033[99999999999999999999u", ""},
    {"\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1A", ""},
    {"\xff\xd1", ""},
    /* Cut short by what follows: */
    {"\033[1;\033[B", "110001 "},
    {"\033]\003", "ctrl-c "},
};

static const Sample KITTY_SAMPLES[] = {
    {"\033[119u\033[119;1:2u\033[119;1:3u", "+w =w -w "},
    {"\033[119:87;2u", "+shift-w "},
    {"\033[119;65u\033[1;129A", "+w +110000 "},
    {"\033[D\033[1;1:3D", "+110003 -110003 "},
    {"\033[27u", "+1b "},
    {"\033[99;5u", "+ctrl-c "},
    {"\033[122::119u\033[1094::119u", "+z@w +446@w "},
    {"\033[1089;5u\033[968;5u\033[1489;5u", "+ctrl-441@c +ctrl-3c8@c +ctrl-5d1@c "},
    {"\033[113u\033[97:81;2:3u", "+q -shift-q "},
    {"\033[57402;129u\033[57424u", "+3 +110005 "},
    {"\033[57419u", "+110000 "},
    {"w", "w "},
    {"\033\033[0n", "answer4(0,0) "},
};

static const Sample WIN32_SAMPLES[] = {
    {"\033[87;17;119;1;32;1_\033[87;17;119;1;32;1_\033[87;17;87;0;48;1_", "+w =w -shift-w "},
    {"\033[90;17;122;1;0;1_\033[87;17;1094;0;0;1_", "+z@w -446@w "},
    {"\033[37;75;0;1;256;1_\033[27;1;27;1;0;1_\033[16;54;0;1;16;1_", "+110003 +1b +shift-e067 "},
    {"\033[17;29;0;1;8;1_\033[67;46;3;1;8;1_\033[220;43;28;1;8;1_", "+ctrl-c +ctrl-\\ "},
    {"\033[191;53;63;1;16;1_\033[99;81;51;1;32;1_\033[81;16;64;1;9;1_", "+shift-/ +3 +@@q "},
    {"\033[0;0;27;1;0;1_\033[0;0;27;0;0;1_\033[0;0;91;1;0;1_\033[65;30;97;1;0;1_\033[0;0;48;1;0;1_"
     "\033[0;0;110;1;0;1_",
     "+a answer4(0,0) "},
};

static void describe_key(Buffer *out, Key key)
{
    buffer_printf(out, key > ' ' && key < 0x7f ? "%c" : "%x", key);
}

static void describe(Buffer *out, const Event *event)
{
    static const char *const phases[] = {"", "+", "=", "-"};
    const KeyEvent *key = &event->key;
    if (event->kind == EVENT_KEY) {
        buffer_printf(out, "%s%s%s", phases[key->phase], key->control ? "ctrl-" : "",
                      key->shift ? "shift-" : "");
        describe_key(out, key->key);
        if (key->position != key->key)
            buffer_printf(out, "@%c", key->position);
    } else if (event->kind == EVENT_MOUSE) {
        static const char *const buttons[] = {"mouse", "left", "middle", "right", "up", "down"};
        static const char *const endings[] = {"", "-press", "-release"};
        buffer_printf(out, "%s%s(%d,%d)", buttons[event->mouse.button], endings[event->mouse.phase],
                      event->mouse.x, event->mouse.y);
    } else if (event->kind == EVENT_VERSION) {
        buffer_printf(out, "named(%s)", event->name);
    } else if (event->kind == EVENT_PASTE) {
        buffer_printf(out, "pasted(%c)", key->text);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        buffer_append_text(out, "blur");
    } else {
        buffer_printf(out, "answer%d(%d,%d)", event->kind, event->numbers[0], event->numbers[1]);
    }
    buffer_append_text(out, " ");
}

/* Valid until the next call. Each byte comes `pause` after the one before. */
static const char *decode(Decoder *decoder, const char *bytes, Time *now, Time pause)
{
    static Buffer events;
    buffer_clear(&events);
    for (; *bytes; bytes++) {
        *now += pause;
        Event event;
        while (*now >= decoder_deadline(decoder, false)) {
            event = decoder_expire(decoder);
            describe(&events, &event);
        }
        if (decoder_feed(decoder, *bytes, *now, &event))
            describe(&events, &event);
    }
    return buffer_text(&events);
}

START_TEST(reads_each_sequence)
{
    Decoder decoder = {0};
    Time now = SECOND;
    ck_assert_str_eq(decode(&decoder, SAMPLES[_i].bytes, &now, 0), SAMPLES[_i].events);
    ck_assert_str_eq(decode(&decoder, "s", &now, 0), "s ");
}
END_TEST

START_TEST(reads_the_kitty_protocol_once_it_is_confirmed)
{
    Decoder decoder = {0};
    Time now = SECOND;
    decode(&decoder, KITTY, &now, 0);
    ck_assert_str_eq(decode(&decoder, KITTY_SAMPLES[_i].bytes, &now, SECOND),
                     KITTY_SAMPLES[_i].events);
}
END_TEST

START_TEST(promises_no_release_unless_all_keys_report_them)
{
    Decoder decoder = {0};
    Time now = SECOND;
    ck_assert_str_eq(decode(&decoder, "\033[?3u\033[D", &now, 0), "answer9(3,0) 110003 ");
}
END_TEST

START_TEST(any_mix_split_anywhere_gives_the_same_events)
{
    Random random = {(uint64_t)_i};
    Decoder decoder = {0};
    Time now = SECOND;
    for (int i = 0; i < 200; i++) {
        const Sample sample = SAMPLES[random_below(&random, COUNT_OF(SAMPLES))];
        const Time pause = random_below(&random, 90) * MILLISECOND;
        ck_assert_str_eq(decode(&decoder, sample.bytes, &now, pause), sample.events);
        decode(&decoder, " ", &now, 0);
    }
}
END_TEST

START_TEST(recovers_from_any_noise)
{
    Random random = {(uint64_t)_i};
    Decoder decoder = {0};
    Time now = SECOND;
    for (int round = 0; round < 100; round++) {
        static const char alphabet[] = "\033\033\033[[[OP]M<?;:0123~u\\\xd1w";
        char noise[24] = "";
        for (size_t i = 0; i + 1 < sizeof noise; i++)
            noise[i] = alphabet[random_below(&random, sizeof alphabet - 1)];
        decode(&decoder, noise, &now, 0);
        now += 3 * SECOND;
        ck_assert_contains(decode(&decoder, "\003\003\003\003", &now, 0), "ctrl-c");
    }
}
END_TEST

START_TEST(a_lone_escape_is_the_key_after_a_wait_or_before_another)
{
    Decoder decoder = {0};
    Time now = SECOND;
    ck_assert_str_eq(decode(&decoder, "\033", &now, 0), "");
    ck_assert_int_eq(decoder_deadline(&decoder, false), now + 100 * MILLISECOND);
    ck_assert_int_gt(decoder_deadline(&decoder, true), now + SECOND);
    ck_assert_str_eq(decode(&decoder, "\033[0n", &now, 0), "1b answer4(0,0) ");
    ck_assert_int_eq(decoder_deadline(&decoder, false), NEVER);
}
END_TEST

START_TEST(keys_come_back_after_a_string_or_a_paste_that_never_ends)
{
    Decoder decoder = {0};
    Time now = SECOND;
    static const char *const starts[] = {"\033[200~w", "\033]w", "\033P?"};
    ck_assert_str_eq(decode(&decoder, starts[_i], &now, 0), _i == 0 ? "pasted(w) " : "");
    ck_assert_str_eq(decode(&decoder, "w", &now, 3 * SECOND), "w ");
}
END_TEST

START_TEST(escape_and_interrupt_always_get_through)
{
    Decoder decoder = {0};
    Time now = SECOND;
    ck_assert_str_eq(decode(&decoder, "\033] \033", &now, 0), "");
    ck_assert_str_eq(decode(&decoder, "w", &now, SECOND), "1b w ");
    ck_assert_str_eq(decode(&decoder, "\033\033", &now, 0), "");
    ck_assert_str_eq(decode(&decoder, "w", &now, SECOND), "1b 1b w ");
    decode(&decoder, "\033[200~", &now, 0);
    ck_assert_str_eq(decode(&decoder, "\003\003", &now, SECOND), "ctrl-c ctrl-c ");
}
END_TEST

START_TEST(a_paste_that_mode_9001_wraps_is_no_keys)
{
    Buffer wrapped = {0};
    for (const char *byte = "\033[200~wasd\033[201~\033[<35;12;6M"; *byte; byte++)
        buffer_printf(&wrapped, "\033[0;0;%d;1;0;1_", *byte);
    Decoder decoder = {0};
    Time now = SECOND;
    ck_assert_str_eq(decode(&decoder, wrapped.data, &now, 0),
                     "pasted(w) pasted(a) pasted(s) pasted(d) mouse(11,5) ");
    buffer_free(&wrapped);
}
END_TEST

START_TEST(answers_do_not_prolong_a_paste_whose_end_was_lost)
{
    Decoder decoder = {0};
    Time now = SECOND;
    decode(&decoder, "\033[200~text", &now, 0);
    for (int i = 0; i < 10; i++)
        decode(&decoder, "\033[0n", &now, 8 * MILLISECOND);
    ck_assert_str_eq(decode(&decoder, _i ? "\033[99;5u" : "\003", &now, 0), "ctrl-c ");
}
END_TEST

START_TEST(reads_the_keys_of_mode_9001_however_slowly_they_come)
{
    Decoder decoder = {0};
    Time now = SECOND;
    decode(&decoder, "\033[13;28;13;0;0;1_", &now, 0);
    ck_assert_str_eq(decode(&decoder, WIN32_SAMPLES[_i].bytes, &now, SECOND),
                     WIN32_SAMPLES[_i].events);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_each_sequence, 0, COUNT_OF(SAMPLES));
    tcase_add_loop_test(tests, reads_the_kitty_protocol_once_it_is_confirmed, 0,
                        COUNT_OF(KITTY_SAMPLES));
    tcase_add_test(tests, promises_no_release_unless_all_keys_report_them);
    tcase_add_loop_test(tests, any_mix_split_anywhere_gives_the_same_events, 0, 20);
    tcase_add_loop_test(tests, recovers_from_any_noise, 0, 20);
    tcase_add_test(tests, a_lone_escape_is_the_key_after_a_wait_or_before_another);
    tcase_add_loop_test(tests, keys_come_back_after_a_string_or_a_paste_that_never_ends, 0, 3);
    tcase_add_test(tests, escape_and_interrupt_always_get_through);
    tcase_add_test(tests, a_paste_that_mode_9001_wraps_is_no_keys);
    tcase_add_loop_test(tests, answers_do_not_prolong_a_paste_whose_end_was_lost, 0, 2);
    tcase_add_loop_test(tests, reads_the_keys_of_mode_9001_however_slowly_they_come, 0,
                        COUNT_OF(WIN32_SAMPLES));
}
