/* Finding the game's own data. */
#include "config.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "cub3d/store/paths.h"
#include "data_dir.h"
#include "support/scratch.h"
#include "support/suite.h"

/* As after unpacking a package, on a system with no link to the running program. */
START_TEST(a_tree_that_was_moved_is_found_by_its_path_or_its_name)
{
    scratch_write("root" BIN_DIR "/game", "");
    scratch_write("root" DATA_DIR "/mark", "found");
    ck_assert_int_eq(chmod("root" BIN_DIR "/game", 0700), 0);
    setenv("PATH", "absent::root" BIN_DIR, 1);
    const FilePath data = paths_data_dir("absent", _i ? "game" : "root" BIN_DIR "/game");
    char *mark = scratch_read(paths_concat(data.text, "/mark").text);
    ck_assert_str_eq(mark, "found");
    free(mark);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tree_that_was_moved_is_found_by_its_path_or_its_name, 0, 2);
}
