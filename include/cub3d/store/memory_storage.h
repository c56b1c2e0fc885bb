/* Storage that lasts as long as the process: for a kiosk, and for a guest of the arcade. */
#ifndef CUB3D_STORE_MEMORY_STORAGE_H
#define CUB3D_STORE_MEMORY_STORAGE_H

#include "cub3d/store/storage.h"

enum {
    MEMORY_STORAGE_ITEMS = 64 /* saves, and as many ghosts; past that the oldest is dropped */
};

typedef struct {
    SaveInfo info;
    Buffer text;
} MemoryItem;

/* The newest is first. */
typedef struct {
    MemoryItem items[MEMORY_STORAGE_ITEMS];
    int count;
} MemoryList;

typedef struct {
    Storage base;
    Buffer settings;
    Progress progress;
    History history;
    Buffer best_run, last_run;
    MemoryList saves, ghosts;
} MemoryStorage;

void memory_storage_init(MemoryStorage *storage);
void memory_storage_free(MemoryStorage *storage);

#endif
