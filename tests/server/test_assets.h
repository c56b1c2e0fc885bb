/* The server's assets, read from the source tree. */
#ifndef TESTS_SERVER_TEST_ASSETS_H
#define TESTS_SERVER_TEST_ASSETS_H

#include "server/assets.h"
#include "support/scratch.h"
#include "support/suite.h"

/* Has them read once, before the first of these tests. Each test's process inherits a copy. */
void test_assets_share(TCase *tests);

Assets *test_assets(void);

#endif
