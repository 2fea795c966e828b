/* Memory, and one hash table from an address and a tag to what the recorder knows of it. */

#include "runtime.h"

typedef struct {
    const void *address;
    size_t tag;
    void *entry;
} Row;

enum { FIRST_ROOM = 1 << 12 };

static Row *rows;
static size_t room, used;

void *ms_resized(void *old, size_t count, size_t size) {
    void *memory = realloc(old, (count * size) + 1);
    if (memory == NULL) {
        ms_give_up("limit");
    }
    return memory;
}

void *ms_zeroed(size_t size) { return memset(ms_resized(NULL, 1, size), 0, size); }

static Row *row_for(const void *address, size_t tag) {
    const uint64_t golden = 0x9E3779B97F4A7C15U;
    size_t at = (size_t)((((uintptr_t)address + (tag * golden)) * golden) >> 32U) & (room - 1);
    while (rows[at].entry != NULL && (rows[at].address != address || rows[at].tag != tag)) {
        at = (at + 1) & (room - 1);
    }
    return &rows[at];
}

void *ms_table_get(const void *address, size_t tag) {
    return room == 0 ? NULL : row_for(address, tag)->entry;
}

static void grow(void) {
    Row *old = rows;
    const size_t old_room = room;
    room = room == 0 ? FIRST_ROOM : 2 * room;
    rows = ms_zeroed(room * sizeof *rows);
    for (size_t at = 0; at < old_room; at++) {
        if (old[at].entry != NULL) {
            *row_for(old[at].address, old[at].tag) = old[at];
        }
    }
    free(old);
}

void ms_table_set(const void *address, size_t tag, void *entry) {
    if (2 * used >= room) {
        grow();
    }
    Row *row = row_for(address, tag);
    used += row->entry == NULL;
    *row = (Row){address, tag, entry};
}
