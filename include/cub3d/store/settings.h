/* What a player can set in the menu, and the text that stores it, which the manual describes. */
#ifndef CUB3D_STORE_SETTINGS_H
#define CUB3D_STORE_SETTINGS_H

#include "cub3d/base/short_string.h"
#include "cub3d/game/ruleset.h"
#include "cub3d/input/bindings.h"

enum {
    SETTINGS_VERSION = 2,
    TURN_SPEED_MIN = 25,
    TURN_SPEED_MAX = 300,
};

typedef enum {
    SETTING_GLYPHS, /* 1 for finer blocks */
    SETTING_FOV,
    SETTING_TURN_SPEED,
    SETTING_MOUSE,
    SETTING_SOUND,
    SETTING_GHOST,
    SETTING_DIFFICULTY,
    SETTING_COUNT,
} SettingId;

typedef struct {
    const char *name;   /* in the file */
    const char *option; /* that overrides it */
    const char *label, *about;
    int low, high, step, usual;
    const char *words[DIFFICULTY_COUNT]; /* for the values of a choice; a number has none */
    const char *unit;
} SettingSpec;

typedef struct {
    double values[SETTING_COUNT];
    Source sources[SETTING_COUNT];
    Bindings bindings;
} Settings;

const SettingSpec *settings_spec(SettingId id);
void settings_set_defaults(Settings *settings);

/* Unless its value came from a source that beats this one. */
void settings_set(Settings *settings, SettingId id, double value, Source source);

/* The same for all that `other` has. */
void settings_merge(Settings *settings, const Settings *other);

/* Takes over whatever differs between `before` and `after`. The keys count as one thing. */
void settings_take_changes(Settings *settings, const Settings *before, const Settings *after);

static inline bool settings_is_on(const Settings *settings, SettingId id)
{
    return settings->values[id] != 0;
}

static inline Difficulty settings_difficulty(const Settings *settings)
{
    return (Difficulty)settings->values[SETTING_DIFFICULTY];
}

/* The value one step up or down. A choice wraps round. */
double settings_next(const Settings *settings, SettingId id, int direction);

/* As the file has it. */
ShortString settings_value(const Settings *settings, SettingId id);

/* Only what was set in the menu, in the oldest version of the format that can hold it. */
void settings_format(const Settings *settings, Buffer *out);

typedef enum {
    SETTINGS_OK,
    SETTINGS_DAMAGED, /* the lines that make sense were still taken */
    SETTINGS_NEWER,
} SettingsStatus;

SettingsStatus settings_parse(Span text, Settings *settings);

#endif
