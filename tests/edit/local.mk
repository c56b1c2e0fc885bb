SUITES += tests/edit/tools_test
