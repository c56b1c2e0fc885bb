/* The list of finished runs that are waiting to be stored. */
#include "config.h"

#include "store/records.h"

#include <stdlib.h>

bool records_append(Record **list, Record record, const Recording *recording)
{
    if (recording)
        recording_format(recording, &record.recording);
    Record *added = record.recording.failed ? NULL : malloc(sizeof *added);
    if (!added) {
        buffer_free(&record.recording);
        return false;
    }
    *added = record;
    while (*list)
        list = &(*list)->next;
    *list = added;
    return true;
}

void records_remove(Record **list, Record *record)
{
    while (*list != record)
        list = &(*list)->next;
    *list = record->next;
    buffer_free(&record->recording);
    free(record);
}
