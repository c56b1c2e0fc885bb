/* The history of descents, and the two recordings that go with it, in files. */
#include "config.h"

#include "store/history_file.h"

#include "store/stored_file.h"

static const StorageKey HISTORY = {.kind = STORED_HISTORY};

/* A missing file is an empty history. */
static bool read_history(FileStorage *storage, History *history)
{
    Diagnostics *faults = &storage->history_faults;
    Buffer text = {0};
    diagnostics_free(faults);
    if (stored_file_read(storage, HISTORY, &text))
        history_parse(buffer_span(&text), history, faults);
    buffer_free(&text);
    if (faults->count == 0)
        return true;
    diagnostic_hint(&faults->items[0], "the file was left as it is, and new runs were not saved");
    diagnostic_summarize(&faults->items[0], "history", &storage->base.news);
    return false;
}

bool history_file_read(FileStorage *storage, Buffer *text)
{
    History history = {0};
    const bool ok = read_history(storage, &history);
    if (ok)
        history_format(&history, text);
    return ok;
}

/* The history is written last, so a write that fails half way is made again in full. */
WriteStatus history_file_add(FileStorage *storage, const Write *write, Span recording)
{
    History history = {0};
    if (!read_history(storage, &history))
        return WRITE_REFUSED;
    const RunPlace place = history_add(&history, &write->run);
    if ((place.is_last && stored_file_write(storage, STORED_LAST_RUN, recording) != WRITE_DONE) ||
        (place.is_best && stored_file_write(storage, STORED_BEST_RUN, recording) != WRITE_DONE))
        return WRITE_FAILED;
    Buffer text = {0};
    history_format(&history, &text);
    const WriteStatus status = text.failed
                                   ? stored_file_failure(storage, HISTORY)
                                   : stored_file_write(storage, HISTORY, buffer_span(&text));
    buffer_free(&text);
    return status;
}
