/* The sound effects. Good news rises, in C major; bad news falls. `make sounds` writes them out. */
#include "config.h"

#include "audio/recipes.h"

#include "cub3d/base/numbers.h"

/* A layer's start, length, first and last pitch and level, and then any other fields by name. */
#define LAYER(kind, at, time, first, last, ...)                                                    \
    {                                                                                              \
        .timbre = (kind), .start = (at), .length = (time), .from = (first), .to = (last),          \
        .level = __VA_ARGS__                                                                       \
    }
#define SINE(...) LAYER(TIMBRE_SINE, __VA_ARGS__)
#define FLUTE(...) LAYER(TIMBRE_FLUTE, __VA_ARGS__)
#define REED(...) LAYER(TIMBRE_REED, __VA_ARGS__)
#define NOISE(...) LAYER(TIMBRE_NOISE, __VA_ARGS__)
#define CHIME(at, time, note, level) LAYER(TIMBRE_CHIME, at, time, note, note, level)
#define BELL(at, time, note, level) LAYER(TIMBRE_BELL, at, time, note, note, level)

/* Notes, in hertz. */
enum {
    NOTE_C4 = 262,
    NOTE_G4 = 392,
    NOTE_C5 = 523,
    NOTE_D5 = 587,
    NOTE_E5 = 659,
    NOTE_G5 = 784,
    NOTE_A5 = 880,
    NOTE_B5 = 988,
    NOTE_C6 = 1047,
    NOTE_D6 = 1175,
    NOTE_E6 = 1319,
    NOTE_G6 = 1568,
};

/* clang-format off */
static const Recipe RECIPES[SOUND_COUNT] = {
    [SOUND_TURNED_ON] = {"turned-on", 30, 0, {
        SINE(0, 120, NOTE_C5, NOTE_C5, 80), SINE(80, 200, NOTE_G5, NOTE_G5, 100)}},

    [SOUND_STEP] = {"step", 9, 8, {
        NOISE(0, 90, 420, 220, 100, .attack = 8), SINE(0, 70, 130, 85, 60)}},
    [SOUND_DASH] = {"dash", 36, 4, {
        NOISE(0, 280, 450, 1900, 100, .attack = 70), SINE(0, 200, 160, 330, 35, .attack = 40)}},
    [SOUND_DOOR_OPEN] = {"door-open", 36, 4, {
        CHIME(0, 70, 310, 70),
        NOISE(20, 480, 210, 430, 100, .attack = 120, .rate = 27, .tremolo = 45)}},
    [SOUND_DOOR_CLOSE] = {"door-close", 42, 4, {
        NOISE(0, 380, 400, 210, 55, .attack = 110, .rate = 27, .tremolo = 45),
        SINE(300, 180, 150, 70, 100), NOISE(300, 90, 600, 300, 60)}},
    [SOUND_DOOR_RATTLE] = {"door-rattle", 32, 3, {
        CHIME(0, 70, 233, 100), NOISE(0, 50, 900, 700, 50),
        CHIME(110, 90, 208, 100), NOISE(110, 50, 800, 600, 50)}},
    [SOUND_UNLOCK] = {"unlock", 36, 0, {
        NOISE(0, 35, 1900, 1700, 80), NOISE(80, 45, 1300, 1100, 100), CHIME(90, 260, NOTE_D6, 60)}},
    [SOUND_SWITCH] = {"switch", 46, 0, {
        NOISE(0, 50, 1100, 700, 80), SINE(0, 140, 210, 110, 100),
        NOISE(160, 800, 130, 110, 70, .attack = 200, .rate = 11, .tremolo = 60)}},
    [SOUND_TRAP] = {"trap", 56, 0, {
        NOISE(0, 60, 1500, 900, 100), REED(90, 520, 196, 131, 70, .attack = 30),
        REED(90, 520, 277, 185, 60, .attack = 30)}},
    [SOUND_SECRET] = {"secret", 38, 0, {
        CHIME(0, 420, NOTE_D5, 80), CHIME(110, 420, NOTE_A5, 80), CHIME(220, 420, NOTE_G5, 80),
        CHIME(330, 420, NOTE_B5, 80), CHIME(440, 750, NOTE_E6, 100)}},
    [SOUND_CHECKPOINT] = {"checkpoint", 36, 0, {
        NOISE(0, 300, 300, 800, 45, .attack = 90),
        FLUTE(60, 650, NOTE_G4, NOTE_G4, 100, .attack = 70),
        FLUTE(200, 650, NOTE_D5, NOTE_D5, 90, .attack = 70)}},
    [SOUND_EXIT] = {"exit", 50, 0, {
        CHIME(0, 500, NOTE_C5, 80), CHIME(130, 500, NOTE_E5, 80), CHIME(260, 600, NOTE_G5, 80),
        CHIME(390, 1000, NOTE_C6, 100), FLUTE(390, 1000, NOTE_C4, NOTE_C4, 60, .attack = 40)}},

    [SOUND_KEY] = {"key", 36, 0, {
        CHIME(0, 200, NOTE_G5, 90), CHIME(70, 200, NOTE_C6, 90), CHIME(140, 480, NOTE_G6, 100)}},
    [SOUND_TREASURE] = {"treasure", 28, 0, {
        CHIME(0, 110, NOTE_B5, 90), CHIME(65, 320, NOTE_E6, 100)}},
    [SOUND_GEAR] = {"gear", 44, 0, {
        REED(0, 160, NOTE_C4, NOTE_C4, 80, .attack = 12),
        REED(110, 160, NOTE_G4, NOTE_G4, 80, .attack = 12),
        REED(220, 600, NOTE_C5, NOTE_C5, 100, .attack = 12, .rate = 6, .vibrato = 1),
        CHIME(220, 600, NOTE_C6, 50)}},
    [SOUND_FUEL] = {"fuel", 32, 3, {
        SINE(0, 90, 240, 480, 100, .attack = 12), SINE(85, 90, 300, 600, 90, .attack = 12),
        SINE(170, 110, 380, 760, 80, .attack = 12)}},
    [SOUND_HEALTH] = {"health", 34, 0, {
        SINE(0, 420, NOTE_E5, NOTE_E5, 100, .attack = 40),
        SINE(110, 480, NOTE_A5, NOTE_A5, 90, .attack = 40, .rate = 7, .vibrato = 1)}},

    [SOUND_BUY] = {"buy", 40, 1, {
        CHIME(0, 70, NOTE_G6, 70), CHIME(55, 70, NOTE_E6, 60), CHIME(110, 70, NOTE_G6, 70),
        BELL(190, 420, NOTE_C6, 100), NOISE(0, 170, 1900, 1500, 14, .rate = 18, .tremolo = 100)}},
    [SOUND_RELIC] = {"relic", 48, 0, {
        FLUTE(0, 900, NOTE_C4, NOTE_C4, 45, .attack = 200), CHIME(0, 500, NOTE_G4, 90),
        CHIME(130, 500, NOTE_D5, 90), CHIME(260, 560, NOTE_G5, 100), CHIME(390, 700, NOTE_E6, 80)}},
    [SOUND_RELIC_ACTS] = {"relic-acts", 20, 0, {
        CHIME(0, 150, NOTE_A5, 100), SINE(30, 110, NOTE_E6, NOTE_E6, 40)}},
    [SOUND_LANTERN] = {"lantern", 30, 5, {
        SINE(0, 170, 980, 340, 100), NOISE(0, 110, 1700, 800, 35)}},
    [SOUND_BELLOWS] = {"bellows", 50, 5, {
        NOISE(0, 360, 1000, 300, 100, .attack = 18), SINE(0, 170, 170, 75, 80),
        NOISE(50, 330, 2100, 1400, 25, .attack = 30, .rate = 41, .tremolo = 90)}},
    [SOUND_PRISM] = {"prism", 38, 2, {
        SINE(0, 70, 600, 1320, 70), SINE(35, 560, 1320, 1245, 100), SINE(35, 560, 1331, 1254, 70),
        REED(20, 380, 220, 208, 60, .attack = 10)}},
    [SOUND_SLING] = {"sling", 38, 5, {
        FLUTE(0, 150, 130, 290, 100),
        NOISE(30, 340, 520, 900, 55, .attack = 80, .rate = 14, .tremolo = 80)}},
    [SOUND_WEAPON_CHOSEN] = {"weapon-chosen", 20, 0, {
        NOISE(0, 40, 1000, 1300, 70), CHIME(45, 90, 620, 100)}},
    [SOUND_NO_FUEL] = {"no-fuel", 22, 0, {
        NOISE(0, 45, 1500, 1100, 100), FLUTE(50, 130, 230, 170, 70, .attack = 10)}},
    [SOUND_FIZZLE] = {"fizzle", 16, 9, {NOISE(0, 130, 1900, 900, 100)}},
    [SOUND_BLAST] = {"blast", 80, 6, {
        SINE(0, 480, 130, 42, 100), NOISE(0, 850, 480, 90, 100), NOISE(0, 220, 1500, 500, 50)}},
    [SOUND_HIT] = {"hit", 42, 6, {FLUTE(0, 110, 440, 210, 100), NOISE(0, 55, 1300, 800, 60)}},
    [SOUND_AMBUSH] = {"ambush", 42, 0, {
        SINE(0, 220, 220, 80, 100), CHIME(20, 380, NOTE_A5, 70), CHIME(20, 380, NOTE_E6, 50)}},
    [SOUND_BLOCKED] = {"blocked", 34, 4, {BELL(0, 240, 1130, 100), NOISE(0, 30, 2200, 2000, 60)}},

    [SOUND_HURT] = {"hurt", 60, 4, {
        REED(0, 280, 240, 120, 100, .rate = 30, .tremolo = 35), NOISE(0, 130, 650, 250, 80)}},
    [SOUND_DEATH] = {"death", 55, 0, {
        FLUTE(0, 780, 392, 98, 100, .attack = 20, .rate = 7, .vibrato = 3),
        NOISE(0, 700, 900, 160, 55, .attack = 30), SINE(0, 300, 120, 50, 80)}},
    [SOUND_RESPAWN] = {"respawn", 28, 0, {
        NOISE(0, 130, 1400, 2200, 50, .attack = 40),
        FLUTE(70, 420, NOTE_C4, NOTE_C5, 100, .attack = 160)}},
    [SOUND_TAG] = {"tag", 40, 0, {
        FLUTE(0, 110, NOTE_G5, NOTE_G5, 90), FLUTE(90, 330, NOTE_C6, NOTE_C6, 100)}},

    [SOUND_WINDUP] = {"windup", 42, 3, {
        REED(0, 420, 190, 520, 100, .attack = 290, .rate = 19, .tremolo = 45),
        NOISE(0, 420, 900, 2400, 35, .attack = 290)}},
    [SOUND_LUNGE] = {"lunge", 42, 6, {NOISE(0, 260, 1300, 380, 100, .attack = 45)}},
    [SOUND_SPARK] = {"spark", 36, 6, {
        REED(0, 200, 640, 290, 100, .rate = 55, .vibrato = 9), NOISE(0, 90, 2200, 1500, 40)}},
    [SOUND_BEAM] = {"beam", 42, 2, {
        REED(0, 750, 494, 466, 100, .attack = 25, .rate = 37, .tremolo = 60),
        SINE(0, 750, 1480, 1397, 45, .attack = 25)}},
    [SOUND_SUMMON] = {"summon", 38, 4, {
        FLUTE(0, 130, 200, 420, 100, .attack = 20), FLUTE(120, 130, 170, 360, 100, .attack = 20),
        NOISE(180, 380, 900, 1500, 60, .attack = 120, .rate = 25, .tremolo = 100)}},
    [SOUND_GLARE] = {"glare", 62, 0, {
        NOISE(0, 620, 1900, 500, 80), SINE(0, 520, NOTE_G6, NOTE_G5, 60), REED(0, 420, 131, 98, 100)}},
    [SOUND_HUNT] = {"hunt", 50, 0, {
        REED(0, 420, 220, 220, 100, .attack = 90),
        REED(400, 760, 311, 294, 100, .attack = 60, .rate = 6, .vibrato = 2)}},
    [SOUND_STUNNED] = {"stunned", 48, 0, {
        SINE(0, 260, 180, 60, 100),
        FLUTE(60, 900, 1047, 660, 60, .attack = 60, .rate = 5, .vibrato = 11)}},
    /* It beats three times a second, as the bursts come, and ends with the last of them. */
    [SOUND_BOSS_END] = {"boss-end", 80, 0, {
        NOISE(0, 1900, 420, 900, 70, .attack = 500, .rate = 3, .tremolo = 90),
        REED(0, 1700, 110, 330, 30, .attack = 1200, .rate = 12, .tremolo = 60),
        SINE(1670, 600, 140, 40, 100), NOISE(1670, 800, 700, 110, 100),
        CHIME(1750, 750, NOTE_C6, 40)}},
    [SOUND_GO_OUT] = {"go-out", 42, 4, {
        SINE(0, 90, 300, 900, 100), NOISE(30, 380, 1900, 420, 70, .attack = 20)}},

    [SOUND_CHASER] = {"chaser", 42, 5, {
        REED(0, 120, 330, 520, 90, .attack = 20), REED(130, 190, 380, 640, 100, .attack = 25)}},
    [SOUND_THROWER] = {"thrower", 40, 5, {
        FLUTE(0, 420, 640, 470, 100, .attack = 70, .rate = 11, .vibrato = 7),
        NOISE(0, 300, 1800, 1400, 20, .attack = 70)}},
    [SOUND_GUARD] = {"guard", 48, 3, {
        BELL(0, 170, 470, 70), BELL(130, 200, 410, 70),
        REED(60, 380, 135, 112, 100, .attack = 50)}},
    [SOUND_STATUE] = {"statue", 46, 4, {
        NOISE(0, 620, 260, 330, 100, .attack = 140, .rate = 33, .tremolo = 85),
        NOISE(0, 560, 1300, 1500, 30, .attack = 140, .rate = 21, .tremolo = 90)}},
    [SOUND_WARDEN] = {"warden", 70, 2, {
        REED(0, 950, 98, 87, 100, .attack = 160), REED(0, 950, 147, 131, 80, .attack = 220),
        NOISE(0, 850, 800, 450, 35, .attack = 200, .rate = 24, .tremolo = 60)}},
    [SOUND_MOTH] = {"moth", 28, 8, {
        NOISE(0, 380, 1150, 1500, 100, .attack = 90, .rate = 25, .tremolo = 100),
        SINE(60, 160, 1500, 1850, 20, .attack = 40)}},
    [SOUND_SPLITTER] = {"splitter", 44, 5, {
        FLUTE(0, 230, 115, 290, 100, .attack = 35, .rate = 17, .vibrato = 14),
        FLUTE(190, 260, 270, 125, 90, .attack = 35, .rate = 17, .vibrato = 14)}},
    [SOUND_DROPLET] = {"droplet", 28, 10, {
        SINE(0, 80, 620, 1500, 100, .attack = 8), SINE(95, 70, 820, 1800, 60, .attack = 8)}},
    [SOUND_MENDER] = {"mender", 34, 2, {
        SINE(0, 700, 740, 740, 100, .attack = 220, .rate = 6, .vibrato = 2),
        SINE(90, 610, 932, 932, 70, .attack = 220, .rate = 5, .vibrato = 2),
        SINE(180, 520, 1109, 1109, 50, .attack = 200)}},
    [SOUND_HIVE] = {"hive", 38, 4, {
        REED(0, 720, 185, 215, 100, .attack = 240, .rate = 9, .vibrato = 3),
        REED(0, 720, 203, 191, 90, .attack = 300, .rate = 13, .vibrato = 3)}},
    [SOUND_WATCHER] = {"watcher", 34, 2, {
        FLUTE(0, 130, 1245, 1245, 100, .attack = 10), FLUTE(170, 130, 1245, 1245, 100, .attack = 10),
        FLUTE(340, 220, 880, 880, 80, .attack = 10)}},
    [SOUND_PUFFBALL] = {"puffball", 36, 6, {
        NOISE(0, 190, 650, 1100, 80, .attack = 110), NOISE(230, 240, 750, 1500, 100, .attack = 140),
        SINE(230, 240, 420, 700, 45, .attack = 140)}},
    [SOUND_CRAB] = {"crab", 38, 6, {
        CHIME(0, 45, 830, 100), CHIME(70, 45, 700, 90), CHIME(140, 45, 830, 100),
        CHIME(250, 60, 620, 100), NOISE(0, 310, 1700, 1500, 12, .attack = 60)}},
    [SOUND_QUEEN] = {"queen", 60, 2, {
        REED(0, 950, 415, 622, 100, .attack = 260, .rate = 8, .vibrato = 4),
        REED(0, 950, 156, 165, 70, .attack = 200, .rate = 25, .tremolo = 70),
        NOISE(0, 800, 1200, 1600, 30, .attack = 260, .rate = 25, .tremolo = 100)}},
    [SOUND_BELL] = {"bell", 70, 0, {BELL(0, 1500, 220, 100), NOISE(0, 50, 1000, 700, 30)}},
    [SOUND_ECLIPSE] = {"eclipse", 66, 0, {
        FLUTE(0, 1300, 110, 104, 100, .attack = 420), FLUTE(0, 1300, 156, 165, 80, .attack = 520),
        SINE(200, 1100, 880, 1320, 30, .attack = 700, .rate = 7, .vibrato = 2),
        NOISE(0, 1200, 500, 1600, 25, .attack = 800)}},
};
/* clang-format on */

const Recipe *recipe_of(SoundId id)
{
    return &RECIPES[id];
}

int recipe_length(const Recipe *recipe)
{
    int length = 0;
    for (int i = 0; i < RECIPE_MAX_LAYERS; i++)
        length = max_int(length, recipe->layers[i].start + recipe->layers[i].length);
    return length;
}
