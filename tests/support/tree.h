/* Removes a scratch folder with all that is in it, and follows no link out of it. */
#ifndef TESTS_SUPPORT_TREE_H
#define TESTS_SUPPORT_TREE_H

#include <ftw.h>
#include <stdio.h>

static inline int tree_remove_entry(const char *path, const struct stat *status, int type,
                                    struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static inline void tree_remove(const char *folder)
{
    nftw(folder, tree_remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

#endif
