/* What every row of the tables in defs/ must hold to. */
#include "config.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/defs/kit.h"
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
    ck_assert(def->name && def->hint && def->glyph.unicode && def->glyph.ascii);
    ck_assert(def->id > 0 && def->id <= UINT8_MAX);
}
END_TEST

static void check_rule(const RelicRule *rule)
{
    const bool has_creature = rule->hook >= HOOK_HIT && rule->hook <= HOOK_KILL;
    const bool needs_creature = (rule->effect >= DO_BURN && rule->effect <= DO_STAGGER) ||
                                rule->condition == IF_CLOSE || rule->condition == IF_FAR ||
                                rule->condition == IF_PLACED || rule->condition == IF_AFFLICTED ||
                                rule->condition == IF_UNAWARE;
    ck_assert(has_creature || !needs_creature);
    ck_assert(rule->every <= UINT8_MAX && rule->blast.radius <= BLAST_MAX_RADIUS);
    ck_assert((rule->effect == DO_BLAST) == (rule->blast.radius > 0));
    if (rule->effect == DO_FAN || rule->effect == DO_SEEK)
        check_speed(rule->volley.speed);
}

START_TEST(a_relic_has_words_that_fit_a_picture_and_sound_rules)
{
    const RelicDef *def = relic_def((RelicKind)_i);
    for (RelicKind kind = RELIC_NONE; (int)kind < _i; kind++)
        ck_assert_str_ne(relic_def(kind)->name, def->name);
    ck_assert_msg(strlen(def->text) <= RELIC_TEXT_COLUMNS && strlen(def->title) <= 16, "%s",
                  def->name);
    ck_assert_int_eq(
        access(source_path(shortf("textures/relics/%s.png", def->name).text).text, R_OK), 0);
    int counting = 0;
    for (const RelicRule *rule = def->rules; rule < def->rules + RELIC_MAX_RULES; rule++) {
        check_rule(rule);
        counting += rule->every > 0;
    }
    ck_assert_int_le(counting, 1);
    for (RelicKind other = RELIC_NONE + 1; (int)other < _i; other++)
        ck_assert(relic_def(other)->glyph.unicode != def->glyph.unicode &&
                  relic_def(other)->glyph.ascii != def->glyph.ascii);
}
END_TEST

START_TEST(the_guide_says_of_each_relic_what_the_game_does)
{
    char *guide = scratch_read(source_path("man/cub3d-tui-guide.7.in").text);
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++) {
        const RelicDef *def = relic_def(kind);
        ck_assert_msg(strstr(guide, shortf("%s\\fP\t%s\n", def->name, def->text).text), "%s",
                      def->name);
    }
    free(guide);
}
END_TEST

START_TEST(a_kit_has_words_that_fit_and_no_relic_that_must_be_taken)
{
    const KitDef *def = kit_def((KitKind)_i);
    ck_assert(strlen(def->text) <= RELIC_TEXT_COLUMNS &&
              def->fuel >= weapon_def(def->weapon)->cost);
    for (int i = 0; i < RELIC_MAX_RULES; i++)
        ck_assert_int_ne(relic_def(def->relic)->rules[i].hook, HOOK_TAKEN);
}
END_TEST

START_TEST(a_variant_has_words_that_fit_and_is_never_too_fast_for_the_map)
{
    const VariantDef *def = variant_def((VariantKind)_i);
    const int percent = difficulty_def(DIFFICULTY_HARD)->speed_percent +
                        hardship_at(RANK_COUNT - 1, INT32_MAX).speed_percent + 30;
    ck_assert_uint_le(strlen(def->advice), MAX_ADVICE);
    check_speed(creature_def(CREATURE_STATUE)->speed * (100 + def->speed_percent) * percent /
                10000);
    ck_assert_contains(variant_title((VariantKind)_i, CREATURE_CRAB).text, def->adjective);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_relic_has_words_that_fit_a_picture_and_sound_rules, RELIC_NONE + 1,
                        RELIC_KIND_COUNT);
    tcase_add_test(tests, the_guide_says_of_each_relic_what_the_game_does);
    tcase_add_loop_test(tests, a_kit_has_words_that_fit_and_no_relic_that_must_be_taken, 0,
                        KIT_KIND_COUNT);
    tcase_add_loop_test(tests, a_variant_has_words_that_fit_and_is_never_too_fast_for_the_map,
                        VARIANT_NONE + 1, VARIANT_KIND_COUNT);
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
