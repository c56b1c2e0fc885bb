/* The list of finished runs that are waiting to be stored, the oldest first. */
#ifndef CUB3D_STORE_RECORDS_H
#define CUB3D_STORE_RECORDS_H

#include "cub3d/store/profile.h"

/*
 * Adds a copy of `record` with the text of `recording`, which may be NULL. False if out of memory.
 * Nothing is then added, since a text that is cut short must not take the place of a stored one.
 */
bool records_append(Record **list, Record record, const Recording *recording);

/* Frees the record. */
void records_remove(Record **list, Record *record);

#endif
