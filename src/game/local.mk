libcub3d_a_SOURCES += \
	src/game/ai.c src/game/ai.h \
	src/game/ai_arena.c src/game/ai_arena.h \
	src/game/ai_attack.c src/game/ai_attack.h \
	src/game/ai_beam.c src/game/ai_beam.h \
	src/game/ai_boss.c src/game/ai_boss.h \
	src/game/ai_brood.c src/game/ai_brood.h \
	src/game/ai_hunt.c src/game/ai_hunt.h \
	src/game/ai_mend.c src/game/ai_mend.h \
	src/game/ai_move.c src/game/ai_move.h \
	src/game/ai_remains.c src/game/ai_remains.h \
	src/game/ai_state.h \
	src/game/ai_wake.c src/game/ai_wake.h \
	src/game/aim.c src/game/aim.h \
	src/game/assist.c include/cub3d/game/assist.h \
	src/game/blast.c src/game/blast.h \
	src/game/bot.c include/cub3d/game/bot.h \
	include/cub3d/game/command.h \
	src/game/common.h \
	src/game/creature.c src/game/creature.h \
	include/cub3d/game/damage.h \
	src/game/door.c src/game/door.h \
	src/game/event.c include/cub3d/game/event.h \
	src/game/fingerprint.c \
	src/game/flight.c src/game/flight.h \
	src/game/flow_field.c include/cub3d/game/flow_field.h \
	src/game/game.c include/cub3d/game/game.h \
	src/game/health.c src/game/health.h \
	src/game/inventory.c include/cub3d/game/inventory.h \
	src/game/item.c src/game/item.h \
	src/game/migrate.c \
	src/game/motion.c \
	src/game/offer.c src/game/offer.h \
	src/game/player.c src/game/player.h \
	src/game/projectile.c src/game/projectile.h \
	src/game/pvp.c src/game/pvp.h \
	src/game/recording.c include/cub3d/game/recording.h \
	src/game/recording_text.c include/cub3d/game/recording_text.h \
	src/game/relic.c src/game/relic.h \
	src/game/relic_effect.c src/game/relic_effect.h \
	src/game/restock.c src/game/restock.h \
	src/game/revival.c src/game/revival.h \
	src/game/ruleset.c include/cub3d/game/ruleset.h \
	src/game/sight.c include/cub3d/game/sight.h \
	src/game/spawn.c src/game/spawn.h \
	include/cub3d/game/state.h \
	src/game/thing.c include/cub3d/game/thing.h \
	include/cub3d/game/ticks.h \
	src/game/trap.c src/game/trap.h \
	src/game/walk.c src/game/walk.h \
	src/game/ware.c src/game/ware.h include/cub3d/game/ware.h \
	src/game/weapon.c src/game/weapon.h
