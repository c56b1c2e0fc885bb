SUITES += tests/game/game_test tests/game/ray_test
EXTRA_DIST += tests/game/clutter.h
