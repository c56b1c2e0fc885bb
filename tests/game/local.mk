SUITES += tests/game/assist_test tests/game/game_test tests/game/players_test tests/game/recording_test \
	tests/game/thing_test

ARENA = tests/game/arena.c tests/game/arena.h
MONKEY = tests/game/monkey.c tests/game/monkey.h
SUITES += tests/game/herd_test tests/game/melee_test tests/game/species_test tests/game/stakes_test
tests_game_herd_test_SOURCES = tests/game/herd_test.c $(ARENA)
tests_game_melee_test_SOURCES = tests/game/melee_test.c $(ARENA) $(MONKEY)
tests_game_species_test_SOURCES = tests/game/species_test.c $(ARENA)
tests_game_stakes_test_SOURCES = tests/game/stakes_test.c $(ARENA)

# tests/released/digests_test.sh runs it, and .ci/same-game builds it in several more ways.
check_PROGRAMS += tests/game/digests
tests_game_digests_SOURCES = tests/game/digests.c tests/game/script.c tests/game/script.h \
	tests/game/state_digest.c tests/game/state_digest.h
tests_game_digests_LDADD = $(CORE_LIBS)

SUITES += tests/game/tag_test
tests_game_tag_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
