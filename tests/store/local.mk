SUITES += tests/store/paths_test tests/store/progress_test tests/store/replace_test
tests_store_paths_test_LDADD = libstore.a $(LDADD)
tests_store_progress_test_SOURCES = tests/store/progress_test.c tests/store/client.h
tests_store_progress_test_LDADD = libstore.a $(LDADD)
tests_store_replace_test_LDADD = libstore.a $(LDADD)

SUITES += tests/store/history_test tests/store/history_file_test
tests_store_history_test_SOURCES = tests/store/history_test.c tests/store/past_run.h
tests_store_history_file_test_SOURCES = tests/store/history_file_test.c tests/store/client.h \
	tests/store/past_run.h
tests_store_history_file_test_LDADD = libstore.a $(LDADD)
