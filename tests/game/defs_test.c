/* What every row of the tables in defs/ must hold to. */
#include "config.h"

#include <string.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/game/game.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    MAX_ADVICE = 52, /* columns */
    MAX_TYPES = (int)TILE_EXIT + (int)ITEM_KIND_COUNT + 2 * (int)CREATURE_KIND_COUNT
};

static uint64_t fingerprint_of_one_tile(TileType type)
{
    unsigned char tile = 'x';
    Scene scene = {.width = 1, .height = 1, .tiles = &tile};
    scene.legend[tile] = type;
    return game_fingerprint(&scene);
}

/* Or a record set on one map would count for another that plays differently. */
START_TEST(every_creature_and_item_gives_a_map_its_own_fingerprint)
{
    static const TileKind others[] = {TILE_VOID,   TILE_WALL,  TILE_DOOR,     TILE_LOCKED_DOOR,
                                      TILE_SECRET, TILE_FLOOR, TILE_OBSTACLE, TILE_CHECKPOINT,
                                      TILE_EXIT,   TILE_BARREL};
    TileType types[MAX_TYPES];
    int count = 0;
    for (int i = 0; i < COUNT_OF(others); i++)
        types[count++] = (TileType){.kind = others[i]};
    for (ItemKind item = ITEM_NONE + 1; item < ITEM_KIND_COUNT; item++)
        types[count++] = (TileType){.kind = TILE_ITEM, .item = item};
    for (CreatureKind creature = CREATURE_NONE + 1; creature < CREATURE_KIND_COUNT; creature++) {
        types[count++] = (TileType){.kind = TILE_FLOOR, .creature = creature};
        types[count++] = (TileType){.kind = TILE_KEY, .creature = creature};
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            ck_assert_msg(fingerprint_of_one_tile(types[i]) != fingerprint_of_one_tile(types[j]),
                          "types %d and %d have one fingerprint", j, i);
}
END_TEST

/* A faster step than THING_RADIUS could pass through a wall or a body. */
static void check_speed(int speed)
{
    ck_assert_int_gt(speed, 0);
    ck_assert_int_lt(FIXED_ONE * speed / 10 / TICKS_PER_SECOND, THING_RADIUS);
}

static void check_volley(Volley volley)
{
    ck_assert(volley.count > 0 &&
              (volley.damage > 0 || projectile_def(volley.projectile)->blast.radius > 0) &&
              (volley.count == 1 || volley.spread > 0));
    check_speed(volley.speed * difficulty_def(DIFFICULTY_HARD)->speed_percent / 100);
    const ProjectileDef *projectile = projectile_def(volley.projectile);
    ck_assert_int_le(projectile->blast.radius, BLAST_MAX_RADIUS);
    ck_assert(projectile->range > 0 && projectile->hit_radius > 0);
    ck_assert_int_eq(access(source_path(projectile->art).text, R_OK), 0);
}

static void check_attack(const Attack *attack)
{
    ck_assert_int_ge(attack->windup, 80);
    switch (attack->kind) {
    case ATTACK_SHOOT:
        check_volley(attack->volley);
        break;
    case ATTACK_LUNGE:
        check_speed(attack->lunge.speed);
        ck_assert(attack->lunge.length > 0 && attack->lunge.damage > 0);
        break;
    case ATTACK_BEAM:
        ck_assert(attack->beam.length >= attack->reach && attack->beam.damage > 0 &&
                  attack->beam.duration > 0);
        break;
    case ATTACK_MORTAR:
    case ATTACK_BURST:
        ck_assert(attack->blast.radius > 0 && attack->blast.radius <= BLAST_MAX_RADIUS &&
                  attack->blast.player_damage > 0);
        break;
    case ATTACK_GLARE:
        ck_assert_int_gt(attack->glare_damage, 0);
        break;
    case ATTACK_SUMMON:
        ck_assert(attack->brood.kind && attack->brood.count > 0 &&
                  attack->brood.most >= attack->brood.count);
        break;
    }
}

START_TEST(a_creature_can_move_attack_and_be_dodged)
{
    const CreatureDef *def = creature_def((CreatureKind)_i);
    ck_assert(def->name && def->health > 0 && def->turn > 0 && def->attacks[0].reach > 0);
    /* One that never walks must have others to do its chasing. */
    if (def->attacks[0].kind != ATTACK_SUMMON || def->speed > 0)
        check_speed(def->speed);
    for (int phase = 0; phase <= CREATURE_LATER_PHASES; phase++)
        for (int i = 0; i < CREATURE_MAX_ATTACKS && creature_attacks(def, phase)[i].reach > 0; i++)
            check_attack(&creature_attacks(def, phase)[i]);
    ck_assert(def->fuse == 0 || def->attacks[0].kind == ATTACK_BURST);
    /* Whatever sees the player is within reach of the lantern. */
    ck_assert_int_le(def->sight, weapon_projectile(WEAPON_LANTERN)->range);
}
END_TEST

START_TEST(a_creature_has_words_that_fit_the_view_and_a_picture)
{
    const CreatureDef *def = creature_def((CreatureKind)_i);
    ck_assert_ptr_nonnull(strstr(def->title, def->name + 1));
    ck_assert(strlen(def->advice) > 0 && strlen(def->advice) <= MAX_ADVICE);
    for (int i = 0; i < CREATURE_LATER_PHASES && def->phases[i].health > 0; i++) {
        ck_assert(strlen(def->phases[i].hint) <= MAX_ADVICE && def->phases[i].attacks[0].reach > 0);
        ck_assert_int_lt(def->phases[i].health, i == 0 ? def->health : def->phases[i - 1].health);
    }
    ck_assert_int_eq(
        access(source_path(shortf("textures/creatures/%s.png", def->name).text).text, R_OK), 0);
}
END_TEST

/* A spawned mender would have no symbol for its likeness, and a spawned parent no end. */
START_TEST(offspring_neither_mend_nor_have_offspring)
{
    const uint32_t kinds = creature_offspring((CreatureKind)_i);
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        ck_assert(!(kinds >> kind & 1) ||
                  (creature_def(kind)->mend_range == 0 && creature_offspring(kind) == 0));
}
END_TEST

START_TEST(a_weapon_can_be_fired_and_drawn)
{
    const WeaponDef *def = weapon_def((WeaponKind)_i);
    check_volley(def->volley);
    check_speed(def->pvp_speed);
    ck_assert_int_gt(ticks_of(def->reload), 0);
    ck_assert(def->name && def->pvp_damage > 0 && def->cost <= FUEL_WITH_WEAPON);
    ck_assert((def->cost == 0) == (_i == WEAPON_LANTERN));
    ck_assert_int_eq(access(source_path(def->art).text, R_OK), 0);
}
END_TEST

START_TEST(an_item_can_be_shown)
{
    const ItemDef *def = item_def((ItemKind)_i);
    ck_assert(def->name && def->hint && def->mark.unicode && def->mark.ascii);
    ck_assert(def->id > 0 && def->id <= UINT8_MAX);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, every_creature_and_item_gives_a_map_its_own_fingerprint);
    tcase_add_loop_test(tests, a_creature_can_move_attack_and_be_dodged, CREATURE_NONE + 1,
                        CREATURE_KIND_COUNT);
    tcase_add_loop_test(tests, a_creature_has_words_that_fit_the_view_and_a_picture,
                        CREATURE_NONE + 1, CREATURE_KIND_COUNT);
    tcase_add_loop_test(tests, offspring_neither_mend_nor_have_offspring, CREATURE_NONE + 1,
                        CREATURE_KIND_COUNT);
    tcase_add_loop_test(tests, a_weapon_can_be_fired_and_drawn, 0, WEAPON_KIND_COUNT);
    tcase_add_loop_test(tests, an_item_can_be_shown, ITEM_NONE + 1, ITEM_KIND_COUNT);
}
