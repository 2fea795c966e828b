/* Variables and parameters. */

#include "runtime.h"

/* Slots of calls that have ended. The table may still point at them, so they are never freed. */
static ms_slot *spare;

static bool is_same_variable(ms_part one, ms_part other) {
    return one.name == other.name &&
           (one.address == other.address || (one.flags & other.flags & MS_REFERENCE));
}

/* A loop declares the same variable again and again. */
static ms_slot *slot_for(ms_part part) {
    ms_slot **link = &MS_RUNNING->variables;
    while (*link != NULL && !is_same_variable((*link)->part, part)) {
        link = &(*link)->next;
    }
    if (*link == NULL) {
        *link = spare != NULL ? spare : ms_zeroed(sizeof **link);
        spare = (*link)->next;
        (*link)->next = NULL;
        const bool is_on_stack = !(part.flags & (MS_REFERENCE | MS_STATIC | MS_GLOBAL));
        MS_RUNNING->stack += is_on_stack ? part.type->size : 0;
    }
    ms_slot *slot = *link;
    ms_slot *next = slot->next;
    ms_forget(slot->value);
    *slot = (ms_slot){.part = part, .index = ms_depth, .next = next};
    return slot;
}

void ms_drop_variables(ms_frame *frame) {
    while (frame->variables != NULL) {
        ms_slot *slot = frame->variables;
        frame->variables = slot->next;
        ms_forget(slot->value);
        if (slot->child != NULL) {
            slot->child->holder = NULL;
        }
        *slot = (ms_slot){.next = spare};
        spare = slot;
    }
}

/* The object that a variable only gives a name to: a reference's, or one from a constructor. */
static ms_node *known_object(ms_part part) {
    ms_node *node = MS_IS_OBJECT(part.type) ? ms_object_at(part.address, part.type) : NULL;
    if (node == NULL || !node->is_loose) {
        return part.flags & (MS_REFERENCE | MS_STATIC) ? node : NULL;
    }
    // A temporary object may lie where an earlier one did.
    const ms_slot earlier = {.part = part, .child = node};
    return ms_matches(&earlier, part.address) ? node : NULL;
}

static void give_value(ms_slot *slot) {
    const ms_part part = slot->part;
    const bool is_alias = (part.flags & MS_REFERENCE) != 0;
    ms_node *node = known_object(part);
    if (node != NULL && !is_alias && !(part.flags & MS_STATIC)) {
        ms_place_slot(slot, part.address);
        slot->child = node;
        node->holder = slot;
        node->is_loose = false;
        node->depth = part.flags & MS_GLOBAL ? 0 : ms_depth;
        node->call = ms_frames[node->depth].call;
    }
    if (node != NULL) {
        slot->value = ms_reference(node);
        return;
    }
    if (!is_alias) {
        ms_place_slot(slot, part.address);
    }
    if ((part.flags & MS_UNSET) && !MS_IS_OBJECT(part.type)) {
        return;
    }
    if (part.flags & MS_UNSET) {
        memset((void *)part.address, 0, part.type->size);
    }
    ms_fill_slot(slot);
}

void ms_declare(const char *name, const void *address, const ms_type *type, int flags) {
    if (!ms_is_on) {
        return;
    }
    ms_slot *slot = slot_for((ms_part){name, address, type, flags});
    give_value(slot);
    if (MS_RUNNING->has_begun && slot->value.form != MS_ABSENT) {
        ms_report(slot);
    }
    if (MS_RUNNING->stack > ms_stack_limit) {
        ms_overflow();
    }
}

void ms_receiver(const void *address, const ms_type *type, int is_new) {
    if (!ms_is_on || !MS_IS_OBJECT(type)) {
        return;
    }
    const ms_part part = {"this", address, type, MS_REFERENCE};
    ms_node *node = is_new ? NULL : ms_object_at(address, type);
    // A method of a base class is given the address of the whole object.
    node = node == NULL && !is_new ? ms_node_at(address, MS_TAG_OUTERMOST) : node;
    if (node == NULL || node->type->kind != MS_STRUCT) {
        node = ms_new_object(part, NULL);
        node->is_loose = true;
    }
    slot_for(part)->value = ms_reference(node);
}

/* A place has been written, and the running call may have another name for it. */
void ms_refresh_references(const void *address) {
    for (ms_slot *slot = MS_RUNNING->variables; slot != NULL; slot = slot->next) {
        const bool is_alias = (slot->part.flags & MS_REFERENCE) != 0;
        if (is_alias && slot->part.address == address && slot->part.type->kind < MS_TEXT) {
            ms_refresh(slot, address, false);
        }
    }
}

/* A call has ended, and may have written to its caller's variables. */
void ms_refresh_shared_variables(void) {
    for (ms_slot *slot = MS_RUNNING->variables; slot != NULL; slot = slot->next) {
        const bool is_alias =
            (slot->part.flags & MS_REFERENCE) && slot->part.type->kind < MS_POINTER;
        if (slot->is_stale || is_alias) {
            slot->is_stale = false;
            ms_refresh(slot, slot->part.address, false);
        }
    }
}
