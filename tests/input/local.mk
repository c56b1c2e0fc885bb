SUITES += tests/input/bindings_test tests/input/controls_test tests/input/decoder_test
