SUITES += tests/campaign/art_test tests/campaign/campaign_test

tests_campaign_art_test_SOURCES = tests/campaign/art_test.c $(ART_FILES)
tests_campaign_campaign_test_SOURCES = tests/campaign/campaign_test.c \
	tests/campaign/routes.c tests/campaign/routes.h

SIM_PLAYER = tests/campaign/sim_player.c tests/campaign/sim_player.h \
	tests/campaign/sim_keyboard.c tests/campaign/sim_keyboard.h \
	tests/campaign/solo_match.h \
	tests/campaign/routes.c tests/campaign/routes.h
STEERING_BOT = tests/campaign/steering_bot.c tests/campaign/steering_bot.h $(SIM_PLAYER)
COMBAT_BOT = tests/campaign/combat_bot.c tests/campaign/combat_bot.h \
	tests/campaign/bot_state.h tests/campaign/bot_fight.c tests/campaign/bot_fight.h \
	tests/campaign/errand.c tests/campaign/errand.h \
	tests/campaign/reckoning.c tests/campaign/reckoning.h \
	tests/campaign/weapon_choice.c tests/campaign/weapon_choice.h \
	tests/campaign/dodge.c tests/campaign/dodge.h \
	tests/campaign/enemy_memory.c tests/campaign/enemy_memory.h \
	tests/campaign/observation.c tests/campaign/observation.h \
	tests/campaign/navigator.c tests/campaign/navigator.h $(SIM_PLAYER)
DESCENT_BOT = tests/campaign/descent_bot.c tests/campaign/descent_bot.h $(COMBAT_BOT)

SUITES += tests/campaign/bot_test tests/campaign/steering_test
tests_campaign_bot_test_SOURCES = tests/campaign/bot_test.c $(DESCENT_BOT)
tests_campaign_bot_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_campaign_steering_test_SOURCES = tests/campaign/steering_test.c $(STEERING_BOT)
tests_campaign_steering_test_LDADD = $(LDADD) $(PROGRAM_LIBS)

EXTRA_DIST += \
	tests/campaign/1-gatehouse.rec \
	tests/campaign/2-garden.rec \
	tests/campaign/3-harbor.rec \
	tests/campaign/4-temple.rec \
	tests/campaign/5-glacier.rec \
	tests/campaign/6-foundry.rec \
	tests/campaign/7-abbey.rec \
	tests/campaign/8-library.rec \
	tests/campaign/9-catacombs.rec \
	tests/campaign/10-mine.rec \
	tests/campaign/11-lake.rec \
	tests/campaign/12-vault.rec \
	tests/campaign/gauntlet.rec \
	tests/campaign/prologue.rec

# .ci/same-game builds it.
EXTRA_DIST += tests/campaign/descent_digests.c

EXTRA_PROGRAMS += tests/campaign/record
CLEANFILES += tests/campaign/record$(EXEEXT)
tests_campaign_record_SOURCES = tests/campaign/record.c \
	tests/campaign/autopilot.c tests/campaign/autopilot.h $(COMBAT_BOT)
tests_campaign_record_LDADD = $(PROGRAM_LIBS)

# Plays each level that has no recorded run, and writes the new runs into the source tree.
PHONY_TARGETS += recordings
recordings: tests/campaign/record$(EXEEXT)
	$(AM_V_GEN)for map in $(dist_maps_DATA); do \
	    level=$$(basename $$map .cub); \
	    tests/campaign/record$(EXEEXT) '$(srcdir)' $$level || exit; \
	done
