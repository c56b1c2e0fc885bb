SCRIPT_TESTS += tests/released/released_test.sh
EXTRA_DIST += tests/released/README tests/released/1.0.0
