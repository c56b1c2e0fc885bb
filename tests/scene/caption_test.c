/* The lines in which a map tells of itself. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "scene/loaded.h"
#include "support/suite.h"

static Loaded load(const char *lines)
{
    text_use_utf8();
    Buffer text = {0};
    buffer_printf(&text, "%s\n" HEADER ROOM, lines);
    loaded_write_textures();
    const Loaded loaded = loaded_text(buffer_text(&text), STRICTNESS_DEFAULT);
    buffer_free(&text);
    ck_assert_ptr_nonnull(loaded.scene);
    return loaded;
}

START_TEST(each_line_reaches_the_scene)
{
    Loaded loaded = load("TITLE  Caf\xc3\xa9\t#1 \r\nGOAL Go N, then 0.5 E.\nTIP 101\n"
                         "STORY It rains.\nPAR 1:05\nSTORY It\xc2\xa0stops.");
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    const Caption *caption = &loaded.scene->caption;
    ck_assert_str_eq(caption->title, "Caf\xc3\xa9 #1");
    ck_assert_str_eq(caption->goal, "Go N, then 0.5 E.");
    ck_assert_str_eq(caption->tip, "101");
    ck_assert_str_eq(caption->story, "It rains. It stops.");
    ck_assert_int_eq(caption->par, 65);
    loaded_free(&loaded);
}
END_TEST

static const struct {
    const char *lines, *message, *title;
    int par;
} FAULTS[] = {
    {"TITLE", "the text is missing", "", 0},
    {"TITLE One\nTITLE Two", "the one on line 1 is used", "One", 0},
    {"TITLE a\x1b[2Jb\xe9", "cannot be shown", "a?[2Jb?", 0},
    {"TITLE a\xe2\x80\x8b.", "cannot be shown", "a?.", 0},
    {"PAR 90\nPAR 10", "the one on line 1 is used", "", 90},
    {"PAR", "not a time", "", 0},
    {"PAR 0:00", "not a time", "", 0},
    {"PAR 1:5", "not a time", "", 0},
    {"PAR 1:60", "not a time", "", 0},
    {"PAR 6000", "not a time", "", 0},
    {"PAR -3", "not a time", "", 0},
    {"PAR for the course", "not a time", "", 0},
};

START_TEST(a_faulty_line_draws_one_warning)
{
    Loaded loaded = load(FAULTS[_i].lines);
    ck_assert_contains(buffer_text(&loaded.text), FAULTS[_i].message);
    ck_assert_int_eq(loaded.warnings, 1);
    ck_assert_str_eq(loaded.scene->caption.title, FAULTS[_i].title);
    ck_assert_int_eq(loaded.scene->caption.par, FAULTS[_i].par);
    loaded_free(&loaded);
}
END_TEST

START_TEST(long_text_is_cut_between_characters)
{
    Buffer line = {0};
    buffer_append_text(&line, "TITLE ");
    for (int i = 0; i < CAPTION_TITLE_SIZE; i++)
        buffer_append_text(&line, "\xc3\xa9");
    Loaded loaded = load(buffer_text(&line));
    ck_assert_contains(buffer_text(&loaded.text), "cut short at 63 bytes");
    ck_assert_uint_eq(strlen(loaded.scene->caption.title), 62);
    loaded_free(&loaded);
    buffer_free(&line);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, each_line_reaches_the_scene);
    tcase_add_loop_test(tests, a_faulty_line_draws_one_warning, 0, COUNT_OF(FAULTS));
    tcase_add_test(tests, long_text_is_cut_between_characters);
}
