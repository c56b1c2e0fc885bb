/* The tables, their migrations, and the functions that statements may call. */
#ifndef CUB3D_SERVER_DB_SCHEMA_H
#define CUB3D_SERVER_DB_SCHEMA_H

#include <sqlite3.h>
#include <stdbool.h>

enum {
    SCHEMA_VERSION = 2
};

/* The scripts, up to a NULL, that take a database from `version` to the next. A new one has 0. */
const char *const *schema_migration(int version);

/* For each connection: the functions, and the temporary table and view of current layouts. */
bool schema_add_functions(sqlite3 *handle);
extern const char SCHEMA_TEMPORARY[];

#endif
