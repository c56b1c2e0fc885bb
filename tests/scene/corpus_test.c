/*
 * Whole projects' maps, as students write them: the small corpus in tests/scene/corpus, and also
 * the one that CUB3D_CORPUS names, if it is set. A corpus's MANIFEST.tsv has a line of headings,
 * then for each map: the path; ok, bonus, error or either; the kinds of fault or feature, joined by
 * '+'; and its author's verdict.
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
} CorpusMap;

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

static Path path_in(const Path *folder, const char *name)
{
    Path path;
    ck_assert_int_lt(snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name),
                     sizeof path.text);
    return path;
}

typedef struct {
    Path folder;
    FILE *file;
} Manifest;

/* Corpus 0 is our own. */
static Manifest open_manifest(int corpus)
{
    Manifest manifest = {.folder = source_path("tests/scene/corpus")};
    if (corpus > 0)
        snprintf(manifest.folder.text, sizeof manifest.folder.text, "%s", getenv("CUB3D_CORPUS"));
    const Path path = path_in(&manifest.folder, "MANIFEST.tsv");
    manifest.file = fopen(path.text, "r");
    ck_assert_msg(manifest.file != NULL, "cannot read %s; CUB3D_CORPUS is an absolute path",
                  path.text);
    ck_assert_int_eq(fscanf(manifest.file, "%*[^\n]"), 0);
    return manifest;
}

/* Closes the manifest at its end. */
static bool next_entry(const Manifest *manifest, CorpusMap *entry)
{
    char name[1024];
    const int fields = fscanf(manifest->file, " %1023[^\t] %15s %255s %15s%*[^\n]", name,
                              entry->expect, entry->kinds, entry->verdict);
    if (fields == EOF) {
        fclose(manifest->file);
        return false;
    }
    ck_assert_int_eq(fields, 4);
    entry->path = path_in(&manifest->folder, name);
    return true;
}

static void expect_to_play(const CorpusMap *entry, Strictness strictness)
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

static void expect_refusal(const CorpusMap *entry)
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
    const char *const expected = classes[_i % COUNT_OF(classes)];
    int count = 0;
    const Manifest manifest = open_manifest(_i / COUNT_OF(classes));
    for (CorpusMap entry; next_entry(&manifest, &entry);) {
        if (strcmp(entry.expect, expected) != 0)
            continue;
        count++;
        if (strcmp(entry.expect, "error") == 0)
            expect_refusal(&entry);
        else if (strcmp(entry.expect, "either") != 0)
            expect_to_play(&entry, STRICTNESS_DEFAULT);
        else if (strcmp(entry.verdict, "invalid") != 0)
            expect_to_play(&entry, STRICTNESS_LENIENT);
    }
    printf("%s: %d maps\n", expected, count);
    ck_assert_int_gt(count, 0);
}

START_TEST(strict_rules_refuse_nearly_all_that_their_authors_call_invalid)
{
    int count = 0;
    int refused = 0;
    const Manifest manifest = open_manifest(_i);
    for (CorpusMap entry; next_entry(&manifest, &entry);) {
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

START_TEST(our_corpus_has_every_kind_of_fault)
{
    char *const manifest = scratch_read(source_path("tests/scene/corpus/MANIFEST.tsv").text);
    for (int i = 0; i < COUNT_OF(faults); i++)
        ck_assert_contains(manifest, faults[i][0]);
    free(manifest);
}

void suite_add_tests(TCase *tests)
{
    const char *const other = getenv("CUB3D_CORPUS");
    const int corpora = other && *other ? 2 : 1;
    tcase_add_loop_test(tests, each_map_gets_what_its_class_expects, 0,
                        corpora * COUNT_OF(classes));
    tcase_add_loop_test(tests, strict_rules_refuse_nearly_all_that_their_authors_call_invalid, 0,
                        corpora);
    tcase_add_test(tests, our_corpus_has_every_kind_of_fault);
}
