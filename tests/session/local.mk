SUITES += tests/session/session_test
