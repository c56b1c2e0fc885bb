# Whatever runs the program on a pseudo-terminal links PTY_LIBS.
PTY_LIBS = tests/libpty.a $(PROGRAM_LIBS) $(SCREEN_LIBS)
tests_libpty_a_SOURCES = tests/support/must.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/relay.c tests/support/relay.h \
	tests/support/sshd.c tests/support/sshd.h
if HAVE_VTERM
check_LIBRARIES += tests/libpty.a
endif

SUITES += tests/app/campaign_test tests/app/combat_test tests/app/folder_test \
	tests/app/profile_test tests/app/reading_test tests/app/saves_test tests/app/watch_test
TEST_GAME = tests/app/test_game.c tests/app/test_game.h tests/released/fixed_date.c $(UI_DRIVER)
tests_app_campaign_test_SOURCES = tests/app/campaign_test.c $(TEST_GAME)
tests_app_campaign_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_app_combat_test_SOURCES = tests/app/combat_test.c $(TEST_GAME)
tests_app_combat_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
SUITES += tests/app/editor_test
tests_app_editor_test_SOURCES = tests/app/editor_test.c tests/app/editor_saving.c \
	tests/app/editor_driver.c tests/app/editor_driver.h $(TEST_GAME)
tests_app_editor_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_app_folder_test_SOURCES = tests/app/folder_test.c $(TEST_GAME)
tests_app_folder_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_app_profile_test_SOURCES = tests/app/profile_test.c $(TEST_GAME)
tests_app_profile_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_app_reading_test_SOURCES = tests/app/reading_test.c $(TEST_GAME)
tests_app_reading_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_app_saves_test_SOURCES = tests/app/saves_test.c $(TEST_GAME)
tests_app_saves_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_app_watch_test_SOURCES = tests/app/watch_test.c $(TEST_GAME)
tests_app_watch_test_LDADD = $(LDADD) $(PROGRAM_LIBS)

# These run the program itself.
VTERM_SUITES += tests/app/batch_test tests/app/exits_test tests/app/play_test \
	tests/app/art_list_test tests/app/export_test tests/app/sharing_test tests/app/sources_test \
	tests/app/ssh_test tests/app/terminals_test tests/app/tmux_test
PROGRAM_HELPERS = tests/app/program.c tests/app/program.h
tests_app_art_list_test_SOURCES = tests/app/art_list_test.c $(PROGRAM_HELPERS)
tests_app_art_list_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_export_test_SOURCES = tests/app/export_test.c $(PROGRAM_HELPERS)
tests_app_export_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_batch_test_SOURCES = tests/app/batch_test.c $(PROGRAM_HELPERS)
tests_app_batch_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_exits_test_SOURCES = tests/app/exits_test.c $(PROGRAM_HELPERS)
tests_app_exits_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_play_test_SOURCES = tests/app/play_test.c $(PROGRAM_HELPERS)
tests_app_play_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_sharing_test_SOURCES = tests/app/sharing_test.c $(PROGRAM_HELPERS)
tests_app_sharing_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_sources_test_SOURCES = tests/app/sources_test.c $(PROGRAM_HELPERS)
tests_app_sources_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_ssh_test_SOURCES = tests/app/ssh_test.c $(PROGRAM_HELPERS)
tests_app_ssh_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_terminals_test_SOURCES = tests/app/terminals_test.c $(PROGRAM_HELPERS)
tests_app_terminals_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_app_tmux_test_SOURCES = tests/app/tmux_test.c $(PROGRAM_HELPERS)
tests_app_tmux_test_LDADD = $(LDADD) $(PTY_LIBS)

VTERM_SUITES += tests/app/tester_test
tests_app_tester_test_SOURCES = tests/app/tester_test.c $(PROGRAM_HELPERS)
tests_app_tester_test_LDADD = $(LDADD) $(PTY_LIBS)
EXTRA_tests_app_tester_test_DEPENDENCIES = tests/app/faulty_cub3d$(EXEEXT)
# Built without CFLAGS and LDFLAGS: valgrind cannot run a program that has a sanitizer, and an
# optimizer would take its faults away.
EXTRA_DIST += tests/app/faulty_cub3d.c
CLEANFILES += tests/app/faulty_cub3d$(EXEEXT)
tests/app/faulty_cub3d$(EXEEXT): tests/app/faulty_cub3d.c
	$(AM_V_CCLD)$(MKDIR_P) tests/app && $(CC) -I. -o $@ '$(srcdir)/tests/app/faulty_cub3d.c'

VTERM_SUITES += tests/app/tutorial_test
tests_app_tutorial_test_SOURCES = tests/app/tutorial_test.c $(ARCADE_HOST)
tests_app_tutorial_test_LDADD = $(LDADD) $(PTY_LIBS)
