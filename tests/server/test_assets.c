/* The server's assets, read from the source tree. */
#include "config.h"

#include "server/test_assets.h"

static Assets assets;

static void load(void)
{
    ck_assert_int_eq(assets_load(&assets, paths_concat(source_path("").text, ""), NULL),
                     STATUS_SUCCESS);
}

void test_assets_share(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, load, NULL);
}

Assets *test_assets(void)
{
    ck_assert_msg(assets.data_dir.text[0], "the suite has not called test_assets_share");
    return &assets;
}
