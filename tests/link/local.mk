SUITES += tests/link/pacer_test
