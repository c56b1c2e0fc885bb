/* What a player can set in the menu, and the text that stores it. */
#include "config.h"

#include "cub3d/store/settings.h"

#include <math.h>

#include "cub3d/base/file_magic.h"
#include "cub3d/base/numbers.h"
#include "cub3d/input/controls.h"
#include "cub3d/render/view.h"

static const SettingSpec SPECS[SETTING_COUNT] = {
    [SETTING_GLYPHS] = {.name = "glyphs",
                        .option = "glyphs",
                        .label = "Glyphs",
                        .about = "Finer blocks are sharper, if your font draws them well.",
                        .high = 1,
                        .step = 1,
                        .words = {"half", "finer"},
                        .unit = ""},
    [SETTING_FOV] = {.name = "fov",
                     .option = "fov",
                     .label = "Field of view",
                     .about = "A wider view shows more, and makes it smaller.",
                     .low = VIEW_MIN_FOV,
                     .high = VIEW_MAX_FOV,
                     .step = 4,
                     .usual = VIEW_DEFAULT_FOV,
                     .unit = "°"},
    [SETTING_TURN_SPEED] = {.name = "turn-speed",
                            .option = "turn-speed",
                            .label = "Turn speed",
                            .about = "Of a held key, and of the mouse.",
                            .low = TURN_SPEED_MIN,
                            .high = TURN_SPEED_MAX,
                            .step = 25,
                            .usual = CONTROLS_USUAL_SPEED,
                            .unit = "%"},
    [SETTING_MOUSE] = {.name = "mouse",
                       .option = "no-mouse",
                       .label = "Mouse",
                       .about = "Off leaves it to the terminal, for selecting text.",
                       .high = 1,
                       .step = 1,
                       .usual = 1,
                       .words = {"off", "on"},
                       .unit = ""},
    [SETTING_SOUND] = {.name = "sound",
                       .option = "no-sound",
                       .label = "Sound",
                       .about = "Headphones tell best where a sound comes from.",
                       .high = 1,
                       .step = 1,
                       .usual = 1,
                       .words = {"off", "on"},
                       .unit = ""},
    [SETTING_GHOST] = {.name = "ghost",
                       .option = "no-ghost",
                       .label = "Ghost",
                       .about = "Your best run comes back to race you.",
                       .high = 1,
                       .step = 1,
                       .usual = 1,
                       .words = {"off", "on"},
                       .unit = ""},
    [SETTING_DIFFICULTY] = {.name = "difficulty",
                            .option = "difficulty",
                            .label = "Difficulty",
                            .about = "The hearts and the creatures of new runs.",
                            .high = DIFFICULTY_HARD,
                            .step = 1,
                            .usual = DIFFICULTY_NORMAL,
                            .words = {"explore", "easy", "normal", "hard"},
                            .unit = ""},
};

const SettingSpec *settings_spec(SettingId id)
{
    return &SPECS[id];
}

void settings_set_defaults(Settings *settings)
{
    *settings = (Settings){0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings->values[id] = SPECS[id].usual;
    bindings_set_defaults(&settings->bindings);
}

void settings_set(Settings *settings, SettingId id, double value, Source source)
{
    if (settings->sources[id] > source)
        return;
    settings->values[id] = value;
    settings->sources[id] = source;
}

void settings_merge(Settings *settings, const Settings *other)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings_set(settings, id, other->values[id], other->sources[id]);
    for (int i = 0; i < other->bindings.count; i++)
        bindings_put(&settings->bindings, other->bindings.items[i]);
}

void settings_take_changes(Settings *settings, const Settings *before, const Settings *after)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (after->values[id] != before->values[id] || after->sources[id] != before->sources[id])
            settings_set(settings, id, after->values[id], after->sources[id]);
    bool differ = after->bindings.count != before->bindings.count;
    for (int i = 0; i < after->bindings.count && !differ; i++)
        differ = after->bindings.items[i].key != before->bindings.items[i].key ||
                 after->bindings.items[i].action != before->bindings.items[i].action;
    if (differ)
        settings->bindings = after->bindings;
}

double settings_next(const Settings *settings, SettingId id, int direction)
{
    const SettingSpec *spec = &SPECS[id];
    if (spec->words[0])
        return ((int)settings->values[id] + direction + spec->high + 1) % (spec->high + 1);
    /* Steps are counted from the usual value, so that it can always be had again. */
    const double steps = (settings->values[id] - spec->usual) / spec->step;
    const int next = (int)(direction > 0 ? floor(steps) : ceil(steps)) + direction;
    return clamp_int(spec->usual + next * spec->step, spec->low, spec->high);
}

ShortString settings_value(const Settings *settings, SettingId id)
{
    return SPECS[id].words[0] ? shortf("%s", SPECS[id].words[(int)settings->values[id]])
                              : shortf("%g", settings->values[id]);
}

/* Nothing can turn the sound off from below the menu, so "on" need not be stored. */
static bool is_stored(const Settings *settings, SettingId id)
{
    return settings->sources[id] == SOURCE_MENU &&
           (id != SETTING_SOUND || !settings_is_on(settings, id));
}

/* A reader of version 1 would call a file with one of version 2's words damaged, and move it. */
static int version_needed(const Settings *settings)
{
    bool has_new_word = is_stored(settings, SETTING_SOUND);
    for (int i = 0; i < settings->bindings.count; i++) {
        const Action action = settings->bindings.items[i].action;
        has_new_word |=
            settings->bindings.items[i].source == SOURCE_MENU &&
            (action == ACTION_DASH || action == ACTION_SOUND || action == ACTION_RELICS ||
             action_weapon(action) || action_cycles_weapons(action) || action == ACTION_CALL ||
             action == ACTION_TALK);
    }
    return has_new_word ? 2 : 1;
}

void settings_format(const Settings *settings, Buffer *out)
{
    buffer_printf(out, "cub3d-tui settings %d\n", version_needed(settings));
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (is_stored(settings, id))
            buffer_printf(out, "%s %s\n", SPECS[id].name, settings_value(settings, id).text);
    for (int i = 0; i < settings->bindings.count; i++) {
        const Binding *binding = &settings->bindings.items[i];
        if (binding->source == SOURCE_MENU)
            buffer_printf(out, "bind %s=%s\n", key_name(binding->key).text,
                          action_name(binding->action));
    }
}

static bool parse_value(const SettingSpec *spec, Span text, int64_t *value)
{
    if (!spec->words[0])
        return span_to_integer(text, spec->low, spec->high, value);
    for (*value = 0; *value <= spec->high; ++*value)
        if (span_equals(text, spec->words[*value]))
            return true;
    return false;
}

static bool parse_line(Span line, Settings *settings)
{
    const Span name = span_next_word(&line);
    if (span_equals(name, "bind"))
        return bindings_bind(&settings->bindings, line, SOURCE_MENU) == BIND_OK;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        int64_t value = 0;
        if (span_equals(name, SPECS[id].name) && parse_value(&SPECS[id], span_trim(line), &value)) {
            settings_set(settings, id, (double)value, SOURCE_MENU);
            return true;
        }
    }
    return name.length == 0;
}

SettingsStatus settings_parse(Span text, Settings *settings)
{
    const int64_t version = file_magic_version(&text, "settings");
    if (version > SETTINGS_VERSION)
        return SETTINGS_NEWER;
    bool is_whole = version > 0;
    for (Span line; span_next_line(&text, &line);)
        is_whole &= parse_line(line, settings);
    return is_whole ? SETTINGS_OK : SETTINGS_DAMAGED;
}
