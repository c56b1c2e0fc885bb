/* Any bytes as a file of rooms. Floors are then made of whichever rooms were accepted. */
#include "config.h"

#include <assert.h>
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "scene/rooms/room.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    RoomSet set = {0};
    Diagnostics faults = {0};
    rooms_read(&set, (Span){(const char *)data, size}, &faults);
    for (int i = 0; i < set.count; i++)
        assert(set.rooms[i].width <= ROOM_MAX_SIDE && set.rooms[i].edition > 0);
    if (faults.errors == 0 && set.count > 0) {
        const int edition = room_set_edition(&set);
        const uint64_t seed = room_set_hash(&set, edition);
        Buffer text = {0};
        const bool is_made = floor_generate(
            &set, (FloorSpec){seed, (int)(seed % DESCENT_FLOORS) + 1, (int)(size % 2), edition},
            &text);
        assert(is_made == (text.length > 0));
        buffer_free(&text);
    }
    diagnostics_free(&faults);
    free(set.rooms);
    return 0;
}
