/* What the editor's tools do to a map's text, and what they leave alone. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/edit/catalog.h"
#include "cub3d/edit/choices.h"
#include "cub3d/edit/elements.h"
#include "cub3d/edit/excerpt.h"
#include "cub3d/edit/heights.h"
#include "cub3d/edit/recovery.h"
#include "cub3d/edit/tools.h"
#include "cub3d/scene/load.h"
#include "support/scratch.h"
#include "support/suite.h"

#define WALL_IMAGE "textures/castle/wall.png"
#define HEADER                                                                                     \
    "NO " WALL_IMAGE "\nSO " WALL_IMAGE "\nWE " WALL_IMAGE "\nEA " WALL_IMAGE "\nF 1,2,3\nC "      \
    "4,5,6\n"
#define ROOM "\n11111\n10001\n1E001\n10001\n11111\n"

static Document document;
static Tools tools;

/* Valid until the next call. */
static const char *text_now(void)
{
    static Buffer text;
    buffer_clear(&text);
    document_format(&document, &text);
    ck_assert(!document.failed && document_equals(&document, buffer_span(&text)));
    return buffer_text(&text);
}

static void begin(const char *text)
{
    tools_free(&tools);
    document_free(&document);
    ck_assert_ptr_null(document_init(&document, span_of(text)));
    tools_init(&tools, &document);
}

static const char *use(Tool tool, Point from, Point to)
{
    tools_choose(&tools, tool);
    tools_move(&tools, from);
    const char *refusal = tools_press(&tools);
    if (tool != TOOL_FILL)
        tools_move(&tools, to);
    if (tools.state == TOOLS_SHAPING)
        refusal = tools_press(&tools);
    tools_release(&tools);
    return refusal;
}

static void dab(int quick_brush, Point tile)
{
    tools.brush = catalog_quick_brush(quick_brush - 1);
    ck_assert_ptr_null(use(TOOL_BRUSH, tile, tile));
}

static void expect_body(const char *body)
{
    ck_assert(strncmp(text_now(), HEADER, strlen(HEADER)) == 0);
    const char *actual = text_now() + strlen(HEADER);
    ck_assert_str_eq(actual, body);
}

/* Each has a wall painted at 1,1 and at -1,0, and a row added. */
static const char *const FORMS[][2] = {
    {"F 1,2,3\r\n# note\r\n\r\n111\r\n1N1\r\n111",
     "F 1,2,3\r\n# note\r\n\r\n1111\r\n 111\r\n 111\r\n 1"},
    {"\xef\xbb\xbf"
     "111\r1N1\r111\r\r",
     "\xef\xbb\xbf"
     "1111\r 111\r 111\r 1\r\r"},
    {"111  \n1N1  \n111  \nF 1,2,3 # late\n", "1111  \n 111  \n 111  \n 1\nF 1,2,3 # late\n"},
    {"1111 # the top\n1Né1\n# between\n1111\n", "11111 # the top\n 11é1\n# between\n 1111\n 1\n"},
    {"1 1 1\n1 N 1\n1 1 1\n", "1 1 1 1\n  1 1 1\n  1 1 1\n  1\n"},
    {"odd line\n11111\n1N1\t1\n11111\n", "odd line\n111111\n 111 1\n 11111\n 1\n"},
};

START_TEST(an_edit_keeps_the_form_of_the_file_and_undo_restores_every_byte)
{
    begin(FORMS[_i][0]);
    dab(1, (Point){1, 1});
    dab(1, (Point){-1, 0});
    dab(1, (Point){0, 3});
    ck_assert_str_eq(text_now(), FORMS[_i][1]);
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_null(tools_undo(&tools));
    ck_assert_str_eq(text_now(), FORMS[_i][0]);
    ck_assert_ptr_nonnull(tools_undo(&tools));
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_null(tools_redo(&tools));
    ck_assert_str_eq(text_now(), FORMS[_i][1]);
}
END_TEST

START_TEST(floor_in_the_void_gets_walls_and_a_line_of_it_can_be_walked)
{
    begin(HEADER ROOM);
    tools.brush = catalog_quick_brush(1);
    use(TOOL_LINE, (Point){4, 1}, (Point){7, -1});
    expect_body("\n     1111\n    11001\n111110011\n10000011\n1E00111\n10001\n11111\n");
}
END_TEST

START_TEST(floor_keeps_to_the_heights_where_its_stroke_began)
{
    begin(HEADER "GROUND a 2\nROOF a 3\nGROUND x 2\nROOF x 3\nHURT x\n\n11111\n1Eax1\n11111\n");
    tools.brush = catalog_quick_brush(1);
    use(TOOL_BRUSH, (Point){3, 1}, (Point){5, 1});
    expect_body(
        "GROUND a 2\nROOF a 3\nGROUND x 2\nROOF x 3\nHURT x\n\n1111111\n1Eaaaa1\n1111111\n");
}
END_TEST

START_TEST(rooms_share_a_wall_and_fill_stops_at_it)
{
    begin(HEADER ROOM);
    use(TOOL_ROOM, (Point){4, 0}, (Point){7, 3});
    ck_assert_ptr_nonnull(use(TOOL_ROOM, (Point){9, 0}, (Point){10, 3}));
    tools.brush = catalog_quick_brush(5);
    use(TOOL_FILL, (Point){5, 1}, (Point){0, 0});
    expect_body("\n11111111\n10001$$1\n1E001$$1\n10001111\n11111\n");
}
END_TEST

START_TEST(there_is_one_start_and_shapes_spare_it)
{
    begin(HEADER ROOM);
    dab(4, (Point){3, 3});
    tools.brush = catalog_quick_brush(0);
    use(TOOL_RECTANGLE, (Point){2, 2}, (Point){3, 3});
    expect_body("\n11111\n10001\n10111\n101E1\n11111\n");
}
END_TEST

START_TEST(heights_declare_symbols_and_take_them_back)
{
    begin(HEADER "GROUND z 3 # the author's\n" ROOM);
    heights_raise(&document, shape_of_tile((Point){2, 1}), 1);
    heights_raise(&document, shape_of_tile((Point){2, 1}), 1);
    heights_raise_roof(&document, shape_of_tile((Point){2, 1}), 1);
    heights_raise(&document, shape_of_tile((Point){0, 0}), 2);
    ck_assert_ptr_nonnull(heights_raise(&document, shape_of_tile((Point){1, 2}), 1));
    expect_body("GROUND z 3 # the author's\nGROUND a 0.5\nROOF a 2\nWALL A " WALL_IMAGE
                "\nHEIGHT A 1.5\n\nA1111\n10a01\n1E001\n10001\n11111\n");
    ck_assert_ptr_nonnull(heights_raise(&document, shape_of_tile((Point){2, 1}), 6));
    heights_raise_roof(&document, shape_of_tile((Point){2, 1}), -6);
    heights_raise(&document, shape_of_tile((Point){2, 1}), -2);
    heights_raise(&document, shape_of_tile((Point){0, 0}), -2);
    expect_body("GROUND z 3 # the author's\n" ROOM);
    ck_assert_int_eq(legend_prune(&document, true), 1);
}
END_TEST

START_TEST(stairs_rise_from_the_floor_before_them_and_lamps_keep_heights)
{
    begin(HEADER ROOM);
    use(TOOL_STAIRS, (Point){2, 3}, (Point){3, 1});
    paint_lamp(&document, (Point){2, 1}, (Lamp){0x010203, 5});
    expect_body("GROUND a 0.25\nGROUND b 0.5\nGROUND c 0.75\nGROUND f 0.75\nLIGHT f 1,2,3 5\n"
                "\n11111\n10fc1\n1Ebb1\n10aa1\n11111\n");
}
END_TEST

START_TEST(stairs_can_be_turned_to_rise_along_their_shorter_side)
{
    begin(HEADER ROOM);
    tools_choose(&tools, TOOL_STAIRS);
    tools_move(&tools, (Point){3, 2});
    tools_press(&tools);
    tools_move(&tools, (Point){1, 1});
    tools.are_stairs_wide = true;
    tools_press(&tools);
    expect_body("GROUND a 0.25\nGROUND b 0.5\n\n11111\n1bbb1\n1Eaa1\n10001\n11111\n");
}
END_TEST

/* Stairs are drawn east over tiles 3 to 6. GROUND gives a, b and c -0.25, -0.5 and -0.75. */
static const struct {
    const char *row;
    int notches[4];
} STAIRS[] = {
    {"1000000c1", {-1, -2, -3, -3}}, /* into a pit, and no deeper */
    {"1000000$b1", {-1, -2, -2, -2}},
    {"1aaaaaa1c1", {0, 1, 2, 3}},  /* a pit behind a wall is not where they lead */
    {"1cDcccc01", {-2, -1, 0, 1}}, /* from the floor behind a door */
    {"111bbbb01", {-1, 0, 1, 2}},  /* from a wall in a pit */
};

START_TEST(stairs_start_from_the_floor_behind_them_and_lead_down_to_lower_floor)
{
    begin(shortf("GROUND a -0.25\nGROUND b -0.5\nGROUND c -0.75\n\n1111111111\n%s\n1111111111\n",
                 STAIRS[_i].row)
              .text);
    ck_assert_ptr_null(use(TOOL_STAIRS, (Point){3, 1}, (Point){6, 1}));
    for (int i = 0; i < 4; i++) {
        const TileDef def = legend_def(&document, document_at(&document, (Point){3 + i, 1}));
        const int height = STAIRS[_i].notches[i] * HEIGHT_NOTCH;
        ck_assert_int_eq(tile_def_height(&def, PROPERTY_GROUND, 0), height);
    }
}
END_TEST

START_TEST(a_trap_keeps_its_floor_and_finds_a_gate_that_has_a_lamp)
{
    begin(HEADER "GROUND a 1\nGATE G # 1\nLIGHT G 1,2,3 4\n\n1111111\n1EaaG01\n1111111\n");
    tools.brush = (Brush){.kind = BRUSH_TRAP};
    tile_def_set(&tools.brush.def, PROPERTY_GATE, span_of("# 1"));
    ck_assert_ptr_nonnull(use(TOOL_BRUSH, (Point){0, 0}, (Point){0, 0}));
    use(TOOL_LINE, (Point){0, 1}, (Point){3, 1});
    tools.brush.kind = BRUSH_EXACT;
    use(TOOL_BRUSH, (Point){5, 1}, (Point){5, 1});
    expect_body("GROUND a 1\nGATE G # 1\nLIGHT G 1,2,3 4\nTRAP b G\nGROUND b 1\n"
                "\n1111111\n1EbbGG1\n1111111\n");
    paint_erase(&document, shape_of_tile((Point){3, 1}));
    ck_assert_int_eq(document_at(&document, (Point){3, 1}), 'a');
}
END_TEST

START_TEST(an_area_is_copied_moved_and_turned)
{
    begin(HEADER "\n1111\n1E$1\n1111\n");
    use(TOOL_SELECT, (Point){3, 2}, (Point){0, 0});
    tools_carry(&tools, false);
    clipboard_mirror(&tools.clipboard);
    tools_move(&tools, (Point){5, 0});
    tools_press(&tools);
    expect_body("\n1111 1111\n1E$1 1$01\n1111 1111\n");
    use(TOOL_SELECT, (Point){3, 2}, (Point){0, 0});
    tools_carry(&tools, true);
    ck_assert(clipboard_turn(&tools.clipboard, tools.cursor));
    tools_move(&tools, (Point){2, 1});
    tools_press(&tools);
    expect_body("\n     1111\n111  1$01\n1S1  1111\n1$1\n111\n");
    tools_undo(&tools);
    expect_body("\n1111 1111\n1E$1 1$01\n1111 1111\n");
}
END_TEST

START_TEST(running_out_of_symbols_or_space_changes_nothing)
{
    begin(HEADER ROOM);
    int count = 0;
    while (!paint_shape(&document, shape_of_tile((Point){count, 0}), &(Brush){.def.fixed = '1'}) &&
           !paint_lamp(&document, (Point){count, 0}, (Lamp){(Rgb)count, 1}))
        count++;
    ck_assert_int_eq(count, 81);
    ck_assert_int_eq(document_at(&document, (Point){count, 0}), '1');
    const uint64_t revision = document.revision;
    ck_assert_ptr_nonnull(
        paint_shape(&document, shape_of_tile((Point){MAP_MAX_SIDE, 0}), &tools.brush));
    ck_assert_uint_eq(document.revision, revision);
}
END_TEST

START_TEST(an_element_is_set_in_its_place)
{
    begin("# mine\nTITLE   Old\nSTORY a\nF 1,2,3\nSTORY b\n\n# rows\n1N1\n");
    elements_set(&document, "TITLE", "New");
    elements_set(&document, "STORY", "c");
    elements_set(&document, "PAR", "9");
    elements_set(&document, "F", "");
    ck_assert_str_eq(text_now(), "# mine\nTITLE   New\nSTORY c\nPAR 9\n\n# rows\n1N1\n");
}
END_TEST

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

START_TEST(a_recovery_file_is_read_whole_or_not_at_all)
{
    static const char first_version[] = "cub3d-tui recovery 1\nmap /a\\x0ab.cub\nbase 7\n"
                                        "text 14695981039346656037\n";
    Buffer file = {0};
    Recovery recovery;
    recovery_format((Recovery){7, span_of("")}, "/a\nb.cub", &file);
    ck_assert_str_eq(buffer_text(&file), first_version);
    buffer_clear(&file);
    recovery_format((Recovery){7, span_of("\n1N1\r")}, "a.cub", &file);
    ck_assert(recovery_parse(buffer_span(&file), &recovery));
    ck_assert(recovery.base == 7 && span_equals(recovery.text, "\n1N1\r"));
    for (size_t length = 0; length < file.length; length++)
        ck_assert(!recovery_parse((Span){file.data, length}, &recovery));
    file.data[strlen("cub3d-tui recovery ")] = '2';
    ck_assert(!recovery_parse(buffer_span(&file), &recovery));
    buffer_free(&file);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_edit_keeps_the_form_of_the_file_and_undo_restores_every_byte, 0,
                        COUNT_OF(FORMS));
    tcase_add_test(tests, floor_in_the_void_gets_walls_and_a_line_of_it_can_be_walked);
    tcase_add_test(tests, floor_keeps_to_the_heights_where_its_stroke_began);
    tcase_add_test(tests, rooms_share_a_wall_and_fill_stops_at_it);
    tcase_add_test(tests, there_is_one_start_and_shapes_spare_it);
    tcase_add_test(tests, heights_declare_symbols_and_take_them_back);
    tcase_add_test(tests, stairs_rise_from_the_floor_before_them_and_lamps_keep_heights);
    tcase_add_test(tests, stairs_can_be_turned_to_rise_along_their_shorter_side);
    tcase_add_loop_test(tests, stairs_start_from_the_floor_behind_them_and_lead_down_to_lower_floor,
                        0, COUNT_OF(STAIRS));
    tcase_add_test(tests, a_trap_keeps_its_floor_and_finds_a_gate_that_has_a_lamp);
    tcase_add_test(tests, every_choice_loads_and_stepping_past_the_last_restores_the_map);
    tcase_add_test(tests, an_area_is_copied_moved_and_turned);
    tcase_add_test(tests, running_out_of_symbols_or_space_changes_nothing);
    tcase_add_test(tests, every_element_that_names_a_symbol_is_a_property);
    tcase_add_test(tests, an_element_is_set_in_its_place);
    tcase_add_loop_test(tests, whatever_is_painted_the_map_stays_closed_and_loads_as_it_is_shown, 0,
                        12);
    tcase_add_test(tests, an_excerpt_loads_with_its_tiles_in_place_even_with_no_start);
    tcase_add_test(tests, a_recovery_file_is_read_whole_or_not_at_all);
}
