/* Stores what a client process has written. Of a run it believes only the recording. */
#include "config.h"

#include "server/db/writes.h"

#include <inttypes.h>

#include "cub3d/campaign/run_text.h"
#include "cub3d/match/descent.h"
#include "cub3d/scene/floor_gen.h"
#include "server/db/defeats.h"
#include "server/db/feed.h"
#include "server/db/histories.h"
#include "server/db/leaderboards.h"
#include "server/db/quota.h"
#include "server/db/stored_saves.h"
#include "server/db/times.h"

enum {
    MAX_SETTINGS_BYTES = 64 << 10
};

static const WriteResult DONE = {.status = WRITE_DONE};
static const WriteResult FAILED = {.status = WRITE_FAILED};
static const WriteResult NOT_VERIFIED = {WRITE_REFUSED,
                                         {"That run could not be verified, and was not saved"}};
static const WriteResult TRY_IS_ELSEWHERE = {WRITE_CONFLICT,
                                             {"This try has gone on in another window"}};

/* A part of a transaction, which is rolled back unless the result is WRITE_DONE. */
typedef WriteResult Store(WriteJob *job, Span text);

/* Gives `if_full` if the write takes the account further past its quota. */
static WriteResult transact(WriteJob *job, Store *store, Span text, WriteResult if_full)
{
    Db *db = job->db;
    int64_t before = 0;
    int64_t after = 0;
    int64_t allowed = 0;
    /* An append is not synced, or a hundred players would keep a slow disk busy. */
    const bool is_begun = db_begin(db, job->write.kind != WRITE_SAVE_APPEND) &&
                          quota_read_used(db, job->account, &before);
    WriteResult result = is_begun ? store(job, text) : FAILED;
    if (result.status == WRITE_DONE && !(quota_read_used(db, job->account, &after) &&
                                         quota_read_allowed(db, job->account, &allowed)))
        result = FAILED;
    if (result.status == WRITE_DONE && after > before && after > allowed)
        result = if_full;
    const bool is_stored = db_end(db, result.status == WRITE_DONE);
    job->has_changed_boards &= is_stored;
    return is_stored || result.status != WRITE_DONE ? result : FAILED;
}

static WriteResult store_settings(const WriteJob *job, Span text)
{
    if (text.length > MAX_SETTINGS_BYTES)
        return (WriteResult){.status = WRITE_REFUSED};
    return db_run(job->db,
                  job->write.kind == WRITE_SETTINGS
                      ? "INSERT OR REPLACE INTO settings VALUES (:account, :body)"
                      : "DELETE FROM settings WHERE account = :account",
                  (DbValues){.account = job->account, .body = text})
               ? DONE
               : FAILED;
}

static WriteResult store_time(WriteJob *job, Span text)
{
    const Match *match = job->verifier->match;
    const FinishedRun run = {match_run_name(match), match->map->fingerprint,
                             match_solo_player(match)->ticks, text,
                             leaderboards_time_title(match->map->id, match->config.difficulty)};
    Standing standing = {0};
    if (!times_add(job->db, job->account, &run, &standing))
        return FAILED;
    job->has_changed_boards = standing.is_new_best;
    WriteResult result = DONE;
    SET_TEXT(result.text.text,
             shortf(standing.is_new_best ? "Saved. Your best is number %" PRId64 " on the board."
                                         : "Your best is still number %" PRId64 " on the board.",
                    standing.place)
                 .text);
    return result;
}

/* Everyone begins on the same floors under the same rules. The first move may be after midnight. */
static bool may_begin_try(const WriteJob *job)
{
    const Verifier *verifier = job->verifier;
    return (job->try_day == job->today || job->try_day == job->today - 1) &&
           verifier->run.recording.edition == RULES_EDITION &&
           verifier->match->map->id.descent.edition == FLOOR_GEN_EDITION &&
           verifier->match->map->id.descent.rooms_edition ==
               room_set_edition(verifier->assets->cache.rooms);
}

/*
 * Finds the try or begins it. If another connection has written to it during the verification, the
 * comparison is out of date, and the client sends its write again.
 */
static WriteResult open_try(const WriteJob *job, Try *found)
{
    if (!tries_find(job->db, job->account, job->try_day, found))
        return FAILED;
    if (found->is_over)
        return TRY_IS_ELSEWHERE;
    if (found->id != job->stored_try.id || found->revision != job->stored_try.revision)
        return (WriteResult){.status = WRITE_LOCKED};
    if (found->id != 0)
        return job->verifier->relation == RUN_DIVERGES ? TRY_IS_ELSEWHERE : DONE;
    if (!may_begin_try(job))
        return (WriteResult){WRITE_REFUSED, {"This is not today's descent, so it is not saved"}};
    return tries_begin(job->db, job->account, job->try_day, found) ? DONE : FAILED;
}

/* The try lets go of its save while that is replaced, since deleting it would end the try. */
static WriteResult store_save(WriteJob *job, Span text)
{
    if (!job->is_try)
        return stored_saves_write(job->db, job->account, &job->write, text);
    const MapName name = job->write.key.name;
    Try found;
    WriteResult result = open_try(job, &found);
    if (result.status != WRITE_DONE)
        return result;
    if (job->verifier->relation != RUN_CARRIES_ON || !name.text[0] ||
        (found.save && !map_name_equals(found.save_name, name)))
        return TRY_IS_ELSEWHERE;
    if (!tries_set_save(job->db, &found, (MapName){""}))
        return FAILED;
    result = stored_saves_write(job->db, job->account, &job->write, text);
    return result.status != WRITE_DONE || tries_set_save(job->db, &found, name) ? result : FAILED;
}

/* Tells the feed and the player how a try has ended. */
static WriteResult announce_try(const WriteJob *job, const Try *found, const RunSummary *run)
{
    const BoardReader reader = {job->db, job->verifier->assets, job->account, job->today};
    const Leaderboard board = leaderboards_descent(&reader, job->try_day);
    const bool leads = board.own.rank == 1 && board.total > 1;
    const ShortString text =
        shortf("%s%s, with %s points%s", run->end == RUN_FELL && !run_is_won(run) ? "was " : "",
               run_end_text(run).text, run_points_text(run_score(run)).text,
               leads ? ", and took the lead" : "");
    WriteResult result = DONE;
    SET_TEXT(result.text.text, shortf("Saved. You are number %d of %d on the day's board.",
                                      board.own.rank, board.total)
                                   .text);
    return tries_add_to_feed(job->db, job->account, found, text.text) ? result : FAILED;
}

/* With no recording, the try gets no new score. */
static WriteResult store_try(WriteJob *job, const PastRun *run, Span recording)
{
    Db *db = job->db;
    Try found;
    const WriteResult result = open_try(job, &found);
    if (result.status != WRITE_DONE)
        return result;
    if (run->is_over && job->verifier->relation != RUN_CARRIES_ON)
        return TRY_IS_ELSEWHERE;
    const bool is_scored =
        recording.length > 0 && (run->is_over || run->summary.ticks > found.ticks);
    job->has_changed_boards = is_scored && (run->is_over || run_score(&run->summary) > 0);
    if (is_scored &&
        !(defeats_add_for_try(db, job->account, job->try_day, run_score(&run->summary),
                              leaderboards_descent_title(job->try_day).text) &&
          tries_set_score(db, &found, run, job->verifier->match->map->fingerprint, recording) &&
          tries_prune(db, job->today)))
        return FAILED;
    if (run->is_over && !tries_end(db, &found))
        return FAILED;
    return run->is_over && is_scored ? announce_try(job, &found, &run->summary) : DONE;
}

static WriteResult announce_win(WriteJob *job, const RunSummary *run)
{
    if (!run_is_won(run) || run->difficulty == DIFFICULTY_EXPLORE)
        return DONE;
    const ShortString text = shortf("won a descent of their own on %s at rank %d, with %s points",
                                    difficulty_def(run->difficulty)->name, run->floor.descent.rank,
                                    run_points_text(run_score(run)).text);
    job->has_changed_boards = true;
    return feed_add(job->db, job->account, "descent", text.text) ? DONE : FAILED;
}

/* A player may give a run up, but cannot keep one open that has ended. */
static WriteResult store_descent(WriteJob *job, Span recording)
{
    const Match *match = job->verifier->match;
    const bool *is_given_up = &job->write.run.is_over;
    const PastRun run = {descent_summary(match, SOLO_PLAYER), job->today,
                         match->phase == MATCH_OVER ||
                             (bool_is_valid(is_given_up) && *is_given_up)};
    const WriteResult result = job->is_try   ? store_try(job, &run, recording)
                               : run.is_over ? announce_win(job, &run.summary)
                                             : DONE;
    return result.status != WRITE_DONE || histories_add(job->db, job->account, &run, recording)
               ? result
               : FAILED;
}

static WriteResult write_save(WriteJob *job, Span text)
{
    return transact(
        job, store_save, text,
        (WriteResult){WRITE_FAILED,
                      {"The arcade has no more space for your runs, so this one is not saved"}});
}

static WriteResult write_time(WriteJob *job, Span text)
{
    const Match *match = job->verifier->match;
    if (job->verifier->stage != VERIFY_PASSED || !match->is_won || match_is_descent(match) ||
        (match->map->id.kind == MAP_DAILY && match->map->id.day > job->today))
        return (WriteResult){WRITE_REFUSED, {"That time could not be verified, and was not saved"}};
    return transact(
        job, store_time, text,
        (WriteResult){WRITE_REFUSED,
                      {"The arcade has no more space for your runs, so that time is not saved"}});
}

/* A run whose recording has no space still joins the history, and still uses up a try. */
static WriteResult write_descent(WriteJob *job, Span text)
{
    const Match *match = job->verifier->match;
    if (!match_is_descent(match) || match->map->id.descent.is_practice)
        return NOT_VERIFIED;
    /* No store gives this status, so it tells a full account from any other refusal. */
    const WriteResult if_full = {.status = WRITE_PENDING};
    WriteResult result = transact(job, store_descent, text, if_full);
    if (result.status != if_full.status)
        return result;
    result = transact(job, store_descent, (Span){0}, FAILED);
    if (result.status == WRITE_DONE)
        SET_TEXT(result.text.text,
                 "The arcade has no more space for your runs, so this one is on no board");
    return result;
}

static bool is_daily_try(Span text, Day *day)
{
    Recording header = {0};
    MapId floor = {0};
    const bool is_try = recording_parse_header(text, &header) &&
                        map_id_parse(buffer_text(&header.map), &floor) && floor_is_daily_try(floor);
    recording_free(&header);
    *day = floor.day;
    return is_try;
}

/* The try is found before its text is read, so a write in between shows in its revision. */
static WriteResult start_verifier(WriteJob *job, Assets *assets, Span text)
{
    if (job->is_try && !tries_find(job->db, job->account, job->try_day, &job->stored_try))
        return FAILED;
    if (job->stored_try.is_over)
        return TRY_IS_ELSEWHERE;
    job->verifier = verifier_create(assets, text, job->write.kind != WRITE_SAVE);
    job->db->error = shortf("out of memory");
    if (job->verifier &&
        (job->stored_try.id == 0 ||
         tries_read_stored(job->db, &job->stored_try, &job->verifier->earlier.text)))
        return (WriteResult){.status = WRITE_PENDING};
    write_job_free(job);
    return FAILED;
}

/* Setting a ghost aside does nothing, since a ghost here is the recording of a stored time. */
WriteResult write_job_start(WriteJob *job, Assets *assets, Span text)
{
    Write *write = &job->write;
    const bool is_save = write->kind == WRITE_SAVE && write->key.kind == STORED_SAVE;
    write->key.name.text[sizeof write->key.name.text - 1] = '\0';
    job->is_try = (is_save || write->kind == WRITE_RUN) && is_daily_try(text, &job->try_day);
    if (job->is_try || write->kind == WRITE_RUN || write->kind == WRITE_RECORD)
        return start_verifier(job, assets, text);
    if (write->key.kind == STORED_SETTINGS)
        return store_settings(job, text);
    return write->key.kind == STORED_SAVE ? write_save(job, text) : DONE;
}

WriteResult write_job_finish(WriteJob *job)
{
    const Span text = buffer_span(&job->verifier->run.text);
    if (job->write.kind == WRITE_RECORD)
        return write_time(job, text);
    if (job->verifier->stage != VERIFY_PASSED)
        return NOT_VERIFIED;
    return job->write.kind == WRITE_RUN ? write_descent(job, text) : write_save(job, text);
}

void write_job_free(WriteJob *job)
{
    verifier_destroy(job->verifier);
    job->verifier = NULL;
}
