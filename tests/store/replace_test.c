/* Writing a file whole or not at all. */
#include "config.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/store/replace.h"
#include "support/scratch.h"
#include "support/suite.h"

static bool replace(const char *path, const char *text)
{
    return replace_file(path, &(Buffer){.data = (char *)text, .length = strlen(text)});
}

static void expect_file(const char *path, const char *expected)
{
    char *text = scratch_read(path);
    ck_assert_str_eq(text, expected);
    free(text);
}

static int count_files(void)
{
    DIR *folder = opendir(".");
    ck_assert_ptr_nonnull(folder);
    int count = -2;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

START_TEST(a_write_that_fails_leaves_the_old_file_and_no_other)
{
    const char *old = _i & 1 ? "old" : "an old file that is the longer";
    scratch_write("file", old);
    ck_assert(_i < 2 || link("file", "other name") == 0);
    const int files = count_files();
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, limit.rlim_max});
    const bool written = replace("file", "past the limit");
    const int cause = errno;
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!written && cause == EFBIG);
    expect_file("file", old);
    ck_assert_int_eq(count_files(), files);
}
END_TEST

START_TEST(links_are_followed_and_kept_even_to_a_file_that_is_not_there)
{
    scratch_write(_i ? "far/file" : "far/other", "old");
    ck_assert(symlink("file", "far/hop") == 0 && symlink("far/hop", "link") == 0);
    ck_assert(replace_is_possible("link") && replace("link", "new"));
    expect_file("far/file", "new");
    struct stat status;
    ck_assert(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
}
END_TEST

START_TEST(a_file_keeps_its_permissions_and_its_other_names)
{
    scratch_write("file", "the old text");
    ck_assert(chmod("file", 0640) == 0 && (!_i || link("file", "twin") == 0));
    ck_assert(replace("file", "new"));
    expect_file(_i ? "twin" : "file", "new");
    struct stat status;
    ck_assert(stat("file", &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(a_pipe_or_a_descriptor_is_written_to)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const int reader =
        _i ? open("pipe", O_RDONLY | O_NONBLOCK) : open("file", O_RDWR | O_CREAT, 0600);
    char name[32];
    snprintf(name, sizeof name, "/dev/fd/%d", reader);
    ck_assert(replace(_i ? "pipe" : name, "new"));
    lseek(reader, 0, SEEK_SET);
    char text[8] = "";
    ck_assert_int_eq(read(reader, text, sizeof text - 1), 3);
    close(reader);
}
END_TEST

START_TEST(what_cannot_be_written_is_known_beforehand)
{
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    ck_assert(!replace_is_possible("loop") && errno == ELOOP);
    ck_assert(!replace_is_possible("absent/file") && errno == ENOENT);
    ck_assert(!replace_is_possible(".") && errno == EISDIR);
    ck_assert(!replace_is_possible("") && errno == ENOENT);
    ck_assert(replace_is_possible("new") && access("new", F_OK) != 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_write_that_fails_leaves_the_old_file_and_no_other, 0, 4);
    tcase_add_loop_test(tests, links_are_followed_and_kept_even_to_a_file_that_is_not_there, 0, 2);
    tcase_add_loop_test(tests, a_file_keeps_its_permissions_and_its_other_names, 0, 2);
    tcase_add_loop_test(tests, a_pipe_or_a_descriptor_is_written_to, 0, 2);
    tcase_add_test(tests, what_cannot_be_written_is_known_beforehand);
}
