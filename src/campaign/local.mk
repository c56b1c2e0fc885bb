libcub3d_a_SOURCES += \
	src/campaign/bundled.c \
	src/campaign/campaign.c include/cub3d/campaign/campaign.h \
	src/campaign/campaign_file.c include/cub3d/campaign/campaign_file.h \
	src/campaign/daily.c include/cub3d/campaign/daily.h \
	src/campaign/feat.c include/cub3d/campaign/feat.h \
	src/campaign/history.c src/campaign/history_text.c include/cub3d/campaign/history.h \
	src/campaign/map_id.c include/cub3d/campaign/map_id.h \
	src/campaign/map_name.c include/cub3d/campaign/map_name.h \
	src/campaign/progress.c include/cub3d/campaign/progress.h \
	src/campaign/run_summary.c include/cub3d/campaign/run_summary.h \
	src/campaign/run_text.c include/cub3d/campaign/run_text.h \
	src/campaign/stored_lines.c src/campaign/stored_lines.h \
	include/cub3d/campaign/descent_id.h \
	include/cub3d/campaign/medal.h
