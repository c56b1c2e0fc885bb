/* libFuzzer: any bytes as a history, which can then be shown, added to, stored and read back. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "cub3d/campaign/history.h"
#include "cub3d/campaign/run_text.h"
#include "fuzz/fuzz.h"

enum {
    TODAY = 20000
};

static void expect_round_trip(const History *history)
{
    Diagnostics faults = {0};
    History again = {0};
    Buffer first = {0};
    Buffer second = {0};
    history_format(history, &first);
    assert(!history_parse(buffer_span(&first), &again, &faults));
    history_format(&again, &second);
    assert(strcmp(buffer_text(&first), buffer_text(&second)) == 0);
    buffer_free(&first);
    buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    History history = {0};
    history_parse((Span){(const char *)data, size}, &history, &faults);
    diagnostics_free(&faults);
    for (int i = 0; i < history.count; i++)
        assert(run_share_text(&history.runs[i].summary).text[0]);
    PastRun run = {{.floor = map_id_daily_descent(TODAY), .win_ticks = 1}, TODAY, true};
    run.summary.floor.descent.rooms_edition = 1;
    history_add(&history, &run);
    assert(history_try(&history, TODAY) && history_open_kits(&history) <= KIT_KIND_COUNT);
    expect_round_trip(&history);
    return 0;
}
