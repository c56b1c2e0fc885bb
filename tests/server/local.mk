if ARCADE
SUITES += tests/server/client/chat_test tests/server/client/keys_test \
	tests/server/client/lobby_test tests/server/client/room_screen_test \
	tests/server/cpu_budget_test tests/server/db/accounts_test tests/server/db/saves_test \
	tests/server/db/times_test tests/server/game/clients_test tests/server/game/room_test \
	tests/server/name_test tests/server/sandbox_test tests/server/ssh/kexinit_test
SUITES += tests/server/client/today_test tests/server/db/descents_test
# These run the server itself, or OpenSSH's programs.
VTERM_SUITES += tests/server/limits_test tests/server/multiplayer_test \
	tests/server/persistence_test tests/server/ssh/fingerprint_test tests/server/ssh/login_test \
	tests/server/visit_test
VTERM_SUITES += tests/server/admin/commands_test tests/server/ssh/allow_list_test \
	tests/server/ssh/proxy_test tests/server/ssh/reload_test
endif

ARCADE_HOST = tests/server/host.c tests/server/host.h $(PROGRAM_HELPERS)
TEST_ASSETS = tests/server/test_assets.c tests/server/test_assets.h
DB_FIXTURE = tests/server/db/db_fixture.c tests/server/db/db_fixture.h $(TEST_ASSETS)
VISITOR = tests/server/client/visitor.c tests/server/client/visitor.h $(DB_FIXTURE) \
	tests/support/ui_driver.c tests/support/ui_driver.h
WANDERER = tests/server/db/wanderer.c tests/server/db/wanderer.h
SSH_PACKET = tests/server/ssh/ssh_packet.c tests/server/ssh/ssh_packet.h

tests_server_client_chat_test_SOURCES = tests/server/client/chat_test.c $(VISITOR)
tests_server_client_chat_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_client_keys_test_SOURCES = tests/server/client/keys_test.c $(VISITOR)
tests_server_client_keys_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_client_lobby_test_SOURCES = tests/server/client/lobby_test.c $(VISITOR)
tests_server_client_lobby_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_client_room_screen_test_SOURCES = tests/server/client/room_screen_test.c $(VISITOR) \
	tests/server/client/room_input_cases.c tests/server/client/room_parity_cases.c \
	tests/server/client/room_host_map_cases.c tests/server/client/room_visitor.c \
	tests/server/client/room_visitor.h
tests_server_client_room_screen_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_client_today_test_SOURCES = tests/server/client/today_test.c $(VISITOR) $(WANDERER)
tests_server_client_today_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_db_descents_test_SOURCES = tests/server/db/descents_test.c $(DB_FIXTURE) $(WANDERER) \
	tests/server/db/quota_cases.c tests/server/db/descents_fixture.c \
	tests/server/db/descents_fixture.h
tests_server_db_descents_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_cpu_budget_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_db_accounts_test_SOURCES = tests/server/db/accounts_test.c $(DB_FIXTURE) \
	tests/released/copy.c tests/released/copy.h
tests_server_db_accounts_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_db_saves_test_SOURCES = tests/server/db/saves_test.c $(DB_FIXTURE)
tests_server_db_saves_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_db_times_test_SOURCES = tests/server/db/times_test.c $(DB_FIXTURE) \
	tests/campaign/routes.c tests/campaign/routes.h \
	tests/campaign/autopilot.c tests/campaign/autopilot.h
tests_server_db_times_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_game_clients_test_SOURCES = tests/server/game/clients_test.c $(TEST_ASSETS)
tests_server_game_clients_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_game_room_test_SOURCES = tests/server/game/room_test.c \
	tests/server/game/room_slot_cases.c tests/server/game/room_fixture.c \
	tests/server/game/room_fixture.h $(TEST_ASSETS)
tests_server_game_room_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_limits_test_SOURCES = tests/server/limits_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_server_limits_test_LDADD = $(LDADD) $(PTY_LIBS) $(SSH_LIBS)
tests_server_multiplayer_test_SOURCES = tests/server/multiplayer_test.c $(ARCADE_HOST)
tests_server_multiplayer_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_server_name_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_persistence_test_SOURCES = tests/server/persistence_test.c $(ARCADE_HOST)
tests_server_persistence_test_LDADD = $(LDADD) $(PTY_LIBS) $(SQLITE_LIBS)
EXTRA_tests_server_persistence_test_DEPENDENCIES = tests/released/fixed_date.so$(EXEEXT)
tests_server_visit_test_SOURCES = tests/server/visit_test.c $(ARCADE_HOST)
tests_server_visit_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_server_admin_commands_test_SOURCES = tests/server/admin/commands_test.c $(ARCADE_HOST)
tests_server_admin_commands_test_LDADD = $(LDADD) $(PTY_LIBS) $(SERVER_LIBS)
tests_server_ssh_allow_list_test_SOURCES = tests/server/ssh/allow_list_test.c $(ARCADE_HOST)
tests_server_ssh_allow_list_test_LDADD = $(LDADD) $(PTY_LIBS) $(SERVER_LIBS)
tests_server_ssh_proxy_test_SOURCES = tests/server/ssh/proxy_test.c $(ARCADE_HOST)
tests_server_ssh_proxy_test_LDADD = $(LDADD) $(PTY_LIBS) $(SERVER_LIBS)
tests_server_ssh_reload_test_SOURCES = tests/server/ssh/reload_test.c $(ARCADE_HOST)
tests_server_ssh_reload_test_LDADD = $(LDADD) $(PTY_LIBS)
tests_server_sandbox_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_ssh_fingerprint_test_SOURCES = tests/server/ssh/fingerprint_test.c $(ARCADE_HOST) \
	$(SSH_PACKET)
tests_server_ssh_fingerprint_test_LDADD = $(LDADD) $(PTY_LIBS) $(SERVER_LIBS)
tests_server_ssh_kexinit_test_SOURCES = tests/server/ssh/kexinit_test.c $(SSH_PACKET)
tests_server_ssh_kexinit_test_LDADD = $(LDADD) $(SERVER_LIBS)
tests_server_ssh_login_test_SOURCES = tests/server/ssh/login_test.c $(ARCADE_HOST) $(SSH_PACKET)
tests_server_ssh_login_test_LDADD = $(LDADD) $(PTY_LIBS) $(SSH_LIBS)
