# The arcade. All but main is a library, so that tests can link it.
if ARCADE
noinst_LIBRARIES += libserver.a
bin_PROGRAMS += cub3d-tui-arcade
endif

libserver_a_SOURCES = \
	src/server/address.c src/server/address.h \
	src/server/admin/commands.c src/server/admin/commands.h \
	src/server/admin/load.c src/server/admin/load.h \
	src/server/admin/moderation.c src/server/admin/moderation.h \
	src/server/admin/report.c src/server/admin/report.h \
	src/server/admin/status.c src/server/admin/status.h \
	src/server/assets.c src/server/assets.h \
	src/server/boards.c src/server/boards.h \
	src/server/channel.c src/server/channel.h \
	src/server/client/account_pages.c src/server/client/account_pages.h \
	src/server/chat.c src/server/chat.h \
	src/server/client/chat_log.c src/server/client/chat_log.h \
	src/server/client/chat_screen.c src/server/client/chat_screen.h \
	src/server/client/client_process.c src/server/client/client_process.h \
	src/server/client/db_storage.c src/server/client/db_storage.h \
	src/server/client/lobby.c src/server/client/lobby.h \
	src/server/client/lobby_pages.c src/server/client/lobby_pages.h \
	src/server/client/mode_menu.c src/server/client/mode_menu.h \
	src/server/client/room_pages.c src/server/client/room_pages.h \
	src/server/client/room_screen.c src/server/client/room_screen.h \
	src/server/client/server_connection.c src/server/client/server_connection.h \
	src/server/client/text_commands.c src/server/client/text_commands.h \
	src/server/client/today.c src/server/client/today.h \
	src/server/connect_info.c src/server/connect_info.h \
	src/server/control.c src/server/control.h \
	src/server/cpu_budget.c src/server/cpu_budget.h \
	src/server/db/accounts.c src/server/db/accounts.h \
	src/server/db/bans.c src/server/db/bans.h \
	src/server/db/db.c src/server/db/db.h \
	src/server/db/db_server.c src/server/db/db_server.h \
	src/server/db/db_session.c src/server/db/db_session.h \
	src/server/db/defeats.c src/server/db/defeats.h \
	src/server/db/feed.c src/server/db/feed.h \
	src/server/db/histories.c src/server/db/histories.h \
	src/server/db/leaderboards.c src/server/db/leaderboards.h \
	src/server/db/link_codes.c src/server/db/link_codes.h \
	src/server/db/linked_keys.c src/server/db/linked_keys.h \
	src/server/db/quota.c src/server/db/quota.h \
	src/server/db/schema.c src/server/db/schema.h \
	src/server/db/stored_saves.c src/server/db/stored_saves.h \
	src/server/db/tag_scores.c src/server/db/tag_scores.h \
	src/server/db/times.c src/server/db/times.h \
	src/server/db/tries.c src/server/db/tries.h \
	src/server/db/verifier.c src/server/db/verifier.h \
	src/server/db/writes.c src/server/db/writes.h \
	src/server/duration.c src/server/duration.h \
	src/server/flags.c src/server/flags.h \
	src/server/game/chat_relay.c src/server/game/chat_relay.h \
	src/server/game/clients.c src/server/game/clients.h \
	src/server/game/game_server.c src/server/game/game_server.h \
	src/server/game/launcher.c src/server/game/launcher.h \
	src/server/game/requests.c src/server/game/requests.h \
	src/server/game/room.c src/server/game/room.h \
	src/server/game/room_list.c src/server/game/room_list.h \
	src/server/game/status_rows.c src/server/game/status_rows.h \
	src/server/game/updates.c src/server/game/updates.h \
	src/server/host_maps.c src/server/host_maps.h \
	src/server/listener_signals.c src/server/listener_signals.h \
	src/server/name.c src/server/name.h \
	src/server/public_address.c src/server/public_address.h \
	src/server/sandbox.c src/server/sandbox.h \
	src/server/servers.c src/server/servers.h \
	src/server/ssh/admission.c src/server/ssh/admission.h \
	src/server/ssh/allow_list.c src/server/ssh/allow_list.h \
	src/server/ssh/children.c src/server/ssh/children.h \
	src/server/ssh/control_requests.c src/server/ssh/control_requests.h \
	src/server/ssh/fingerprint.c src/server/ssh/fingerprint.h \
	src/server/ssh/handover.c src/server/ssh/handover.h \
	src/server/ssh/handshake.c src/server/ssh/handshake.h \
	src/server/ssh/host_key.c src/server/ssh/host_key.h \
	src/server/ssh/kexinit.c src/server/ssh/kexinit.h \
	src/server/ssh/listen_socket.c src/server/ssh/listen_socket.h \
	src/server/ssh/listener.c src/server/ssh/listener.h \
	src/server/ssh/proxy_header.c src/server/ssh/proxy_header.h \
	src/server/ssh/relay.c src/server/ssh/relay.h \
	src/server/ssh/reload.c src/server/ssh/reload.h \
	src/server/ssh/ssh_conn.c src/server/ssh/ssh_conn.h \
	src/server/protocol.h \
	src/server/server_config.h \
	src/server/ssh/libssh.h \
	src/server/ssh/listener_state.h \
	src/server/ssh/ssh_field.h

SERVER_LIBS = libserver.a $(CLIENT_LIBS) $(SSH_LIBS) $(SQLITE_LIBS) -lresolv

cub3d_tui_arcade_SOURCES = src/server/main.c
cub3d_tui_arcade_LDADD = $(SERVER_LIBS)
