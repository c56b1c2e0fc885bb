/* Loading a map that a test has written, and looking at the result. */
#ifndef TESTS_SCENE_LOADED_H
#define TESTS_SCENE_LOADED_H

#include "cub3d/scene/load.h"

/* Lines 1 to 4, and 1 to 6, of a good map. loaded_write_textures makes the files. */
#define WALLS "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\n"
#define HEADER WALLS "F 10,20,30\nC 40,50,60\n"
#define ROOM "1111\n1N01\n1111\n"

typedef struct {
    Scene *scene;
    int errors, warnings;
    Buffer text; /* the diagnostics, as they are shown */
} Loaded;

/* An XPM of one pixel. */
void loaded_write_texture(const char *path, Rgb color);

/* Writes n.xpm, s.xpm, w.xpm and e.xpm, whose colour is the code of their letter. */
void loaded_write_textures(void);

/* Makes textures/ a link to the game's own, which strict rules would not look for. */
void loaded_link_bundled_art(void);

/* These take the source tree for the data directory. The second first writes map.cub. */
Loaded loaded_file(const char *path, Strictness strictness);
Loaded loaded_text(const char *text, Strictness strictness);
/* The same under lenient rules, as that release read it. */
Loaded loaded_by_edition(const char *text, Reading reading);
void loaded_free(Loaded *loaded);

/* The mean colour. */
Rgb loaded_color(const Texture *texture);

/* Fails the test unless both were loaded and would look and play alike. */
void loaded_expect_same(const Loaded *one, const Loaded *other);

#endif
