if ARCADE
SUITES += tests/arcade/clerk_test tests/arcade/crowd_test tests/arcade/room_test
# These run the arcade itself, and real clients.
VTERM_SUITES += tests/arcade/keeping_test tests/arcade/together_test tests/arcade/visit_test
endif

ROUTES = tests/campaign/routes.c tests/campaign/routes.h
tests_arcade_clerk_test_SOURCES = tests/arcade/clerk_test.c $(ROUTES) \
	tests/campaign/autopilot.c tests/campaign/autopilot.h
tests_arcade_clerk_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_arcade_crowd_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_arcade_room_test_LDADD = $(LDADD) $(SERVER_LIBS)

tests_arcade_keeping_test_SOURCES = tests/arcade/keeping_test.c $(ARCADE_HOST)
tests_arcade_keeping_test_LDADD = $(LDADD) $(PTY_LIBS) $(SQLITE_LIBS)
tests_arcade_together_test_SOURCES = tests/arcade/together_test.c $(ARCADE_HOST)
tests_arcade_together_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_arcade_visit_test_SOURCES = tests/arcade/visit_test.c $(ARCADE_HOST)
tests_arcade_visit_test_LDADD = $(LDADD) $(PTY_LIBS)
