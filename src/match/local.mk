libcub3d_a_SOURCES += \
	src/match/client_state.c include/cub3d/match/client_state.h \
	src/match/departures.c src/match/departures.h \
	src/match/descent.c include/cub3d/match/descent.h \
	src/match/effects.c src/match/effects.h \
	src/match/entities.c src/match/entities.h \
	src/match/game_mode.c include/cub3d/match/game_mode.h \
	src/match/ghost.c include/cub3d/match/ghost.h \
	src/match/local_connection.c include/cub3d/match/local_connection.h \
	src/match/map.c include/cub3d/match/map.h \
	src/match/match.c src/match/match_input.c include/cub3d/match/match.h \
	src/match/remote_state.c include/cub3d/match/remote_state.h \
	src/match/replay_connection.c include/cub3d/match/replay_connection.h \
	src/match/slots.c include/cub3d/match/slots.h \
	src/match/snapshot.c src/match/viewer.c include/cub3d/match/snapshot.h \
	src/match/telegraphs.c src/match/telegraphs.h \
	src/match/sounds.c include/cub3d/match/sounds.h \
	include/cub3d/match/connection.h \
	include/cub3d/match/state.h \
	include/cub3d/match/tick_clock.h
