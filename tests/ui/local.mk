SUITES += tests/ui/menu_test tests/ui/racing_test tests/ui/solo_test tests/ui/text_field_test

UI_DRIVER = tests/support/ui_driver.c tests/support/ui_driver.h
UI_HARNESS = tests/ui/harness.c tests/ui/harness.h $(UI_DRIVER)
tests_ui_menu_test_SOURCES = tests/ui/menu_test.c $(UI_HARNESS)
tests_ui_racing_test_SOURCES = tests/ui/racing_test.c $(UI_HARNESS)
SUITES += tests/ui/sound_test
tests_ui_sound_test_SOURCES = tests/ui/sound_test.c $(UI_HARNESS)
tests_ui_solo_test_SOURCES = tests/ui/solo_test.c $(UI_HARNESS)

SUITES += tests/ui/keys_test
tests_ui_keys_test_SOURCES = tests/ui/keys_test.c tests/campaign/solo_match.h $(UI_HARNESS)

SUITES += tests/ui/descent_test
tests_ui_descent_test_SOURCES = tests/ui/descent_test.c $(UI_HARNESS)

SUITES += tests/ui/hints_test
tests_ui_hints_test_SOURCES = tests/ui/hints_test.c $(UI_HARNESS)
