SUITES += tests/store/progress_test
tests_store_progress_test_LDADD = libstore.a $(LDADD)
