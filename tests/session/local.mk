SUITES += tests/session/snapshot_test
tests_session_snapshot_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
