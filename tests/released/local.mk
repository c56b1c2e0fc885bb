SCRIPT_TESTS += tests/released/digests_test.sh tests/released/released_test.sh
EXTRA_DIST += tests/released/README tests/released/1.0.0 tests/released/1.1.0
