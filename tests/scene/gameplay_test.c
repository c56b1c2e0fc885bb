/* The lines for creatures, obstacles, secrets, treasure and checkpoints. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/scene/load.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

#define ROOM "11111\n1E001\n11111\n"

static Scene *load(const char *body, Strictness strictness, Buffer *said)
{
    const Path root = source_path(".");
    Diagnostics faults = {0};
    fixture_write_map("a.cub", body);
    Scene *scene = scene_load_file(
        "a.cub", &(LoadOptions){.strictness = strictness, .data_dir = root.text}, &faults);
    diagnostics_format(&faults, "a.cub", false, said);
    diagnostics_free(&faults);
    return scene;
}

START_TEST(each_line_gives_its_character_a_meaning_and_strict_refuses_it)
{
    static const char body[] =
        "WALL O west.png\nWALL L west.png\nWALL I west.png\nSPRITE p north.png\nSOLID p\nCREATURE "
        "c Chaser\nCREATURE g\tguard  key \r\n"
        "CREATURE o thrower south.png\nCREATURE h statue key sheet textures/creatures/guard.png\n"
        "SECRET s west.png\nTREASURE t\nCHECKPOINT k\n"
        "11111111111\n1Ecgohtk=>1\n1p1s1111111\n11101\n11111\n";
    Buffer said = {0};
    Scene *scene = load(body, STRICTNESS_DEFAULT, &said);
    ck_assert_str_eq(buffer_text(&said), "");
    const TileType *legend = scene->legend;
    ck_assert(scene->creature_count == 4 && scene->weapons[WEAPON_LANTERN] &&
              scene->projectiles[PROJECTILE_BOLT] && scene->projectiles[PROJECTILE_SPARK]);
    ck_assert(legend['c'].creature == CREATURE_CHASER && legend['c'].kind == TILE_FLOOR);
    ck_assert(legend['g'].creature == CREATURE_GUARD && legend['g'].kind == TILE_KEY &&
              legend['g'].texture);
    ck_assert(legend['p'].kind == TILE_OBSTACLE && legend['s'].kind == TILE_SECRET);
    ck_assert(legend['t'].texture && legend['k'].lit != legend['k'].texture);
    for (const char *symbol = "coh"; *symbol; symbol++) {
        const SpriteSheet *sprite_sheet = legend[(int)*symbol].sprite_sheet;
        ck_assert((sprite_sheet_frame(sprite_sheet, STANCE_STAND, 0) ==
                   sprite_sheet_frame(sprite_sheet, STANCE_WIND_UP, 2)) == (*symbol == 'o'));
    }
    scene_destroy(scene);
    ck_assert_ptr_null(load(body, STRICTNESS_STRICT, &said));
    ck_assert_contains(buffer_text(&said), "CREATURE (a creature) is an extension");
    buffer_free(&said);
}
END_TEST

static const char *const COMBAT_LINES[][2] = {
    {"PICKUP x Prism\n", "PICKUP (a pick-up) is an extension"},
    {"PICKUP x oil south.png\n", "PICKUP (a pick-up) is an extension"},
    {"BARREL x # it may bar the way\n", "BARREL (a barrel) is an extension"},
    {"RULE crossfire ambush # both\nBARREL x south.png\n", "RULE (a further rule) is an extension"},
};

START_TEST(a_line_for_combat_arms_the_map_and_strict_refuses_it)
{
    Buffer body = {0};
    Buffer said = {0};
    buffer_printf(&body, "%s11111\n1Ex>1\n11111\n", COMBAT_LINES[_i][0]);
    Scene *scene = load(buffer_text(&body), STRICTNESS_DEFAULT, &said);
    ck_assert_str_eq(buffer_text(&said), "");
    ck_assert(scene_has_danger(scene) && scene->legend['x'].texture &&
              scene->weapons[WEAPON_SLING]);
    ck_assert_uint_eq(scene->rules, COMBAT_LINES[_i][0][0] == 'R'
                                        ? 1U << MAP_RULE_AMBUSH | 1U << MAP_RULE_CROSSFIRE
                                        : 0);
    scene_destroy(scene);
    ck_assert_ptr_null(load(buffer_text(&body), STRICTNESS_STRICT, &said));
    ck_assert_contains(buffer_text(&said), COMBAT_LINES[_i][1]);
    buffer_free(&said);
    buffer_free(&body);
}
END_TEST

START_TEST(the_hint_for_an_unknown_pickup_names_every_kind)
{
    Buffer said = {0};
    scene_destroy(load("PICKUP c wand\n" ROOM, STRICTNESS_DEFAULT, &said));
    for (ItemKind kind = ITEM_BELLOWS; kind < ITEM_RELIC; kind++)
        ck_assert_contains(buffer_text(&said), item_def(kind)->name);
    buffer_free(&said);
}
END_TEST

static const char *const MISTAKES[][2] = {
    {"CREATURE c dragon\n1111\n1Ec1\n1111\n", "7:12: warning: this is no kind of creature"},
    {"CREATURE feature\n" ROOM, "not one ASCII character"},
    {"CREATURE c chaser sheet # small\n" ROOM, "not the path of an image"},
    {"CREATURE c chaser keys\n" ROOM, "not the path of an image"},
    {"CREATURE c chaser sheet\n" ROOM, "not the path of an image"},
    {"CREATURE 1 chaser\n" ROOM, "cannot be declared"},
    {"TREASURE t\nCHECKPOINT t\n" ROOM, "declared already"},
    {"CHECKPOINT k 3\n" ROOM, "too much on this line"},
    {"SECRET level\n" ROOM, "not one ASCII character"},
    {"PICKUP o wand\n1111\n1Eo1\n1111\n", "7:10: warning: this is no kind of pick-up"},
    {"PICKUP o belows\n" ROOM, "did you mean bellows?"},
    {"PICKUP o treasure\n" ROOM, "no kind of pick-up"},
    {"PICKUP o\n" ROOM, "a word is missing"},
    {"PICKUP o oil 3\n" ROOM, "not the path of an image"},
    {"PICKUP o oil\n111111\n1E01o1\n111111\n", "this oil cannot be reached"},
    {"BARREL 0\n" ROOM, "cannot be declared"},
    {"RULE ambsh\n" ROOM, "did you mean ambush?"},
    {"RULE ambush stealth\n" ROOM, "this is no rule"},
    {"RULE alarm frezny\n" ROOM, "did you mean frenzy?"},
    {"RELIC r flimt\n" ROOM, "did you mean flint?"},
    {"RELIC r flint fork\n" ROOM, "too much on this line"},
    {"RELIC r\n111111\n1E01r1\n111111\n", "this relic cannot be reached"},
    {"PICKUP r relic\n" ROOM, "no kind of pick-up"},
    {"RELIC r\nPRICE r\n" ROOM, "a number is missing"},
    {"RELIC r\nPRICE r 100\n" ROOM, "not a price from 1 to 99"},
    {"RELIC r\nPRICE r 10 hearts\n" ROOM, "hearts from 1 to 9"},
    {"RELIC r\nPRICE r 3 coins\n" ROOM, "in gold or in hearts"},
    {"RELIC r\nPRICE r 3\nPRICE r 4\n" ROOM, "this PRICE was given already"},
    {"TREASURE t\nPRICE t 3\n" ROOM, "'t' is no pick-up, relic or door"},
    {"CREATURE c chaser\nVARIANT c swfit\n" ROOM, "did you mean swift?"},
    {"VARIANT c swift\n" ROOM, "'c' is no creature, so it has no variant"},
    {"WAY w\n" ROOM, "the text is missing"},
    {"WAY 1 Down.\n" ROOM, "cannot be declared"},
    {"WAY w Down.\n111111\n1E>0w1\n111111\n", "it lies beyond an exit"},
    {"TRAP t\n" ROOM, "not one ASCII character"},
    {"TRAP t 1\n" ROOM, "'t' is a trap for something that is no door"},
    {"TRAP 1 G\n" ROOM, "'1' cannot be stood on, so it is no trap"},
    {"TRAP t G\n11111\n1Et01\n11111\n", "this trap opens nothing: the map has no 'G'"},
    {"TRAP t G\n111111\n1EGt>1\n111111\n", "this exit cannot be reached"},
    {"SOLID 1\n" ROOM, "'1' is no sprite"},
    {"SPRITE p north.png\nSOLID p\n11111\n1Ep>1\n11111\n", "this exit cannot be reached"},
};

START_TEST(a_mistake_is_a_warning_that_names_its_cause)
{
    Buffer said = {0};
    Scene *scene = load(MISTAKES[_i][0], STRICTNESS_DEFAULT, &said);
    ck_assert_ptr_nonnull(scene);
    ck_assert_contains(buffer_text(&said), MISTAKES[_i][1]);
    scene_destroy(scene);
    buffer_free(&said);
}
END_TEST

/* Each is a fair map, whose first line is an extension. */
static const char *const FAIR_MAPS[] = {
    "RELIC r # any\n11111\n1Er>1\n11111\n",
    "PRICE r 1 Heart\nRELIC r Flint\n11111\n1Er>1\n11111\n",
    "PRICE G 5\nTREASURE t\n111111\n1EGt>1\n111111\n",
    "PRICE D 5 gold\n11111\n1ED>1\n11111\n",
    "PRICE = 5\n11111\n1E=>1\n11111\n",
    "WAY w Down to #2.\nWAY > Out.\n11111\n1wE>1\n11111\n",
    "WAY w The only way.\n11111\n1E0w1\n11111\n",
    "TRAP t G\n111111\n1EtG>1\n111111\n",
    "TRAP $ =\n1111111\n1E$==>1\n1111111\n",
    "VARIANT c armoured\nCREATURE c eclipse\n11111\n1E0c1\n11111\n",
    "RULE alarm frenzy drought bounty blind\n1111\n1E01\n1111\n",
};

START_TEST(a_fair_map_gets_no_warning_and_strict_refuses_its_line)
{
    Buffer said = {0};
    scene_destroy(load(FAIR_MAPS[_i], STRICTNESS_DEFAULT, &said));
    ck_assert_str_eq(buffer_text(&said), "");
    ck_assert_ptr_null(load(FAIR_MAPS[_i], STRICTNESS_STRICT, &said));
    ck_assert_contains(buffer_text(&said), "a.cub:7:1: error:");
    buffer_free(&said);
}
END_TEST

START_TEST(a_map_may_have_only_so_many_wares)
{
    Buffer body = {0};
    Buffer said = {0};
    buffer_append_text(&body, "RELIC r\n111\n1E1\n");
    for (int i = 0; i < SCENE_MAX_WARES + _i; i++)
        buffer_append_text(&body, "1r1\n");
    buffer_append_text(&body, "111\n");
    Scene *scene = load(buffer_text(&body), STRICTNESS_DEFAULT, &said);
    ck_assert((scene == NULL) == (_i == 1));
    ck_assert_contains(buffer_text(&said), _i == 1 ? "past the limit of 64 relics" : "");
    scene_destroy(scene);
    buffer_free(&said);
    buffer_free(&body);
}
END_TEST

START_TEST(the_hint_for_an_unknown_creature_names_every_kind)
{
    Buffer said = {0};
    scene_destroy(load("CREATURE c dragon\n" ROOM, STRICTNESS_DEFAULT, &said));
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        ck_assert_contains(buffer_text(&said), creature_name(kind));
    buffer_free(&said);
}
END_TEST

START_TEST(one_creature_past_the_limit_is_refused_by_name)
{
    Buffer body = {0};
    Buffer said = {0};
    buffer_append_text(&body, "CREATURE c chaser\n111\n1S1\n");
    for (int i = 0; i < SCENE_MAX_CREATURES + _i; i++)
        buffer_append_text(&body, "1c1\n");
    buffer_append_text(&body, "111\n");
    Scene *scene = load(buffer_text(&body), STRICTNESS_LENIENT, &said);
    ck_assert((scene == NULL) == (_i == 1));
    ck_assert((strstr(buffer_text(&said), "limit of 15000 creatures") != NULL) == (_i == 1));
    scene_destroy(scene);
    buffer_free(&body);
    buffer_free(&said);
}
END_TEST

START_TEST(a_sheet_is_cut_into_its_sixteen_pictures)
{
    Rgba pixels[8 * 8];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = RGBA_OPAQUE | (Rgba)(1 + i / 16 * 4 + i % 8 / 2);
    Texture *sheet = texture_create(&(Image){8, 8, pixels}, TEXTURE_CUTOUT);
    SpriteSheet *sprite_sheet = sprite_sheet_create(sheet, true);
    for (int i = 0; i < 16; i++) {
        const Texture *cut = sprite_sheet_frame(sprite_sheet, (Stance)(i / 4), i % 4);
        ck_assert(texel_rgb(cut->levels[0][3]) == (Rgb)i + 1 &&
                  texel_rgb(cut->levels[1][0]) == (Rgb)i + 1);
    }
    sprite_sheet_destroy(sprite_sheet);
    texture_destroy(sheet);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_fair_map_gets_no_warning_and_strict_refuses_its_line, 0,
                        COUNT_OF(FAIR_MAPS));
    tcase_add_loop_test(tests, a_map_may_have_only_so_many_wares, 0, 2);
    tcase_add_loop_test(tests, a_line_for_combat_arms_the_map_and_strict_refuses_it, 0,
                        COUNT_OF(COMBAT_LINES));
    tcase_add_test(tests, the_hint_for_an_unknown_pickup_names_every_kind);
    tcase_add_test(tests, the_hint_for_an_unknown_creature_names_every_kind);
    tcase_add_test(tests, each_line_gives_its_character_a_meaning_and_strict_refuses_it);
    tcase_add_loop_test(tests, a_mistake_is_a_warning_that_names_its_cause, 0, COUNT_OF(MISTAKES));
    tcase_add_loop_test(tests, one_creature_past_the_limit_is_refused_by_name, 0, 2);
    tcase_add_test(tests, a_sheet_is_cut_into_its_sixteen_pictures);
}
