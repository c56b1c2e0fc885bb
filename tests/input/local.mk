SUITES += tests/input/bindings_test tests/input/controls_test tests/input/decoder_test \
	tests/input/fighting_test tests/input/pointer_test tests/input/presses_test

tests_input_fighting_test_SOURCES = tests/input/fighting_test.c \
	tests/campaign/sim_keyboard.c tests/campaign/sim_keyboard.h

TYPIST = tests/input/typist.c tests/input/typist.h
tests_input_controls_test_SOURCES = tests/input/controls_test.c $(TYPIST)
tests_input_presses_test_SOURCES = tests/input/presses_test.c $(TYPIST)
