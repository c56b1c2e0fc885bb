SUITES += tests/input/bindings_test tests/input/controls_test tests/input/decoder_test \
	tests/input/fighting_test tests/input/pointer_test

tests_input_fighting_test_SOURCES = tests/input/fighting_test.c \
	tests/campaign/sim_keyboard.c tests/campaign/sim_keyboard.h
