/* The descent's rooms, and the floors that are made of them. */
#include "config.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "scene/floor_audit.h"
#include "scene/floors/plan.h"
#include "support/scratch.h"
#include "support/suite.h"

static TextureCache cache;
static Path data_dir;

static LoadOptions cached_options(void)
{
    data_dir = source_path(".");
    return (LoadOptions){.data_dir = data_dir.text, .texture_cache = &cache, .is_shared = true};
}

static RoomSet *load_rooms(const char *folder)
{
    Diagnostics faults = {0};
    Buffer file = {0};
    Buffer text = {0};
    RoomSet *const rooms = room_set_load(folder, &faults, &file);
    diagnostics_format(&faults, buffer_text(&file), false, &text);
    ck_assert_msg(rooms && faults.count == 0, "%.1500s", buffer_text(&text));
    buffer_free(&text);
    return rooms;
}

static RoomSet *bundled_rooms(void)
{
    return load_rooms(source_path(ROOMS_FOLDER).text);
}

static Buffer floor_text(const RoomSet *rooms, FloorSpec spec)
{
    Buffer text = {0};
    ck_assert(floor_generate(rooms, spec, &text));
    return text;
}

static Scene *load_cleanly(Span text, const LoadOptions *options)
{
    Diagnostics faults = {0};
    Buffer message = {0};
    Scene *const scene = scene_load_text(text, options, &faults);
    diagnostics_format(&faults, "map", false, &message);
    ck_assert_msg(faults.count == 0, "%.1500s", buffer_text(&message));
    buffer_free(&message);
    return scene;
}

/* The arcade loads the samplers and then can open no file, so the cache must not grow. */
START_TEST(every_floor_is_sound_and_needs_only_the_samplers_pictures)
{
    RoomSet *const rooms = bundled_rooms();
    const LoadOptions options = cached_options();
    for (int i = 0; i < FLOOR_SAMPLERS; i++) {
        Buffer text = {0};
        floor_write_sampler(i, &text);
        scene_destroy(load_cleanly(buffer_span(&text), &options));
        buffer_free(&text);
    }
    const int pictures = cache.count;
    for (int i = 0; i < 120; i++) {
        const FloorSpec spec = {(uint64_t)i, i % 15 + 1, i / 15 % 2, room_set_edition(rooms)};
        const FloorAudit audit = floor_audit(rooms, spec, &options);
        ck_assert_msg(!audit.fault.text[0], "seed %d, floor %d: %s", i, spec.depth,
                      audit.fault.text);
        ck_assert_msg(cache.count == pictures, "no sampler has %s", cache.entries[pictures].path);
    }
    texture_cache_free(&cache);
    room_set_destroy(rooms);
}
END_TEST

START_TEST(prices_far_down_stay_within_what_a_map_can_write)
{
    RoomSet *const rooms = bundled_rooms();
    const LoadOptions options = cached_options();
    int dearest = 0;
    for (int depth = 60; depth < 60 + DESCENT_FLOORS; depth++) {
        Buffer text = floor_text(rooms, (FloorSpec){1, depth, 0, 1});
        dearest += strstr(buffer_text(&text), " 99 gold") != NULL;
        scene_destroy(load_cleanly(buffer_span(&text), &options));
        buffer_free(&text);
    }
    ck_assert_int_gt(dearest, 0);
    texture_cache_free(&cache);
    room_set_destroy(rooms);
}
END_TEST

#define AUDITED                                                                                    \
    "NO textures/crypt/wall.png\nSO textures/crypt/wall.png\nWE textures/crypt/wall.png\n"         \
    "EA textures/crypt/wall.png\nF 1,2,3\nC 4,5,6\nHURT h\nCREATURE c chaser\nGATE v\n"            \
    "PRICE v 3 gold\nGROUND p -0.5\n\n"

static const struct {
    const char *map, *fault;
} UNSOUND[] = {
    {AUDITED "1111111\n1N0h0>1\n1111111\n", "no exit is in reach"},
    {AUDITED "111111\n1N0v>1\n111111\n", "no exit is in reach"},
    {AUDITED "1111111\n1c00N>1\n1111111\n", "a creature is in sight of the start"},
    {AUDITED "1111111\n1p00N>1\n1111111\n", "a drop traps the player"},
    {AUDITED "1111111\n1c10N>1\n1111111\n", "something starts inside a wall"},
};

START_TEST(the_audit_finds_each_kind_of_fault)
{
    const LoadOptions options = cached_options();
    Diagnostics faults = {0};
    Scene *const scene = scene_load_text(span_of(UNSOUND[_i].map), &options, &faults);
    ck_assert_ptr_nonnull(scene);
    const FloorAudit audit = floor_audit_scene(scene);
    ck_assert_contains(audit.fault.text, UNSOUND[_i].fault);
    scene_destroy(scene);
    diagnostics_free(&faults);
    texture_cache_free(&cache);
}
END_TEST

#define PINNED_ROOMS UINT64_C(0xb1f779ec428a1886)
#define PINNED_FLOORS UINT64_C(0x9db1237316292dc2)

START_TEST(the_first_edition_gives_the_floors_that_saved_runs_have)
{
    RoomSet *const rooms = bundled_rooms();
    const LoadOptions options = cached_options();
    uint64_t floors = HASH_START;
    for (int i = 0; i < 28; i++) {
        const FloorSpec spec = {(uint64_t)i * 7919, i / 2 + 1, i % 2, 1};
        floors = hash_add(floors, (int64_t)floor_audit(rooms, spec, &options).fingerprint);
    }
    ck_assert_msg(room_set_hash(rooms, 1) == PINNED_ROOMS && floors == PINNED_FLOORS,
                  "This change spoils saved descents; docs/rooms.md says how to add an edition. "
                  "Only if no release has this one, pin it again in " __FILE__ ":\n"
                  "#define PINNED_ROOMS UINT64_C(0x%016" PRIx64 ")\n"
                  "#define PINNED_FLOORS UINT64_C(0x%016" PRIx64 ")",
                  room_set_hash(rooms, 1), floors);
    texture_cache_free(&cache);
    room_set_destroy(rooms);
}
END_TEST

START_TEST(every_room_turns_up)
{
    RoomSet *const rooms = bundled_rooms();
    const int edition = room_set_edition(rooms);
    Buffer names = {0};
    for (int i = 0; i < 20 * DESCENT_FLOORS; i++) {
        Buffer text =
            floor_text(rooms, (FloorSpec){(uint64_t)i, i % DESCENT_FLOORS + 1, 0, edition});
        const char *const list = strstr(text.data, "# Rooms:");
        buffer_printf(&names, "%.*s ", (int)strcspn(list, "\n"), list);
        buffer_free(&text);
    }
    ck_assert_int_ge(rooms->count, 60);
    for (const RoomTemplate *room = rooms->rooms; room < rooms->rooms + rooms->count; room++)
        ck_assert_msg(!room_is_in_edition(room, edition) ||
                          strstr(names.data, shortf(" %s ", room->name).text),
                      "no floor has %s", room->name);
    buffer_free(&names);
    room_set_destroy(rooms);
}
END_TEST

START_TEST(the_gifts_above_floor_2_are_the_weapon_that_lies_on_floor_1)
{
    RoomSet *const rooms = bundled_rooms();
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Buffer text = floor_text(rooms, (FloorSpec){seed, 1, 0, room_set_edition(rooms)});
        unsigned placed = 0;
        for (ItemKind item = ITEM_BELLOWS; item <= ITEM_SLING; item++)
            if (strstr(text.data, shortf(" %s\n", item_def(item)->name).text))
                placed |= 1U << item_def(item)->weapon;
        ck_assert_uint_ne(placed, 0);
        ck_assert_uint_eq(floor_gifts_above(seed, 2).weapons, placed);
        buffer_free(&text);
    }
    room_set_destroy(rooms);
}
END_TEST

static void expect_way_leads_to(const RoomSet *rooms, FloorSpec below, const char *above)
{
    const RiskReward next = plan_risk_reward(below.seed, below.depth, below.way);
    const char *const sign = strstr(above, next.event->risk);
    ck_assert_ptr_nonnull(sign);
    ck_assert_int_eq(strncmp(sign - strlen("WAY > Below: "), "WAY >", 5) != 0, below.way);
    const ShortString line = shortf("%.*s", (int)strcspn(sign, "\n"), sign);
    ck_assert_contains(line.text, FLOOR_PRIZES[next.reward].text);
    Buffer text = floor_text(rooms, below);
    ck_assert_contains(text.data, next.event->title ? next.event->title : "TITLE");
    ck_assert_contains(text.data, shortf("%.5s", FLOOR_PRIZES[next.reward].lines).text);
    buffer_free(&text);
}

START_TEST(each_way_down_leads_to_what_its_sign_says_and_no_event_comes_twice)
{
    RoomSet *const rooms = bundled_rooms();
    const EventDef *met[2 * DESCENT_FLOORS];
    int choices = 0;
    for (int depth = 1; depth < DESCENT_FLOORS; depth++) {
        Buffer text = floor_text(rooms, (FloorSpec){5, depth, 0, 1});
        ck_assert(!floor_has_way_out(depth));
        for (int way = 0; way < 2 && strstr(text.data, "\nWAY "); way++) {
            expect_way_leads_to(rooms, (FloorSpec){5, depth + 1, way, 1}, text.data);
            met[choices] = plan_risk_reward(5, depth + 1, way).event;
            for (int i = 0; i < choices; i++)
                ck_assert_ptr_ne(met[i], met[choices]);
            choices++;
        }
        buffer_free(&text);
    }
    ck_assert_int_eq(choices, 14);
    ck_assert(floor_has_way_out(12) && !floor_has_way_out(13) && floor_has_way_out(15));
    room_set_destroy(rooms);
}
END_TEST

/* The bit 1 << WeaponKind, for each weapon that lies on the floor with a price, or without. */
static unsigned weapons_on(const RoomSet *rooms, FloorSpec spec, bool is_for_sale)
{
    const LoadOptions options = cached_options();
    Buffer text = floor_text(rooms, spec);
    Scene *const scene = load_cleanly(buffer_span(&text), &options);
    unsigned weapons = 0;
    for (const TileType *type = scene->legend; type < scene->legend + SCENE_LEGEND_SIZE; type++)
        if (type->kind == TILE_ITEM && item_def(type->item)->effect == GIVE_WEAPON &&
            (type->price.amount > 0) == is_for_sale)
            weapons |= 1U << item_def(type->item)->weapon;
    scene_destroy(scene);
    buffer_free(&text);
    return weapons;
}

START_TEST(no_shop_sells_a_weapon_that_is_given_by_the_next_floor)
{
    RoomSet *const rooms = bundled_rooms();
    unsigned given = weapons_on(rooms, (FloorSpec){3, 1, 0, 1}, false), sold = 0;
    for (int depth = 1; depth < DESCENT_FLOORS; depth++) {
        const unsigned for_sale = weapons_on(rooms, (FloorSpec){3, depth, 0, 1}, true);
        given |= weapons_on(rooms, (FloorSpec){3, depth + 1, 0, 1}, false);
        ck_assert_uint_eq(for_sale & given, 0);
        sold |= for_sale;
    }
    ck_assert_uint_ne(sold, 0);
    ck_assert_uint_eq(given | 1U << WEAPON_LANTERN, (1U << WEAPON_KIND_COUNT) - 1);
    texture_cache_free(&cache);
    room_set_destroy(rooms);
}
END_TEST

#define CLOSET "#####\n#.!.#\n#...#\n##+##\n"

START_TEST(a_later_edition_leaves_the_floors_of_an_earlier_one_alone)
{
    RoomSet *const before = bundled_rooms();
    RoomSet *const after = bundled_rooms();
    const int old = room_set_edition(before);
    Diagnostics faults = {0};
    for (int i = 0; i < after->count; i++)
        if (after->rooms[i].kind == ROOM_SECRET && !after->rooms[i].retired)
            after->rooms[i].retired = old + 1;
    rooms_read(after,
               span_of(shortf("ROOMS 1\nROOM added secret edition=%d\n" CLOSET, old + 1).text),
               &faults);
    ck_assert_int_eq(room_set_edition(after), old + 1);
    ck_assert_uint_eq(room_set_hash(after, old), room_set_hash(before, old));
    ck_assert_uint_ne(room_set_hash(after, old + 1), room_set_hash(before, old));
    Buffer texts[] = {floor_text(before, (FloorSpec){9, 2, 0, old}),
                      floor_text(after, (FloorSpec){9, 2, 0, old}),
                      floor_text(after, (FloorSpec){9, 2, 0, old + 1})};
    ck_assert(strcmp(texts[0].data, texts[1].data) == 0);
    ck_assert_contains(texts[2].data, " added\n");
    for (int i = 0; i < COUNT_OF(texts); i++)
        buffer_free(&texts[i]);
    room_set_destroy(before);
    room_set_destroy(after);
}
END_TEST

START_TEST(a_file_reads_alike_however_it_was_saved)
{
    scratch_write("clean/a.rooms", "ROOMS 1\nROOM a secret edition=1\n" CLOSET);
    scratch_write("saved/.#a.rooms", "an editor's lock");
    scratch_write("saved/A.ROOMS",
                  "\xef\xbb\xbf// A note\r\n\r\nROOMS 1 \r\nROOM\ta  secret edition=1\r\n"
                  "#####  \r\n#.!.#\t\r\n// Another\r\n#...#\r\n##+##");
    RoomSet *const clean = load_rooms("clean");
    RoomSet *const saved = load_rooms("saved");
    ck_assert_uint_eq(room_set_hash(clean, 1), room_set_hash(saved, 1));
    Buffer text = {0};
    ck_assert(!floor_generate(clean, (FloorSpec){1, 1, 0, 1}, &text));
    room_set_destroy(clean);
    room_set_destroy(saved);
}
END_TEST

#define SECRET_ROOM "ROOMS 1\nROOM a secret edition=1\n"

static const struct {
    const char *text, *message;
} FAULTS[] = {
    {"", "rooms:1:1: error: cannot read the descent's rooms: no .rooms file here has any"},
    {"ROOM a secret edition=1\n" CLOSET, "rooms/a.rooms:1:1: error: a file of rooms starts with"},
    {"ROOMS 2\n", ":1:7: error: this format is that of a later version"},
    {"ROOMS 1\n" CLOSET, ":2:1: error: this comes before any room"},
    {"ROOMS 1\nROOM a cellar edition=1\n" CLOSET, ":2:8: error: this word is unknown"},
    {"ROOMS 1\nROOM a secret\n" CLOSET, ":2:1: error: this room names no edition"},
    {"ROOMS 1\nROOM a secret edition=0\n" CLOSET, ":2:23: error: an edition is a number"},
    {"ROOMS 1\nROOM a secret edition=2 retired=2\n" CLOSET, "retired in a later edition"},
    {"ROOMS 1\nROOM a secret region=crypt,moon\n" CLOSET, ":2:28: error: this word is unknown"},
    {"ROOMS 1\nROOM \033[2J secret edition=1\n" CLOSET, "ROOM \\x1b[2J"},
    {SECRET_ROOM CLOSET "ROOM a secret edition=1\n", ":7:6: error: another room has this name"},
    {SECRET_ROOM "##########################\n", ":3:1: error: a room is at most 25"},
    {SECRET_ROOM "\t#####\n", ":3:1: error: a row has a tab"},
    {SECRET_ROOM "#####\n#.!K#\n#...#\n##+##\n", ":4:4: error: this character means nothing"},
    {SECRET_ROOM "#####\n#.!.\n#...#\n##+##\n", ":4:4: error: the room is open here"},
    {SECRET_ROOM "#####\n#...#\n##+##\n", ":2:1: error: this kind of room has exactly one !"},
    {SECRET_ROOM "#####\n#m!.#\n#...#\n##+##\n", ":4:2: error: this kind of room cannot have a m"},
    {SECRET_ROOM "#####\n#.!.#\n#####\n", ":2:1: error: a room has from 1 to 8 doorways"},
    {SECRET_ROOM "#####\n#.!.#\n##+##\n", ":5:3: error: a doorway needs one of"},
    {SECRET_ROOM "#####\n#8.!#\n#...#\n##+##\n", ":4:2: error: a player who drops here"},
    {SECRET_ROOM "#####\n#.!.#\n##x##\n#...#\n##+##\n", ":4:3: error: this cannot be reached"},
    {SECRET_ROOM "##+##\n#!..#\n#zzz#\n#...#\n##+##\n", ":7:3: error: this cannot be reached"},
    {SECRET_ROOM "##/##\n#.!.#\n##G##\n#...#\n##+##\n", ":3:3: error: this switch cannot be"},
};

START_TEST(a_fault_in_a_room_is_shown_at_its_place)
{
    scratch_write("rooms/a.rooms", FAULTS[_i].text);
    Diagnostics faults = {0};
    Buffer file = {0};
    Buffer text = {0};
    ck_assert_ptr_null(room_set_load("rooms", &faults, &file));
    diagnostics_format(&faults, buffer_text(&file), false, &text);
    ck_assert_contains(buffer_text(&text), FAULTS[_i].message);
    ck_assert_int_eq(faults.errors, 1);
    diagnostics_free(&faults);
    buffer_free(&file);
    buffer_free(&text);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, every_floor_is_sound_and_needs_only_the_samplers_pictures);
    tcase_add_test(tests, prices_far_down_stay_within_what_a_map_can_write);
    tcase_add_loop_test(tests, the_audit_finds_each_kind_of_fault, 0, COUNT_OF(UNSOUND));
    tcase_add_test(tests, the_first_edition_gives_the_floors_that_saved_runs_have);
    tcase_add_test(tests, every_room_turns_up);
    tcase_add_test(tests, the_gifts_above_floor_2_are_the_weapon_that_lies_on_floor_1);
    tcase_add_test(tests, each_way_down_leads_to_what_its_sign_says_and_no_event_comes_twice);
    tcase_add_test(tests, no_shop_sells_a_weapon_that_is_given_by_the_next_floor);
    tcase_add_test(tests, a_later_edition_leaves_the_floors_of_an_earlier_one_alone);
    tcase_add_test(tests, a_file_reads_alike_however_it_was_saved);
    tcase_add_loop_test(tests, a_fault_in_a_room_is_shown_at_its_place, 0, COUNT_OF(FAULTS));
}
