/*
 * Other people's maps, from the folder that CUB3D_CORPUS names. Its MANIFEST.tsv has a line of
 * headings, then for each map: the path; ok, bonus, error or either; the kinds of fault or feature,
 * joined by '+'; and its author's verdict.
 */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/render/view.h"
#include "scene/loaded.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef struct {
    Path path;
    char expect[16], kinds[256], verdict[16];
} Entry;

/* What a refusal says for each kind of fault: one thing, or else the other. */
static const char *const faults[][3] = {
    {"bad-colour", "bad colour"},
    {"duplicate-element", "duplicate element"},
    {"empty-file", "the file is empty"},
    {"empty-path", "has no texture path"},
    {"extra-token", "extra text", "spaces included"},
    {"no-map", "has no map"},
    {"no-player", "no player start"},
    {"open-map", "not closed"},
    {"several-players", "more than one player start"},
    {"texture-missing", "cannot find texture", "it is a folder"},
    {"texture-unreadable", "cannot read texture", "cannot find texture"},
    {"unknown-map-char", "unknown map character"},
    /* The manifest takes a lower-case identifier for an unknown one; here it only draws a warning.
     */
    {"missing-element", "missing element", "lower-case identifier"},
    {"unknown-identifier", "unknown identifier", "lower-case identifier"},
};

static FILE *open_manifest(void)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/MANIFEST.tsv", getenv("CUB3D_CORPUS"));
    FILE *manifest = fopen(path.text, "r");
    ck_assert_msg(manifest != NULL, "cannot read %s; CUB3D_CORPUS is an absolute path", path.text);
    ck_assert_int_eq(fscanf(manifest, "%*[^\n]"), 0);
    return manifest;
}

/* Closes the manifest at its end. */
static bool next_entry(FILE *manifest, Entry *entry)
{
    char name[1024];
    const int fields = fscanf(manifest, " %1023[^\t] %15s %255s %15s%*[^\n]", name, entry->expect,
                              entry->kinds, entry->verdict);
    if (fields == EOF) {
        fclose(manifest);
        return false;
    }
    ck_assert_int_eq(fields, 4);
    snprintf(entry->path.text, sizeof entry->path.text, "%s/%s", getenv("CUB3D_CORPUS"), name);
    return true;
}

static void expect_to_play(const Entry *entry, Strictness strictness)
{
    Loaded loaded = loaded_file(entry->path.text, strictness);
    ck_assert_msg(loaded.scene != NULL, "%.1500s", buffer_text(&loaded.text));
    World world;
    Image image = {0};
    ck_assert(world_init(&world, loaded.scene) && image_resize(&image, 80, 48));
    fixture_render(&(View){.camera = {loaded.scene->start, VIEW_DEFAULT_FOV}, .world = &world},
                   &image);
    Rgba common_bits = RGBA_OPAQUE;
    for (int i = 0; i < image.width * image.height; i++)
        common_bits &= image.pixels[i];
    ck_assert_msg(common_bits == RGBA_OPAQUE, "%s is not all drawn", entry->path.text);
    image_free(&image);
    world_free(&world);
    loaded_free(&loaded);
}

static void expect_refusal(const Entry *entry)
{
    Loaded loaded = loaded_file(entry->path.text, STRICTNESS_DEFAULT);
    const char *const text = buffer_text(&loaded.text);
    ck_assert_msg(loaded.scene == NULL, "%s is accepted", entry->path.text);
    int named = 0;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        if (!strstr(entry->kinds, faults[i][0]))
            continue;
        ck_assert_msg(strstr(text, faults[i][1]) || (faults[i][2] && strstr(text, faults[i][2])),
                      "%s is not named in:\n%.1500s", faults[i][0], text);
        named++;
    }
    ck_assert_msg(named > 0, "no fault is known in %s", entry->kinds);
    loaded_free(&loaded);
}

static const char *const classes[] = {"ok", "bonus", "error", "either"};

START_TEST(each_map_gets_what_its_class_expects)
{
    int count = 0;
    FILE *manifest = open_manifest();
    for (Entry entry; next_entry(manifest, &entry);) {
        if (strcmp(entry.expect, classes[_i]) != 0)
            continue;
        count++;
        if (strcmp(entry.expect, "error") == 0)
            expect_refusal(&entry);
        else if (strcmp(entry.expect, "either") != 0)
            expect_to_play(&entry, STRICTNESS_DEFAULT);
        else if (strcmp(entry.verdict, "invalid") != 0)
            expect_to_play(&entry, STRICTNESS_LENIENT);
    }
    printf("%s: %d maps\n", classes[_i], count);
    ck_assert_int_gt(count, 0);
}

START_TEST(strict_rules_refuse_nearly_all_that_their_authors_call_invalid)
{
    int count = 0;
    int refused = 0;
    FILE *manifest = open_manifest();
    for (Entry entry; next_entry(manifest, &entry);) {
        if (strcmp(entry.verdict, "invalid") != 0)
            continue;
        Loaded loaded = loaded_file(entry.path.text, STRICTNESS_STRICT);
        count++;
        refused += loaded.scene == NULL;
        loaded_free(&loaded);
    }
    printf("strict rules refuse %d of %d\n", refused, count);
    ck_assert(count > 0 && 100 * refused >= 97 * count);
}

void suite_add_tests(TCase *tests)
{
    const char *const corpus = getenv("CUB3D_CORPUS");
    if (!corpus || !*corpus)
        return;
    tcase_add_loop_test(tests, each_map_gets_what_its_class_expects, 0, COUNT_OF(classes));
    tcase_add_test(tests, strict_rules_refuse_nearly_all_that_their_authors_call_invalid);
}
