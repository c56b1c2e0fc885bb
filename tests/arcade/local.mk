if ARCADE
SUITES += tests/arcade/clerk_test tests/arcade/crowd_test tests/arcade/room_test \
	tests/arcade/sandbox_test
# These run the arcade itself, and real clients.
VTERM_SUITES += tests/arcade/keeping_test tests/arcade/limits_test tests/arcade/together_test \
	tests/arcade/visit_test
SUITES += tests/arcade/cpu_budget_test tests/arcade/kexinit_test
VTERM_SUITES += tests/arcade/fingerprint_test tests/arcade/login_test
endif

ROUTES = tests/campaign/routes.c tests/campaign/routes.h
tests_arcade_clerk_test_SOURCES = tests/arcade/clerk_test.c $(ROUTES) \
	tests/campaign/pilot.c tests/campaign/pilot.h
tests_arcade_clerk_test_LDADD = $(LDADD) $(ARCADE_LIBS)
tests_arcade_crowd_test_LDADD = $(LDADD) $(ARCADE_LIBS)
tests_arcade_room_test_LDADD = $(LDADD) $(ARCADE_LIBS)
tests_arcade_sandbox_test_LDADD = $(LDADD) $(ARCADE_LIBS)

ARCADE_HOST = tests/arcade/host.c tests/arcade/host.h $(PROGRAM_HELPERS)
tests_arcade_keeping_test_SOURCES = tests/arcade/keeping_test.c $(ARCADE_HOST)
tests_arcade_keeping_test_LDADD = $(LDADD) $(PTY_LIBS) $(SQLITE_LIBS)
tests_arcade_limits_test_SOURCES = tests/arcade/limits_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_arcade_limits_test_LDADD = $(LDADD) $(PTY_LIBS) $(SSH_LIBS)
tests_arcade_together_test_SOURCES = tests/arcade/together_test.c $(ARCADE_HOST)
tests_arcade_together_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_arcade_visit_test_SOURCES = tests/arcade/visit_test.c $(ARCADE_HOST)
tests_arcade_visit_test_LDADD = $(LDADD) $(PTY_LIBS)

SSH_PACKET = tests/arcade/ssh_packet.c tests/arcade/ssh_packet.h
tests_arcade_cpu_budget_test_LDADD = $(LDADD) $(ARCADE_LIBS)
tests_arcade_fingerprint_test_SOURCES = tests/arcade/fingerprint_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_arcade_fingerprint_test_LDADD = $(LDADD) $(PTY_LIBS) $(ARCADE_LIBS)
tests_arcade_kexinit_test_SOURCES = tests/arcade/kexinit_test.c $(SSH_PACKET)
tests_arcade_kexinit_test_LDADD = $(LDADD) $(ARCADE_LIBS)
tests_arcade_login_test_SOURCES = tests/arcade/login_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_arcade_login_test_LDADD = $(LDADD) $(PTY_LIBS) $(SSH_LIBS)
