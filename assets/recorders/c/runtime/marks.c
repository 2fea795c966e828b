/* The places that the running statement may change. They are read again when it is done. */

#include "runtime.h"

typedef struct {
    const char *address;
    size_t tag, index;
    enum ms_change change;
    bool is_reported;
} Mark;

static Mark *marks;
static size_t count, room;

size_t ms_mark_count(void) { return count; }

void ms_drop_marks(size_t kept) { count = kept < count ? kept : count; }

void ms_mark(const void *address, ms_size tag, enum ms_change change, ms_size index) {
    if (!ms_is_on) {
        return;
    }
    // The statement may be about to wait for input, after a prompt of its own.
    if (MS_RUNNING->may_print) {
        ms_drain_output();
    }
    if (count == room) {
        room = (2 * room) + 1;
        marks = ms_resized(marks, room, sizeof *marks);
    }
    marks[count++] = (Mark){address, tag, index, change, false};
}

/* The library is given this address, and may write anywhere in what lies there. */
void ms_lend(const void *address) { ms_mark(address, MS_TAG_OUTERMOST, MS_ANYWHERE, 0); }

static void settle_lent(const char *address) {
    ms_node *node = ms_node_at(address, MS_TAG_OUTERMOST);
    // Text may be read into the middle of a row.
    const ms_slot *letter = ms_slot_at(address, sizeof(char));
    node = node == NULL && letter != NULL ? letter->owner : node;
    if (node != NULL) {
        ms_refresh_node(node, MS_ANYWHERE);
    }
}

static void settle_element(ms_node *list, size_t index) {
    ms_parts parts = ms_parts_of(list->address, list->type, index, index + 1);
    if (parts.count == 1 && index < list->count) {
        ms_refresh(list->slots[index], parts.items[0].address, true);
    }
    free(parts.items);
}

static void settle(Mark mark) {
    if (mark.tag == MS_TAG_OUTERMOST) {
        settle_lent(mark.address);
        return;
    }
    ms_slot *slot = ms_slot_at(mark.address, mark.tag);
    ms_node *node = slot != NULL ? slot->child : ms_node_at(mark.address, MS_TAG_OBJECT(mark.tag));
    if (slot != NULL && (node == NULL || mark.change == MS_ASSIGNED)) {
        ms_refresh(slot, slot->part.address, mark.change == MS_ASSIGNED && !mark.is_reported);
    } else if (node != NULL && mark.change == MS_ONE_ELEMENT) {
        settle_element(node, mark.index);
    } else if (node != NULL) {
        ms_refresh_node(node, mark.change == MS_ASSIGNED ? MS_ANYWHERE : mark.change);
    }
    if (ms_has_split_a_block && slot != NULL && slot->owner != NULL) {
        ms_refresh_node(slot->owner, MS_ANYWHERE);
    }
    ms_has_split_a_block = false;
    ms_refresh_references(mark.address);
}

void ms_settle(void) {
    if (!ms_is_on) {
        return;
    }
    // An element is marked after its container, and must be read before a new one is announced.
    while (count > MS_RUNNING->marks) {
        settle(marks[--count]);
    }
    if (MS_RUNNING->may_print) {
        ms_drain_output();
    }
}

int ms_settled(int outcome) {
    ms_settle();
    return outcome;
}

/* In the middle of a statement a container may be half changed, but a number never is. */
void ms_settle_numbers(void) {
    for (size_t at = MS_RUNNING->marks; at < count; at++) {
        Mark *mark = &marks[at];
        ms_slot *slot = mark->change == MS_ASSIGNED ? ms_slot_at(mark->address, mark->tag) : NULL;
        if (slot != NULL && slot->part.type->kind < MS_TEXT && slot->value.form != MS_ABSENT) {
            const int flags = slot->part.flags;
            mark->is_reported |= ms_refresh(slot, slot->part.address, false);
            slot->part.flags = flags;
        }
    }
}
