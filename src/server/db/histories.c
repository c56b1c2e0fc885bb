/* Each account's history of descents. */
#include "config.h"

#include "server/db/histories.h"

#include "cub3d/base/numbers.h"

/*
 * The largest recording that is kept, which holds most of an hour with the mouse. Every other
 * request waits while two copies of it are stored.
 */
enum {
    MAX_KEPT_BYTES = 4 << 20
};

bool histories_read(Db *db, AccountId account, StorageKey key, Buffer *text)
{
    return db_query_bytes(
        db,
        key.kind == STORED_HISTORY
            ? "SELECT body FROM histories WHERE account = :account"
            : "SELECT recording FROM kept_runs WHERE account = :account AND name = :name",
        (DbValues){.account = account, .name = key.name.text}, text);
}

/* One that cannot be read is never written over. */
static bool load(Db *db, AccountId account, History *history)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    bool ok = histories_read(db, account, (StorageKey){.kind = STORED_HISTORY}, &text);
    if (ok && text.length > 0 && history_parse(buffer_span(&text), history, &faults)) {
        db->error = shortf("a history is damaged, or is from a newer arcade");
        ok = false;
    }
    diagnostics_free(&faults);
    buffer_free(&text);
    return ok;
}

static bool store(Db *db, AccountId account, const History *history)
{
    Buffer text = {0};
    history_format(history, &text);
    const bool ok = db_check_buffer(db, &text) &&
                    db_run(db, "INSERT OR REPLACE INTO histories VALUES (:account, :body)",
                           (DbValues){.account = account, .body = buffer_span(&text)});
    buffer_free(&text);
    return ok;
}

/* An empty recording deletes the one that is kept. */
static bool keep(Db *db, AccountId account, StorageKey key, Span recording)
{
    return db_run(db,
                  recording.length > 0
                      ? "INSERT OR REPLACE INTO kept_runs VALUES (:account, :name, :body)"
                      : "DELETE FROM kept_runs WHERE account = :account AND name = :name",
                  (DbValues){.account = account, .name = key.name.text, .body = recording});
}

bool histories_add(Db *db, AccountId account, const PastRun *run, Span recording)
{
    History history = {0};
    if (!load(db, account, &history))
        return false;
    const RunPlace place = history_add(&history, run);
    if (recording.length > MAX_KEPT_BYTES)
        recording.length = 0;
    return store(db, account, &history) &&
           (!place.is_last || keep(db, account, STORED_LAST_RUN, recording)) &&
           (!place.is_best || keep(db, account, STORED_BEST_RUN, recording));
}

/* One of the two accounts of a merge. */
typedef struct {
    AccountId account;
    History history;
    int left; /* how many of its runs, from the newest, are yet to be merged */
} Side;

/* A try is left out, and taken off the totals, if the other account's is the one that counts. */
static bool merge_run(Db *db, Side *side, AccountId other, History *merged)
{
    const PastRun *run = &side->history.runs[--side->left];
    int64_t is_replaced = 0;
    if (floor_is_daily_try(run->summary.floor) &&
        !db_query_number(db, "SELECT 1 FROM tries WHERE account = :account AND day = :day",
                         (DbValues){.account = other, .day = run->summary.floor.day}, &is_replaced))
        return false;
    if (is_replaced) {
        side->history.played--;
        side->history.wins -= run_is_won(&run->summary);
    } else {
        history_add(merged, run);
    }
    return true;
}

/* The totals also count the runs that have left the lists. */
static void merge_totals(const History *a, const History *b, History *merged)
{
    merged->played = a->played + b->played;
    merged->wins = a->wins + b->wins;
    for (int i = 0; i < KIT_KIND_COUNT; i++)
        merged->ranks_won[i] = max_int(a->ranks_won[i], b->ranks_won[i]);
    merged->stars = a->stars | b->stars;
    merged->feats = a->feats | b->feats;
    merged->relics_met = a->relics_met | b->relics_met;
    merged->creatures_met = a->creatures_met | b->creatures_met;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        merged->best_depths[i] = max_int(a->best_depths[i], b->best_depths[i]);
    const History *const both[] = {a, b};
    for (int i = 0; i < COUNT_OF(both); i++)
        if (both[i]->streak > 0 && merged->last_try - merged->streak <= both[i]->last_try)
            merged->streak =
                max_int(merged->streak, both[i]->streak + merged->last_try - both[i]->last_try);
}

static bool is_same_run(const PastRun *a, const PastRun *b)
{
    return a && b && past_run_is_same(a, b);
}

/* What is not deleted here moves with the account's other rows. */
static bool drop_outdated_runs(Db *db, const Side *side, const History *merged)
{
    const History *own = &side->history;
    return (is_same_run(history_last(own), history_last(merged)) ||
            keep(db, side->account, STORED_LAST_RUN, (Span){0})) &&
           (is_same_run(history_best(own), history_best(merged)) ||
            keep(db, side->account, STORED_BEST_RUN, (Span){0}));
}

/* A try goes by its own day, though it may have ended later, since that is what a streak counts. */
static Day next_day(const Side *side)
{
    if (side->left == 0)
        return INT32_MAX;
    const PastRun *run = &side->history.runs[side->left - 1];
    return floor_is_daily_try(run->summary.floor) ? run->summary.floor.day : run->day;
}

bool histories_merge(Db *db, AccountId from, AccountId into)
{
    Side sides[2] = {{.account = from}, {.account = into}};
    History merged = {0};
    bool ok = load(db, from, &sides[0].history) && load(db, into, &sides[1].history);
    sides[0].left = sides[0].history.count;
    sides[1].left = sides[1].history.count;
    while (ok && sides[0].left + sides[1].left > 0) {
        const int older = sides[0].left == 0 || next_day(&sides[1]) < next_day(&sides[0]);
        ok = merge_run(db, &sides[older], sides[!older].account, &merged);
    }
    merge_totals(&sides[0].history, &sides[1].history, &merged);
    return ok && (merged.count == 0 || store(db, into, &merged)) &&
           drop_outdated_runs(db, &sides[0], &merged) && drop_outdated_runs(db, &sides[1], &merged);
}
