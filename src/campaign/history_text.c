/* The text that stores a History. */
#include "config.h"

#include "cub3d/campaign/history.h"

#include <inttypes.h>
#include <string.h>

#include "campaign/stored_lines.h"
#include "cub3d/base/numbers.h"
#include "cub3d/campaign/daily.h"

/* The names of the members of an enumeration, of which a set is stored as "a,b,c" or "-". */
typedef struct {
    const char *(*name)(int member);
    int first, end;
} Names;

static const char *name_of_relic(int kind)
{
    return relic_def((RelicKind)kind)->name;
}

static const char *name_of_creature(int kind)
{
    return creature_name((CreatureKind)kind);
}

static const char *name_of_feat(int feat)
{
    return feat_def(feat)->name;
}

static const char *name_of_variant(int kind)
{
    return variant_def((VariantKind)kind)->name;
}

static const char *name_of_source(int kind)
{
    static const char *const names[SOURCE_KIND_COUNT] = {
        [SOURCE_PLAYER] = "player", [SOURCE_BARREL] = "barrel", [SOURCE_FLOOR] = "floor"};
    return names[kind] ? names[kind] : "-";
}

/* The last stands for a daily try that is not over. */
static const char *name_of_end(int end)
{
    static const char *const names[RUN_END_COUNT + 1] = {[RUN_UNFINISHED] = "gave-up",
                                                         [RUN_FELL] = "fell",
                                                         [RUN_CLIMBED_OUT] = "climbed-out",
                                                         [RUN_END_COUNT] = "open"};
    return names[end];
}

static const Names RELICS = {name_of_relic, RELIC_NONE + 1, RELIC_KIND_COUNT};
static const Names CREATURES = {name_of_creature, CREATURE_NONE + 1, CREATURE_KIND_COUNT};
static const Names FEATS = {name_of_feat, 0, FEAT_COUNT};
static const Names VARIANTS = {name_of_variant, VARIANT_NONE + 1, VARIANT_KIND_COUNT};
static const Names SOURCES = {name_of_source, 0, SOURCE_KIND_COUNT};
static const Names ENDS = {name_of_end, 0, RUN_END_COUNT + 1};

static void format_set(uint64_t set, Names names, Buffer *out)
{
    const char *separator = "";
    for (int member = names.first; member < names.end; member++) {
        if (set >> member & 1) {
            buffer_printf(out, "%s%s", separator, names.name(member));
            separator = ",";
        }
    }
    buffer_append_text(out, separator[0] ? "" : "-");
}

static ShortString cause_word(DamageSource cause)
{
    if (cause.kind != SOURCE_CREATURE || cause.creature == CREATURE_NONE)
        return shortf("%s", name_of_source((int)cause.kind));
    return shortf("%s%s%s", creature_name(cause.creature), cause.variant == VARIANT_NONE ? "" : ",",
                  variant_def(cause.variant)->name);
}

static void format_run(const PastRun *run, Buffer *out)
{
    const RunSummary *summary = &run->summary;
    buffer_printf(out, "run %s %s %s %s %d %d %" PRId64 " %" PRId64 " %d %d %d ",
                  daily_date(run->day).text,
                  name_of_end(run->is_over ? (int)summary->end : (int)RUN_END_COUNT),
                  cause_word(summary->cause).text, difficulty_def(summary->difficulty)->name,
                  summary->floor.depth, summary->floors_cleared, summary->ticks, summary->win_ticks,
                  summary->stats.creatures, summary->stats.treasure, summary->stats.secrets);
    format_set(summary->relics, RELICS, out);
    buffer_append_text(out, " ");
    map_id_format(summary->floor, out);
    buffer_append_text(out, "\n");
}

void history_format(const History *history, Buffer *out)
{
    buffer_printf(out, "cub3d-tui history %d\ntotals %d %d\nranks", HISTORY_VERSION,
                  history->played, history->wins);
    for (int i = 0; i < KIT_KIND_COUNT; i++)
        buffer_printf(out, " %d", history->ranks_won[i]);
    buffer_append_text(out, "\ndepths");
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        buffer_printf(out, " %d", history->best_depths[i]);
    buffer_printf(out, "\nstreak %d %s\ncreatures ", history->streak,
                  daily_date(history->last_try).text);
    format_set(history->creatures_met, CREATURES, out);
    buffer_append_text(out, "\nrelics ");
    format_set(history->relics_met, RELICS, out);
    buffer_append_text(out, "\nstars ");
    format_set(history->stars, RELICS, out);
    buffer_append_text(out, "\nfeats ");
    format_set(history->feats, FEATS, out);
    buffer_append_text(out, "\n");
    for (int i = 0; i < history->count; i++)
        format_run(&history->runs[i], out);
}

/* The words of one line. After a word that makes no sense, `is_valid` stays false. */
typedef struct {
    Span rest;
    bool is_valid;
} Words;

static int64_t take_ticks(Words *words)
{
    int64_t ticks = 0;
    words->is_valid &= span_to_integer(span_next_word(&words->rest), 0, INT64_MAX, &ticks);
    return ticks;
}

static int take_count(Words *words, int least)
{
    int64_t count = 0;
    words->is_valid &= span_to_integer(span_next_word(&words->rest), least, INT32_MAX, &count);
    return (int)count;
}

/* For a parser that takes a C string. */
static ShortString copy_of(Words *words, Span text)
{
    ShortString copy = {""};
    words->is_valid &= text.length < sizeof copy.text && !memchr(text.start, '\0', text.length);
    if (words->is_valid)
        memcpy(copy.text, text.start, text.length);
    return copy;
}

static Day take_date(Words *words)
{
    Day day = 0;
    const ShortString date = copy_of(words, span_next_word(&words->rest));
    words->is_valid &= daily_parse_date(date.text, &day);
    return day;
}

/* -1 if none has that name. */
static int find_name(Span word, Names names)
{
    for (int member = names.first; member < names.end; member++)
        if (span_equals(word, names.name(member)))
            return member;
    return -1;
}

static int member_named(Words *words, Span word, Names names)
{
    const int member = find_name(word, names);
    words->is_valid &= member >= 0;
    return max_int(member, 0);
}

static uint64_t take_set(Words *words, Names names)
{
    Span list = span_next_word(&words->rest);
    uint64_t set = 0;
    words->is_valid &= list.length > 0;
    while (words->is_valid && list.length > 0 && !span_equals(list, "-"))
        set |= UINT64_C(1) << member_named(words, span_next_field(&list, ','), names);
    return set;
}

static DamageSource take_cause(Words *words)
{
    const Span word = span_next_word(&words->rest);
    Span adjective = word;
    const int creature = find_name(span_next_field(&adjective, ','), CREATURES);
    if (creature < 0)
        return (DamageSource){.kind = (SourceKind)member_named(words, word, SOURCES)};
    const int variant = span_has_any(word, ",") ? member_named(words, adjective, VARIANTS) : 0;
    return (DamageSource){SOURCE_CREATURE, .creature = (CreatureKind)creature,
                          .variant = (VariantKind)variant};
}

static PastRun take_run(Words *words)
{
    PastRun run = {.day = take_date(words)};
    RunSummary *summary = &run.summary;
    const int end = member_named(words, span_next_word(&words->rest), ENDS);
    run.is_over = end != RUN_END_COUNT;
    summary->end = run.is_over ? (RunEnd)end : RUN_UNFINISHED;
    summary->cause = take_cause(words);
    words->is_valid &= difficulty_parse(span_next_word(&words->rest), &summary->difficulty);
    const int depth = take_count(words, 1);
    summary->floors_cleared = take_count(words, 0);
    summary->ticks = take_ticks(words);
    summary->win_ticks = take_ticks(words);
    summary->stats.creatures = take_count(words, 0);
    summary->stats.treasure = take_count(words, 0);
    summary->stats.secrets = take_count(words, 0);
    summary->relics = take_set(words, RELICS);
    const ShortString map = copy_of(words, span_trim(words->rest));
    words->is_valid &= map_id_parse(map.text, &summary->floor) && summary->floor.kind == MAP_FLOOR;
    summary->floor.depth = depth;
    words->is_valid = words->is_valid && map_id_is_valid_floor(summary->floor);
    words->rest.length = 0;
    return run;
}

static bool parse_line(Span line, void *result)
{
    History *history = result;
    Words words = {line, true};
    const Span kind = span_next_word(&words.rest);
    if (span_equals(kind, "totals")) {
        history->played = take_count(&words, 0);
        history->wins = take_count(&words, 0);
    } else if (span_equals(kind, "ranks")) {
        for (int i = 0; i < KIT_KIND_COUNT; i++)
            history->ranks_won[i] = take_count(&words, 0);
    } else if (span_equals(kind, "depths")) {
        for (int i = 0; i < DIFFICULTY_COUNT; i++)
            history->best_depths[i] = take_count(&words, 0);
    } else if (span_equals(kind, "streak")) {
        history->streak = take_count(&words, 0);
        history->last_try = take_date(&words);
    } else if (span_equals(kind, "creatures")) {
        history->creatures_met = (uint32_t)take_set(&words, CREATURES);
    } else if (span_equals(kind, "relics")) {
        history->relics_met = take_set(&words, RELICS);
    } else if (span_equals(kind, "stars")) {
        history->stars = take_set(&words, RELICS);
    } else if (span_equals(kind, "feats")) {
        history->feats = (FeatSet)take_set(&words, FEATS);
    } else if (span_equals(kind, "run") && history->count < HISTORY_MAX_RUNS) {
        const PastRun run = take_run(&words);
        if (words.is_valid)
            history->runs[history->count++] = run;
    } else {
        return false;
    }
    return words.is_valid && span_trim(words.rest).length == 0;
}

Diagnostic *history_parse(Span text, History *history, Diagnostics *diagnostics)
{
    return stored_lines_parse(text, (StoredFormat){"history", HISTORY_VERSION, parse_line}, history,
                              diagnostics);
}
