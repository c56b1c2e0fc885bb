SUITES += tests/match/snapshot_test

tests_match_snapshot_test_LDADD = $(LDADD) $(CLIENT_LIBS)

SUITES += tests/match/descent_test tests/match/effects_test tests/match/telegraphs_test
