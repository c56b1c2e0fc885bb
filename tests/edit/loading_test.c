/* Whatever the editor writes, the loader reads as the editor shows it. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/edit/catalog.h"
#include "cub3d/edit/choices.h"
#include "cub3d/edit/excerpt.h"
#include "cub3d/edit/heights.h"
#include "cub3d/scene/load.h"
#include "edit/editing.h"
#include "support/scratch.h"
#include "support/suite.h"

START_TEST(every_element_that_names_a_symbol_is_a_property)
{
    char *manual = scratch_read(source_path("man/cub.5.in").text);
    int count = 0;
    for (Span rest = span_of(manual), line; span_next_line(&rest, &line);) {
        Span words[5];
        for (int i = 0; i < COUNT_OF(words); i++)
            words[i] = span_next_word(&line);
        if (!span_equals(words[1], "Ic") || !span_equals(words[3], "Ar") ||
            !span_equals(words[4], "c"))
            continue;
        const ShortString name = shortf("%.*s", (int)words[2].length, words[2].start);
        ck_assert_msg(property_named(name.text) != PROPERTY_COUNT, "no property %s", name.text);
        count++;
    }
    ck_assert_int_eq(count, PROPERTY_COUNT);
    free(manual);
}
END_TEST

static Scene *load(Span text, Diagnostics *faults)
{
    static TextureCache cache;
    return scene_load_text(text,
                           &(LoadOptions){.strictness = STRICTNESS_LENIENT,
                                          .data_dir = source_path(".").text,
                                          .texture_cache = &cache},
                           faults);
}

/* The loader must find the document's tiles, and no fault but those of the layout. */
static void expect_loader_agrees(void)
{
    static const char *const forbidden[] = {"unknown",    "skipped", "open to",
                                            "not closed", "already", "texture"};
    Diagnostics faults = {0};
    Scene *scene = load(span_of(text_now()), &faults);
    ck_assert_msg(scene && !scene->is_repaired, "%.1800s", text_now());
    ck_assert(scene->width == document.width && scene->height == document.height);
    for (int i = 0; i < faults.count; i++)
        for (int k = 0; k < COUNT_OF(forbidden); k++)
            ck_assert_msg(!strstr(buffer_text(&faults.items[i].message), forbidden[k]), "%s",
                          buffer_text(&faults.items[i].message));
    const Point origin = document.form.origin;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const int symbol =
                document_at(&document, (Point){origin.x + tile.x, origin.y + tile.y});
            if (scene->tiles[scene_index(scene, tile)] != symbol &&
                !byte_is_in((char)symbol, COMPASS_LETTERS))
                ck_abort_msg("%d,%d of:\n%.1800s", tile.x, tile.y, text_now());
        }
    }
    scene_destroy(scene);
    diagnostics_free(&faults);
}

static void act_at_random(Random *random, const Catalog *catalog)
{
    const Point from = {random_between(random, -6, 10), random_between(random, -6, 10)};
    const Point to = {from.x + random_between(random, -3, 3),
                      from.y + random_between(random, -3, 3)};
    const TileShape area = {SHAPE_RECTANGLE, from, to};
    const int action = random_below(random, 10);
    tools.brush = catalog->entries[random_below(random, catalog->count)].brush;
    if (brush_words(&tools.brush) != PROPERTY_COUNT)
        tile_def_set(&tools.brush.def, brush_words(&tools.brush), span_of("Mind the step."));
    /* Void makes leaks, and a single tile may take the start's place. */
    if (tools.brush.def.fixed == SYMBOL_VOID || point_equals(from, to) ||
        byte_is_in((char)document_at(&document, from), COMPASS_LETTERS))
        return;
    /* A map may hold only a few relics. */
    if (tile_def_has(&tools.brush.def, PROPERTY_RELIC))
        use(TOOL_BRUSH, from, from);
    else if (action < TOOL_SELECT)
        use((Tool)action, from, to);
    else if (action == 6)
        heights_raise(&document, area, random_between(random, -2, 2));
    else if (action == 7)
        heights_raise_roof(&document, area, random_between(random, -2, 2));
    else if (action == 8)
        paint_lamp(&document, from, (Lamp){0xff0000, 3});
    else
        paint_erase(&document, area);
    tools_finish(&tools, NULL);
}

START_TEST(whatever_is_painted_the_map_stays_closed_and_loads_as_it_is_shown)
{
    Random random = {(uint64_t)_i};
    Catalog catalog = {0};
    begin(HEADER ROOM);
    catalog_add_built_in(&catalog, &document);
    for (int i = 0; i < 4; i++)
        catalog_add_own(&catalog, "textures/crypt/books.png");
    for (int i = 0; i < 60; i++) {
        act_at_random(&random, &catalog);
        expect_loader_agrees();
    }
    ck_assert_int_gt(document.step_count, 20);
    while (!tools_undo(&tools))
        continue;
    ck_assert_str_eq(text_now(), HEADER ROOM);
    catalog_free(&catalog);
}
END_TEST

/* Faults of the layout, such as a gate with no switch, lie on the rows. */
static void expect_sound_elements(void)
{
    Diagnostics faults = {0};
    scene_destroy(load(span_of(text_now()), &faults));
    for (int i = 0; i < faults.count; i++)
        ck_assert_msg(faults.items[i].line > document.rows[0], "%s",
                      buffer_text(&faults.items[i].message));
    diagnostics_free(&faults);
}

START_TEST(every_choice_loads_and_stepping_past_the_last_restores_the_map)
{
    static const char map[] = HEADER "CREATURE c chaser key\nPICKUP p oil\nRELIC r\nGATE G\n"
                                     "COLORLOCK L red\nCOLORKEY k red\nTREASURE t\nPRICE P 2 gold\n"
                                     "SPRITE s " WALL_IMAGE "\n\n"
                                     "1111111111111111\n1E0cprGLkts$=P>1\n1111111111111111\n";
    static const Property stepped[] = {PROPERTY_VARIANT,  PROPERTY_FACING, PROPERTY_DIFFICULTY,
                                       PROPERTY_COLORKEY, PROPERTY_PRICE,  PROPERTY_TRAP,
                                       PROPERTY_SIZE,     PROPERTY_SOLID};
    int steps = 0;
    for (Point tile = {0, 1}; tile.x < 15; tile.x++) {
        for (int i = 0; i < COUNT_OF(stepped); i++) {
            const Property property = stepped[i];
            begin(map);
            const TileDef before = legend_def(&document, document_at(&document, tile));
            if (!choices_apply_to(&document, document_at(&document, tile), property))
                continue;
            TileDef def;
            do {
                ck_assert_ptr_null(choices_step(&document, tile, property, 1));
                expect_sound_elements();
                def = legend_def(&document, document_at(&document, tile));
                steps++;
            } while (!tile_def_equals(&def, &before));
            ck_assert_str_eq(text_now(), map);
        }
    }
    ck_assert_int_gt(steps, 150);
}
END_TEST

START_TEST(an_excerpt_loads_with_its_tiles_in_place_even_with_no_start)
{
    begin(HEADER "\n111\n1$1\n111\n");
    tools.brush = catalog_quick_brush(1);
    use(TOOL_LINE, (Point){2, 1}, (Point){200, 1});
    Buffer text = {0};
    Diagnostics faults = {0};
    const Point origin = excerpt_format(&document, (Point){5, 1}, &text);
    Scene *scene = load(buffer_span(&text), &faults);
    ck_assert_int_eq(scene->width, 2 * EXCERPT_REACH + 1);
    ck_assert_int_eq(scene_type_at(scene, (Point){1 - origin.x, 1 - origin.y})->kind, TILE_KEY);
    ck_assert_int_eq(scene_type_at(scene, (Point){scene->width - 1, 1 - origin.y})->kind,
                     TILE_WALL);
    scene_destroy(scene);
    diagnostics_free(&faults);
    buffer_free(&text);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, every_element_that_names_a_symbol_is_a_property);
    tcase_add_loop_test(tests, whatever_is_painted_the_map_stays_closed_and_loads_as_it_is_shown, 0,
                        12);
    tcase_add_test(tests, every_choice_loads_and_stepping_past_the_last_restores_the_map);
    tcase_add_test(tests, an_excerpt_loads_with_its_tiles_in_place_even_with_no_start);
}
