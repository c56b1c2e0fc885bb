/* The server's assets, read from the source tree as each is needed. */
#ifndef TESTS_SERVER_TEST_ASSETS_H
#define TESTS_SERVER_TEST_ASSETS_H

#include "server/assets.h"
#include "support/scratch.h"

static inline Assets *test_assets(void)
{
    static Assets assets;
    if (!assets.data_dir.text[0])
        assets_init(&assets, paths_concat(source_path("").text, ""));
    return &assets;
}

#endif
