SUITES += tests/game/assist_test tests/game/game_test tests/game/players_test tests/game/recording_test \
	tests/game/thing_test

COMBAT = tests/game/combat.c tests/game/combat.h
RANDOM_PLAY = tests/game/random_play.c tests/game/random_play.h
SUITES += tests/game/ai_wake_test tests/game/random_combat_test tests/game/creature_test tests/game/health_and_items_test
tests_game_ai_wake_test_SOURCES = tests/game/ai_wake_test.c $(COMBAT)
tests_game_random_combat_test_SOURCES = tests/game/random_combat_test.c $(COMBAT) $(RANDOM_PLAY)
tests_game_creature_test_SOURCES = tests/game/creature_test.c $(COMBAT)
tests_game_health_and_items_test_SOURCES = tests/game/health_and_items_test.c $(COMBAT)

SUITES += tests/game/weapon_test tests/game/blast_test tests/game/pickup_test tests/game/map_rule_test
tests_game_weapon_test_SOURCES = tests/game/weapon_test.c $(COMBAT)
tests_game_blast_test_SOURCES = tests/game/blast_test.c $(COMBAT)
tests_game_pickup_test_SOURCES = tests/game/pickup_test.c $(COMBAT) $(RANDOM_PLAY)
tests_game_map_rule_test_SOURCES = tests/game/map_rule_test.c $(COMBAT)

SUITES += tests/game/bestiary_test tests/game/boss_test tests/game/fairness_test
tests_game_bestiary_test_SOURCES = tests/game/bestiary_test.c $(COMBAT)
SUITES += tests/game/arena_test
tests_game_arena_test_SOURCES = tests/game/arena_test.c $(COMBAT)
tests_game_boss_test_SOURCES = tests/game/boss_test.c $(COMBAT)
tests_game_fairness_test_SOURCES = tests/game/fairness_test.c $(COMBAT)

# tests/released/digests_test.sh runs it, and .ci/same-game builds it in several more ways.
check_PROGRAMS += tests/game/digests
tests_game_digests_SOURCES = tests/game/digests.c tests/game/no_png.c \
	tests/game/script.c tests/game/script.h \
	tests/game/state_digest.c tests/game/state_digest.h
tests_game_digests_LDADD = $(CORE_LIBS)
EXTRA_DIST += tests/game/relic_games/games tests/game/relic_games/maps/hall/crowd.cub

SUITES += tests/game/defs_test tests/game/tag_test
tests_game_tag_test_LDADD = $(LDADD) $(PROGRAM_LIBS)

SUITES += tests/game/relief_test tests/game/triggers_test
tests_game_relief_test_SOURCES = tests/game/relief_test.c $(COMBAT) $(RANDOM_PLAY)
tests_game_triggers_test_SOURCES = tests/game/triggers_test.c $(COMBAT)

SUITES += tests/game/relic_test tests/game/offer_test tests/game/descent_rules_test
tests_game_relic_test_SOURCES = tests/game/relic_test.c $(COMBAT) $(RANDOM_PLAY)
tests_game_offer_test_SOURCES = tests/game/offer_test.c $(COMBAT)
tests_game_descent_rules_test_SOURCES = tests/game/descent_rules_test.c $(COMBAT)
