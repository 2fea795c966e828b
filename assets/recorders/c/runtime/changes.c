/* Compares the program's memory with the recorder's copy, and records what differs. */

#include "runtime.h"

/* A recording can only change a variable of the running call. */
bool ms_can_report(const ms_slot *slot) {
    return slot->owner != NULL || (slot->part.flags & MS_GLOBAL) || slot->index == ms_depth;
}

void ms_report(const ms_slot *slot) {
    const ms_node *owner = slot->owner;
    ms_event(owner != NULL ? "put" : (slot->part.flags & MS_GLOBAL) ? "global" : "var");
    if (owner != NULL) {
        ms_number_field(owner->id);
    }
    if (slot->part.name != NULL) {
        ms_write(",\"");
        ms_write(slot->part.name);
        ms_write("\"");
    } else if (slot->key.form != MS_ABSENT) {
        ms_value_field(slot->key);
    } else if (owner != NULL) {
        ms_number_field((long long)(slot->index - owner->first));
    }
    ms_value_field(slot->value);
    ms_end_event();
}

/* The slot may have moved to `address`. An assignment is recorded even if it changes nothing. */
bool ms_refresh(ms_slot *slot, const char *address, bool is_assigned) {
    if (address != slot->part.address) {
        ms_place_slot(slot, address);
    }
    if (slot->child != NULL && !(is_assigned && ms_can_report(slot))) {
        ms_place_node(slot->child, address);
        ms_refresh_node(slot->child, MS_ANYWHERE);
        return false;
    }
    if (!ms_can_report(slot)) {
        slot->is_stale = true;
        return false;
    }
    const ms_value old = slot->value;
    slot->value.form = MS_ABSENT;
    slot->part.flags &= ~MS_UNSET;
    ms_fill_slot(slot);
    const bool is_news =
        !ms_equal(old, slot->value) || (is_assigned && slot->part.type->kind != MS_OPAQUE);
    ms_forget(old);
    if (is_news) {
        ms_report(slot);
    }
    return is_news;
}

/* Whether what lies at `address` is what the slot last held. */
bool ms_matches(const ms_slot *slot, const char *address) {
    const ms_node *child = slot->child;
    if (child == NULL) {
        const ms_value now =
            ms_value_of((ms_part){NULL, address, slot->part.type, slot->part.flags});
        const bool is_same = ms_equal(now, slot->value);
        ms_forget(now);
        return is_same;
    }
    if (child->type->kind == MS_SET || child->type->kind == MS_MAP) {
        return child->count == ms_count_of(address, child->type);
    }
    ms_parts parts = ms_parts_of(address, child->type, 0, SIZE_MAX);
    bool is_same = parts.count == child->count;
    for (size_t at = 0; is_same && at < parts.count; at++) {
        is_same = ms_matches(child->slots[at], parts.items[at].address);
    }
    free(parts.items);
    return is_same;
}

/* Puts `added` slots in the place of `removed` ones, and records that. */
static void splice(ms_node *list, size_t from, size_t removed, ms_slot **added, size_t count) {
    const size_t after = list->count - from - removed;
    list->count = from + count + after;
    if (list->count > list->room) {
        list->room = 2 * list->count;
        list->slots = (ms_slot **)ms_resized((void *)list->slots, list->room, sizeof(ms_slot *));
    }
    ms_slot **slots = list->slots + from;
    memmove((void *)(slots + count), (void *)(slots + removed), after * sizeof(ms_slot *));
    const bool is_front = from == 0 && count == 0;
    list->first += is_front ? removed : 0;
    ms_event("splice");
    ms_number_field(list->id);
    ms_number_field((long long)from);
    ms_number_field((long long)removed);
    ms_write(",[");
    for (size_t at = 0; at < count + after && !is_front; at++) {
        if (at < count) {
            slots[at] = added[at];
            ms_write(at == 0 ? "" : ",");
            ms_write_value(added[at]->value);
        }
        slots[at]->index = list->first + from + at;
    }
    ms_write("]");
    ms_end_event();
}

/* Takes the slot that held this value out of `old`. It has most likely stayed at `usual`. */
static ms_slot *take_match(ms_slot **old, size_t count, size_t usual, const char *address) {
    for (size_t offset = 0; offset < count; offset++) {
        ms_slot **slot = &old[(usual + offset) % count];
        if (*slot != NULL && ms_matches(*slot, address)) {
            ms_slot *taken = *slot;
            *slot = NULL;
            return taken;
        }
    }
    return NULL;
}

/* An element that only moves, as in a heap, stays the same object. */
static void replace_range(ms_node *list, size_t from, size_t removed, const ms_part *parts,
                          size_t count) {
    ms_slot **old = list->slots + from;
    ms_slot **added = (ms_slot **)ms_resized(NULL, count, sizeof(ms_slot *));
    for (size_t at = 0; at < count; at++) {
        added[at] = take_match(old, removed, at, parts[at].address);
        if (added[at] == NULL) {
            added[at] = ms_new_slot(parts[at], list, 0);
        } else if (added[at]->part.address != parts[at].address) {
            ms_refresh(added[at], parts[at].address, false);
        }
    }
    for (size_t at = 0; at < removed; at++) {
        if (old[at] != NULL) {
            ms_drop_slot(old[at]);
        }
    }
    splice(list, from, removed, added, count);
    free((void *)added);
}

/* A push or a pop needs no look at the other elements, unless they have moved. */
static bool refresh_one_end(ms_node *list, enum ms_change change) {
    const size_t old = list->count;
    const size_t now = ms_count_of(list->address, list->type);
    const size_t lost_in_front = change == MS_AT_THE_FRONT && now < old ? old - now : 0;
    ms_parts first = ms_parts_of(list->address, list->type, 0, 1);
    const bool has_stayed = old == 0 || first.count == 0 ||
                            first.items[0].address == list->slots[lost_in_front]->part.address;
    free(first.items);
    if (!has_stayed || now == old) {
        return false;
    }
    ms_parts gained = ms_parts_of(list->address, list->type, old, now);
    const size_t from = lost_in_front > 0 ? 0 : now < old ? now : old;
    replace_range(list, from, now < old ? old - now : 0, gained.items, gained.count);
    free(gained.items);
    return true;
}

static void refresh_in_order(ms_node *node) {
    ms_parts parts = ms_parts_of(node->address, node->type, 0, SIZE_MAX);
    const size_t old = node->count;
    const size_t now = parts.count;
    const size_t shared = now < old ? now : old;
    size_t before = 0;
    size_t after = 0;
    for (; before < shared; before++) {
        if (old != now && !ms_matches(node->slots[before], parts.items[before].address)) {
            break;
        }
        ms_refresh(node->slots[before], parts.items[before].address, false);
    }
    for (; before + after < shared; after++) {
        if (!ms_matches(node->slots[old - 1 - after], parts.items[now - 1 - after].address)) {
            break;
        }
        ms_refresh(node->slots[old - 1 - after], parts.items[now - 1 - after].address, false);
    }
    if (old != now) {
        replace_range(node, before, old - before - after, parts.items + before,
                      now - before - after);
    }
    free(parts.items);
}

static ms_slot *new_entry(ms_node *all, ms_part key, ms_part value) {
    ms_slot *slot = ms_new_slot(value, all, 0);
    slot->key = ms_value_of(key);
    if (all->type->kind == MS_SET) {
        ms_forget(slot->value);
        slot->value = (ms_value){MS_BOOLEAN, {true}};
    }
    ms_report(slot);
    return slot;
}

/* The entries of a set or a map never move, so each is known by its address. */
static void refresh_keyed(ms_node *all) {
    ms_parts parts = ms_parts_of(all->address, all->type, 0, SIZE_MAX);
    const size_t stride = all->type->kind == MS_MAP ? 2 : 1;
    const size_t count = parts.count / stride;
    ms_slot **kept = (ms_slot **)ms_resized(NULL, count, sizeof(ms_slot *));
    for (size_t at = 0; at < count; at++) {
        const ms_part *key = &parts.items[at * stride];
        const ms_part value =
            stride == 2 ? key[1] : (ms_part){NULL, key->address, ms_scalar(MS_OPAQUE, 1), 0};
        ms_slot *slot = ms_table_get(value.address, ms_tag_of(value.type));
        if (slot != NULL && slot->owner == all && slot->part.address == value.address) {
            all->slots[slot->index] = NULL;
        } else {
            slot = new_entry(all, *key, value);
        }
        slot->index = at;
        kept[at] = slot;
    }
    for (size_t at = 0; at < all->count; at++) {
        if (all->slots[at] != NULL) {
            ms_event("drop");
            ms_number_field(all->id);
            ms_value_field(all->slots[at]->key);
            ms_end_event();
            ms_drop_slot(all->slots[at]);
        }
    }
    free((void *)all->slots);
    free(parts.items);
    all->slots = kept;
    all->count = all->room = count;
}

void ms_refresh_node(ms_node *node, enum ms_change change) {
    const enum ms_kind kind = node->type->kind;
    if (kind == MS_SET || kind == MS_MAP) {
        if (change == MS_ANYWHERE || node->count != ms_count_of(node->address, node->type)) {
            refresh_keyed(node);
        }
    } else if (change == MS_ANYWHERE || kind != MS_LIST || !refresh_one_end(node, change)) {
        refresh_in_order(node);
    }
}
