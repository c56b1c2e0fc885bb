SUITES += tests/scene/dungeon_gen_test
SUITES += tests/scene/floor_gen_test
FLOOR_AUDIT = tests/scene/floor_audit.c tests/scene/floor_audit.h
tests_scene_floor_gen_test_SOURCES = tests/scene/floor_gen_test.c $(FLOOR_AUDIT)
SUITES += tests/scene/gameplay_test \
	tests/scene/caption_test \
	tests/scene/corpus_test \
	tests/scene/faults_test \
	tests/scene/foreign_test \
	tests/scene/goals_test \
	tests/scene/heights_test \
	tests/scene/load_test \
	tests/scene/maze_test \
	tests/scene/property_test \
	tests/scene/scenery_test \
	tests/scene/search_test \
	tests/scene/strict_test

EXTRA_DIST += tests/scene/corpus

LOADED = tests/scene/loaded.c tests/scene/loaded.h
tests_scene_caption_test_SOURCES = tests/scene/caption_test.c $(LOADED)
tests_scene_corpus_test_SOURCES = tests/scene/corpus_test.c $(LOADED)
tests_scene_faults_test_SOURCES = tests/scene/faults_test.c $(LOADED)
tests_scene_foreign_test_SOURCES = tests/scene/foreign_test.c $(LOADED)
tests_scene_goals_test_SOURCES = tests/scene/goals_test.c $(LOADED)
tests_scene_heights_test_SOURCES = tests/scene/heights_test.c $(LOADED)
tests_scene_load_test_SOURCES = tests/scene/load_test.c $(LOADED)
tests_scene_maze_test_SOURCES = tests/scene/maze_test.c $(LOADED)
tests_scene_property_test_SOURCES = tests/scene/property_test.c $(LOADED)
tests_scene_scenery_test_SOURCES = tests/scene/scenery_test.c $(LOADED)
tests_scene_search_test_SOURCES = tests/scene/search_test.c $(LOADED)
tests_scene_strict_test_SOURCES = tests/scene/strict_test.c $(LOADED)
