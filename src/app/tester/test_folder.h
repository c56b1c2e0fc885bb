/* The folder of test maps and their textures, which --test-maps and --test-parser write. */
#ifndef CUB3D_APP_TESTER_TEST_FOLDER_H
#define CUB3D_APP_TESTER_TEST_FOLDER_H

#include "cub3d/cli/print.h"

/* The one that --test-parser keeps in the working directory, and the file in it for valgrind. */
#define TEST_FOLDER "cub3d-tests"
#define TEST_SUPPRESSIONS "valgrind.supp"

/*
 * These write all of a folder or nothing, replace no file, and print why not. The first is
 * --test-maps, whose maps are used from within `folder`.
 */
ExitStatus test_folder_export(const char *folder, const char *data_dir);

/* Writes TEST_FOLDER. Its maps are used from the working directory, where a cub3D has its art. */
ExitStatus test_folder_prepare(const char *data_dir);

#endif
