/* What the editor's tools do to a map's text. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/edit/catalog.h"
#include "cub3d/edit/heights.h"
#include "edit/editing.h"
#include "support/suite.h"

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

void suite_add_tests(TCase *tests)
{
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
    tcase_add_test(tests, an_area_is_copied_moved_and_turned);
    tcase_add_test(tests, running_out_of_symbols_or_space_changes_nothing);
}
