if ARCADE
SUITES += tests/server/cpu_budget_test tests/server/sandbox_test tests/server/ssh/kexinit_test
# These run the server itself, or OpenSSH's programs.
VTERM_SUITES += tests/server/limits_test tests/server/ssh/fingerprint_test \
	tests/server/ssh/login_test
endif

ARCADE_HOST = tests/server/host.c tests/server/host.h $(PROGRAM_HELPERS)
SSH_PACKET = tests/server/ssh/ssh_packet.c tests/server/ssh/ssh_packet.h

tests_server_cpu_budget_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_limits_test_SOURCES = tests/server/limits_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_server_limits_test_LDADD = $(LDADD) $(PTY_LIBS) $(SSH_LIBS)
tests_server_sandbox_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_ssh_fingerprint_test_SOURCES = tests/server/ssh/fingerprint_test.c $(ARCADE_HOST) \
	$(SSH_PACKET)
tests_server_ssh_fingerprint_test_LDADD = $(LDADD) $(PTY_LIBS) $(SERVER_LIBS)
tests_server_ssh_kexinit_test_SOURCES = tests/server/ssh/kexinit_test.c $(SSH_PACKET)
tests_server_ssh_kexinit_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_ssh_login_test_SOURCES = tests/server/ssh/login_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_server_ssh_login_test_LDADD = $(LDADD) $(PTY_LIBS) $(SSH_LIBS)
