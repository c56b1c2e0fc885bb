/* The maps with which another cub3D is tested: those that the 42 school's rule book decides. */
#ifndef CUB3D_APP_TESTER_TEST_MAPS_H
#define CUB3D_APP_TESTER_TEST_MAPS_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/short_string.h"

typedef enum {
    TEXTURES_XPM, /* for MiniLibX */
    TEXTURES_PNG, /* for MLX42 */
    TEXTURE_FORMAT_COUNT,
} TextureFormat;

/* What stands at a map's path. */
typedef enum {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_NONE,
} EntryType;

typedef struct {
    const char *fault; /* its kind, which starts the file's name; NULL in a good map */
    const char *name;  /* the rest of that name */
    /* In the text, ~ stands for the folder of textures and % for their ending. */
    const char *text;
    Size room; /* of a closed room that follows the text, unless it is {0} */
    EntryType type;
} TestMap;

enum {
    TEST_MAP_PLAIN = 0 /* the good map that asks least of a parser */
};

/* The good maps come first, and those with one kind of fault stand together. */
int test_map_count(void);
const TestMap *test_map(int index);

/* Within the folder of tests, as in "bad/no-player-in-room.cub". */
ShortString test_map_path(const TestMap *map, TextureFormat format);

/* Appends the map's file. `root` is the way from the working directory to the folder of tests. */
void test_map_text(const TestMap *map, TextureFormat format, const char *root, Buffer *out);

/* With its dot. */
const char *texture_format_ending(TextureFormat format);

#endif
