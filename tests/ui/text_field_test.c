/* The text field, from the bytes of each kind of terminal. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/input/decoder.h"
#include "cub3d/ui/text_field.h"
#include "support/suite.h"

static const struct {
    const char *bytes, *shown;
} CASES[] = {
    {"Ada_1", "Ada_1_"},
    {"Пётр\177р!", "Пётр!_"},
    {"ac\033[Db", "ab_c"},
    {"日本語\033[H\033[3~\033[C", "本_語"},
    {"a\033[F\033[3~\033[C\177\177\033[D", "_"},
    {"0123456789", "01234567_"},
    /* A paste's line ending, tab and invisible characters are dropped. */
    {"<\033[200~Jo\t\xe2\x80\xaeÉ\r\n\033[201~>", "<JoÉ>_"},
    /* The kitty protocol: Shift, Caps Lock, a shifted symbol, a repeat, a release and Alt. */
    {"\033[?15u\033[97:65;2u\033[98;65u\033[45:95;2u\033[1105;1:2u\033[1105;1:3u\033[120;3u",
     "AB_ё_"},
    /* Windows' mode 9001. */
    {"\033[65;30;65;1;16;1_\033[65;30;65;0;16;1_\033[87;17;1094;1;0;1_", "Aц_"},
};

START_TEST(typing_editing_and_pasting_keep_the_case_and_the_script)
{
    text_use_utf8();
    TextField field = text_field_of("", 8);
    Decoder decoder = {0};
    Event event;
    for (const char *byte = CASES[_i].bytes; *byte; byte++) {
        if (!decoder_feed(&decoder, *byte, SECOND, &event))
            continue;
        const bool is_key = event.kind == EVENT_KEY;
        text_field_handle(&field, &(UiInput){.event = &event,
                                             .key = is_key ? &event.key : NULL,
                                             .is_down = is_key && event.key.phase != KEY_RELEASED});
    }
    const ShortString shown = text_field_show(&field);
    ck_assert_str_eq(shown.text, CASES[_i].shown);
}
END_TEST

START_TEST(enter_and_escape_are_left_to_the_screen)
{
    TextField field = text_field_of("ada", 8);
    const KeyEvent key = {.key = _i ? KEY_ENTER : KEY_ESCAPE};
    ck_assert(!text_field_handle(&field, &(UiInput){.key = &key, .is_down = true}));
    ck_assert_str_eq(field.value.text, "ada");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, typing_editing_and_pasting_keep_the_case_and_the_script, 0,
                        COUNT_OF(CASES));
    tcase_add_loop_test(tests, enter_and_escape_are_left_to_the_screen, 0, 2);
}
