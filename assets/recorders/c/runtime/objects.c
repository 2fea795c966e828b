/* The recorder's copy of the program's arrays, structs and containers, found by their addresses. */

#include "runtime.h"

bool ms_is_alive(const ms_node *node) {
    for (; node != NULL; node = node->holder == NULL ? NULL : node->holder->owner) {
        const bool has_returned =
            node->depth > ms_depth || ms_frames[node->depth].call != node->call;
        if (node->is_dead || has_returned) {
            return false;
        }
    }
    return true;
}

/* The table is never tidied, so each entry is checked when it is found. */
ms_slot *ms_slot_at(const void *address, size_t tag) {
    ms_slot *slot = ms_table_get(address, tag);
    if (slot == NULL || slot->part.address == NULL || !ms_is_alive(slot->owner)) {
        return NULL;
    }
    const ms_type *type = slot->part.type;
    const size_t offset = (size_t)((const char *)address - slot->part.address);
    const bool is_same = offset == 0 && ms_tag_of(type) == tag;
    return is_same || (type->kind == MS_TUPLE && offset < type->size) ? slot : NULL;
}

ms_node *ms_node_at(const void *address, size_t tag) {
    ms_node *node = ms_table_get(address, tag);
    return node != NULL && node->address == address && ms_is_alive(node) ? node : NULL;
}

static size_t object_tag(const ms_type *type) {
    return type->kind == MS_ARRAY ? MS_TAG_ARRAY(type->element->size)
                                  : MS_TAG_OBJECT(ms_tag_of(type));
}

ms_node *ms_object_at(const void *address, const ms_type *type) {
    return ms_node_at(address, object_tag(type));
}

/* A write to a member of a pair is a write to the pair. */
static void place_members(ms_slot *slot, ms_part tuple) {
    ms_parts members = ms_parts_of(tuple.address, tuple.type, 0, SIZE_MAX);
    for (size_t at = 0; at < members.count; at++) {
        ms_table_set(members.items[at].address, ms_tag_of(members.items[at].type), slot);
        if (members.items[at].type->kind == MS_TUPLE) {
            place_members(slot, members.items[at]);
        }
    }
    free(members.items);
}

void ms_place_slot(ms_slot *slot, const char *address) {
    slot->part.address = address;
    ms_table_set(address, ms_tag_of(slot->part.type), slot);
    if (slot->part.type->kind == MS_TUPLE) {
        place_members(slot, slot->part);
    }
}

void ms_place_node(ms_node *node, const char *address) {
    node->address = address;
    ms_table_set(address, object_tag(node->type), node);
    const ms_node *outer = ms_node_at(address, MS_TAG_OUTERMOST);
    const bool is_inner = node->holder != NULL && node->holder->owner != NULL;
    if (outer == NULL || !is_inner || outer->size < node->size) {
        ms_table_set(address, MS_TAG_OUTERMOST, node);
    }
}

/* Gives a slot the value that lies in it. An object there counts as a new one. */
void ms_fill_slot(ms_slot *slot) {
    ms_forget(slot->value);
    if (slot->child != NULL) {
        slot->child->is_dead = true;
    }
    if (MS_IS_OBJECT(slot->part.type)) {
        slot->child = ms_new_object(slot->part, slot);
        slot->value = ms_reference(slot->child);
    } else {
        slot->value = ms_value_of(slot->part);
    }
}

ms_slot *ms_new_slot(ms_part part, ms_node *owner, size_t index) {
    ms_slot *slot = ms_zeroed(sizeof *slot);
    *slot = (ms_slot){.part = part, .owner = owner, .index = index};
    ms_place_slot(slot, part.address);
    ms_fill_slot(slot);
    return slot;
}

void ms_drop_slot(ms_slot *slot) {
    ms_forget(slot->value);
    ms_forget(slot->key);
    if (slot->child != NULL) {
        slot->child->is_dead = true;
    }
    *slot = (ms_slot){0};
}

static void announce(const ms_node *node) {
    const enum ms_kind kind = node->type->kind;
    const char *name = kind == MS_STRUCT ? "object"
                       : kind == MS_SET  ? "set"
                       : kind == MS_MAP  ? "map"
                                         : "list";
    ms_event("new");
    ms_number_field(node->id);
    ms_text_field(name, strlen(name));
    ms_text_field(node->type->name, strlen(node->type->name));
    ms_write(kind == MS_STRUCT ? ",{" : ",[");
    for (size_t at = 0; at < node->count; at++) {
        const ms_slot *slot = node->slots[at];
        ms_write(at == 0 ? "" : ",");
        if (kind == MS_STRUCT) {
            ms_write("\"");
            ms_write(slot->part.name);
            ms_write("\":");
        }
        ms_write_value(slot->value);
    }
    ms_write(kind == MS_STRUCT ? "}" : "]");
    ms_end_event();
}

/* Until it has a number, a pointer to it is not followed, so two objects may point at each other.
 */
ms_node *ms_new_object(ms_part part, ms_slot *holder) {
    static long long made;
    ms_node *node = ms_zeroed(sizeof *node);
    *node = (ms_node){.type = part.type, .size = part.type->size, .holder = holder};
    if (holder != NULL && holder->owner == NULL && !(part.flags & (MS_GLOBAL | MS_STATIC))) {
        node->depth = ms_depth;
        node->call = MS_RUNNING->call;
    }
    ms_place_node(node, part.address);
    const bool is_keyed = part.type->kind == MS_SET || part.type->kind == MS_MAP;
    if (!is_keyed) {
        ms_parts parts = ms_parts_of(part.address, part.type, 0, SIZE_MAX);
        node->count = node->room = parts.count;
        node->slots = (ms_slot **)ms_resized(NULL, parts.count, sizeof(ms_slot *));
        for (size_t at = 0; at < parts.count; at++) {
            parts.items[at].flags |= part.flags & MS_UNSET;
            node->slots[at] = ms_new_slot(parts.items[at], node, at);
        }
        free(parts.items);
    }
    node->id = ++made;
    announce(node);
    if (is_keyed) {
        ms_refresh_node(node, MS_ANYWHERE);
    }
    return node;
}
