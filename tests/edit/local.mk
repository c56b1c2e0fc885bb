SUITES += tests/edit/document_test tests/edit/loading_test tests/edit/tools_test

EDITING = tests/edit/editing.c tests/edit/editing.h
tests_edit_document_test_SOURCES = tests/edit/document_test.c $(EDITING)
tests_edit_loading_test_SOURCES = tests/edit/loading_test.c $(EDITING)
tests_edit_tools_test_SOURCES = tests/edit/tools_test.c $(EDITING)
