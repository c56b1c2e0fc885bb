/* Strict rules pass only what another cub3D would load, and note what few of them do. */
#include "config.h"

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "scene/loaded.h"
#include "support/scratch.h"
#include "support/suite.h"

#define NORTH(path) "NO " path "\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n" ROOM

static void write_textures(void)
{
    Buffer png = {0};
    ck_assert_int_eq(file_read(source_path("textures/key.png").text, 1 << 20, &png), FILE_OK);
    scratch_write_bytes("real.png", png.data, png.length);
    scratch_write_bytes("png.xpm", png.data, png.length);
    buffer_free(&png);
    scratch_write("mlx.xpm", "!XPM42\n1 1 1 1 c\n. #FF0000FF\n.\n");
    loaded_write_textures();
    loaded_write_texture("xpm.png", 1);
    loaded_write_texture("big.XPM", 1);
    loaded_write_texture("my wall.xpm", 1);
    loaded_write_texture("maps/near.xpm", 1);
}

static const char *const REFUSED[][2] = {
    {NORTH("textures/castle/wall.png"), "it is this game's own art"},
    {NORTH("./textures/compass/north.xpm"), "1:4: error: cannot find texture"},
    {NORTH("png.xpm"), "1:4: error: the texture is a PNG image, but its name ends in .xpm"},
    {NORTH("xpm.png"), "1:4: error: the texture is an XPM image, but its name ends in .png"},
    {NORTH("mlx.xpm"), "1:4: error: the texture is an XPM42 image"},
};

START_TEST(a_texture_that_only_this_game_can_load_is_an_error)
{
    write_textures();
    Loaded usual = loaded_text(REFUSED[_i][0], STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&usual.text), "");
    Loaded strict = loaded_text(REFUSED[_i][0], STRICTNESS_STRICT);
    ck_assert_int_eq(strict.errors, 1);
    ck_assert_contains(buffer_text(&strict.text), REFUSED[_i][1]);
    loaded_free(&usual);
    loaded_free(&strict);
}

/* A file, its text, and its one note. */
static const char *const NOTED[][3] = {
    {"a.CUB", HEADER ROOM, "a.CUB:1:1: note: the file's name ends in capitals"},
    {"a.cub", "\xef\xbb\xbf" HEADER ROOM,
     "a.cub:1:1: note: the file starts with a byte order mark"},
    {"a.cub", HEADER "1111\r\n1N01\r\n1111\r\n", "a.cub:7:5: note: lines end in CRLF"},
    {"a.cub", HEADER "1111\n1N01\n1111\r", "a.cub:9:5: note: lines end in CRLF or CR"},
    {"a.cub", NORTH("big.XPM"), "a.cub:1:4: note: this texture's name ends in capitals"},
    {"a.cub", NORTH("my wall.xpm"), "a.cub:1:4: note: this texture's path has a space"},
    {"maps/a.cub", NORTH("near.xpm"), "1:4: note: this texture is not found from the working"},
    {"maps/a.cub", NORTH("../n.xpm"), "/maps/\n"},
};

START_TEST(what_few_cub3ds_accept_passes_with_a_note)
{
    write_textures();
    scratch_write(NOTED[_i][0], NOTED[_i][1]);
    Loaded usual = loaded_file(NOTED[_i][0], STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&usual.text), "");
    Loaded strict = loaded_file(NOTED[_i][0], STRICTNESS_STRICT);
    const char *const text = buffer_text(&strict.text);
    ck_assert_msg(strict.scene && strict.warnings == 0, "%s", text);
    ck_assert_contains(text, NOTED[_i][2]);
    ck_assert_ptr_null(strstr(strstr(text, ": note: ") + 1, ": note: "));
    loaded_free(&usual);
    loaded_free(&strict);
}

START_TEST(a_usual_project_passes_in_silence_and_a_failure_gets_no_notes)
{
    write_textures();
    scratch_write("maps/good/a.cub", NORTH("./real.png"));
    Loaded good = loaded_file("maps/good/a.cub", STRICTNESS_STRICT);
    ck_assert_str_eq(buffer_text(&good.text), "");
    Loaded bad = loaded_text(HEADER "111\r\n1N0\r\n111", STRICTNESS_STRICT);
    ck_assert(bad.errors == 1 && !strstr(buffer_text(&bad.text), "note:"));
    loaded_free(&good);
    loaded_free(&bad);
}

START_TEST(the_texture_that_another_cub3d_would_open_is_the_one_checked)
{
    write_textures();
    scratch_write("near.xpm", "damaged");
    scratch_write("maps/a.cub", NORTH("near.xpm"));
    Loaded strict = loaded_file("maps/a.cub", STRICTNESS_STRICT);
    ck_assert_contains(buffer_text(&strict.text), "1:4: error: cannot read texture");
    loaded_free(&strict);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_texture_that_only_this_game_can_load_is_an_error, 0,
                        COUNT_OF(REFUSED));
    tcase_add_loop_test(tests, what_few_cub3ds_accept_passes_with_a_note, 0, COUNT_OF(NOTED));
    tcase_add_test(tests, a_usual_project_passes_in_silence_and_a_failure_gets_no_notes);
    tcase_add_test(tests, the_texture_that_another_cub3d_would_open_is_the_one_checked);
}
