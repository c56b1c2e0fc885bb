SUITES += \
	tests/base/buffer_test \
	tests/base/diagnostics_test \
	tests/base/file_test \
	tests/base/numbers_test \
	tests/base/span_test
