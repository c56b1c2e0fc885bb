/* Copies of what release 1.1.0 stored, in the scratch folder. */
#ifndef TESTS_RELEASED_COPY_H
#define TESTS_RELEASED_COPY_H

#define FIXED_DATE_LIBRARY "tests/released/fixed_date.so"

/* `name` is relative to the release's folder. */
void copy_file(const char *name, const char *destination);

/* Makes the scratch folder the player's home, as it would be had the release run there. */
void copy_home(void);

/* The same, but the folder of maps has been moved to where it is since the release last ran. */
void copy_home_with_moved_folder(void);

#endif
