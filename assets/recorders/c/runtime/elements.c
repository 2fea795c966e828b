/* Reads of elements and keys. An index that leaves its array ends the run, since all that would
   follow is undefined. One that only leaves its row reads another row, as it does in a plain run.
 */

#include "runtime.h"

enum { LONGEST_MESSAGE = 200 };

static void record_read(const ms_node *node, ms_value text, ms_value key) {
    ms_event("get");
    if (node != NULL) {
        ms_number_field(node->id);
    } else {
        ms_value_field(text);
    }
    ms_value_field(key);
    ms_end_event();
}

static void describe_index(char *text, long long index, size_t count) {
    (void)snprintf(text, LONGEST_MESSAGE, "index %lld out of range for length %zu", index, count);
}

static _Noreturn void out_of_range(long long index, size_t count, int line) {
    char text[LONGEST_MESSAGE];
    describe_index(text, index, count);
    ms_crash("index", text, line);
}

static void note_stray(long long index, size_t count, int line) {
    static bool is_noted;
    char text[LONGEST_MESSAGE];
    if (!is_noted) {
        describe_index(text, index, count);
        ms_event("stray");
        ms_text_field(text, strlen(text));
        ms_number_field(MS_RUNNING->file);
        ms_number_field(line);
        ms_end_event();
    }
    is_noted = true;
}

/* Whether an element that lies outside its row still lies in the grid that holds the row. */
static bool is_in_grid(const ms_node *row, long long offset) {
    const ms_node *grid = row->holder == NULL ? NULL : row->holder->owner;
    return grid != NULL && grid->type->kind == MS_ARRAY &&
           (unsigned long long)(row->address - grid->address + offset) < grid->size;
}

static void note_unset(int line) {
    static bool is_noted;
    char text[LONGEST_MESSAGE];
    if (!is_noted) {
        (void)snprintf(
            text, sizeof text,
            "Line %d reads an element that was never given a value. Here it is 0, but in "
            "a plain run it may be anything.",
            line);
        ms_note(text);
    }
    is_noted = true;
}

/* A write that went by unseen, as through a pointer's sum, is found when it is read. */
static void catch_up(ms_slot *slot, int line) {
    if (slot->part.type->kind >= MS_TUPLE || slot->part.type->kind == MS_POINTER) {
        return;
    }
    const bool was_unset = (slot->part.flags & MS_UNSET) != 0;
    if (!ms_refresh(slot, slot->part.address, false) && was_unset) {
        note_unset(line);
    }
}

/* The text that `grid[row]` has just given, since a literal is no object. */
static const ms_slot *latest_text;

static void index_text(const void *base, long long index, int use, int line) {
    const ms_slot *row = latest_text;
    if (row == NULL || row->value.form != MS_JSON || *row->value.json != '"' ||
        *(const void *const *)row->part.address != base) {
        return;
    }
    const size_t length = strlen(base);
    record_read(NULL, row->value, (ms_value){MS_NUMBER, {index}});
    if (index < 0 && !(use & MS_LENIENT)) {
        out_of_range(index, length, line);
    }
}

/* A row that only points into a flat array reads one of that array's elements. */
static void index_within(const char *element, size_t size, int use) {
    const ms_slot *slot = ms_slot_at(element, size);
    if (slot != NULL && slot->owner != NULL && slot->part.name == NULL && (use & MS_READ)) {
        const size_t index = slot->index - slot->owner->first;
        record_read(slot->owner, (ms_value){0}, (ms_value){MS_NUMBER, {(long long)index}});
    }
}

ms_size ms_index(const void *base, long long index, ms_size size, int use, int line) {
    const ms_node *array = ms_is_on ? ms_node_at(base, MS_TAG_ARRAY(size)) : NULL;
    if (array == NULL) {
        if (ms_is_on && (use & MS_IN_ROW)) {
            index_within((const char *)base + (index * (long long)size), size, use);
        }
        if (ms_is_on && (use & MS_IN_ROW) && size == 1) {
            index_text(base, index, use, line);
        }
        return (size_t)index;
    }
    const bool is_inside = (unsigned long long)index < array->count;
    const bool is_near = !is_inside && is_in_grid(array, (long long)(index * size));
    // A pointer to the first cell of a grid may run on through all its rows.
    if (!is_inside && ((is_near && !(use & MS_IN_ROW)) || (use & MS_LENIENT))) {
        return (size_t)index;
    }
    if (is_inside && (use & MS_READ)) {
        ms_slot *slot = array->slots[index];
        latest_text = slot->part.type->kind == MS_POINTER ? slot : NULL;
        if (!(use & (MS_WRITE | MS_LENIENT))) {
            catch_up(slot, line);
        }
    }
    if (!is_inside || (use & MS_READ)) {
        record_read(array, (ms_value){0}, (ms_value){MS_NUMBER, {index}});
    }
    if (is_near) {
        note_stray(index, array->count, line);
    } else if (!is_inside) {
        out_of_range(index, array->count, line);
    }
    return (size_t)index;
}

void ms_element(const void *container, const ms_type *type, long long index, int use, int line) {
    if (!ms_is_on) {
        return;
    }
    const bool is_text = type->kind == MS_TEXT;
    const size_t count = type->count(container);
    // `text[text.size()]` is allowed.
    const bool is_inside = (unsigned long long)index < count + (is_text && !(use & MS_CHECKED));
    const ms_value key = {MS_NUMBER, {index}};
    ms_node *list = is_text ? NULL : ms_object_at(container, type);
    if (list != NULL && list->count != count) {
        ms_refresh_node(list, MS_ANYWHERE);
    } else if (list != NULL && is_inside && !(use & MS_WRITE) &&
               list->slots[index]->child == NULL) {
        ms_parts row = ms_parts_of(container, type, (size_t)index, (size_t)index + 1);
        ms_refresh(list->slots[index], row.items[0].address, false);
        free(row.items);
    }
    if ((list != NULL || is_text) && (is_inside ? use & MS_READ : !(use & MS_LENIENT))) {
        const ms_value text = is_text ? ms_value_of((ms_part){NULL, container, type, 0}) : key;
        record_read(list, text, key);
        ms_forget(text);
    }
    if (!is_inside && (use & MS_CHECKED)) {
        ms_refused_index = line;
    } else if (!is_inside && !(use & MS_LENIENT)) {
        out_of_range(index, count, line);
    }
}

void ms_look_up(const void *container, const ms_type *type, const void *key,
                const ms_type *key_type, int is_added) {
    const ms_node *all = ms_is_on && MS_IS_OBJECT(type) ? ms_object_at(container, type) : NULL;
    if (all == NULL) {
        return;
    }
    const ms_value value = ms_value_of((ms_part){NULL, key, key_type, 0});
    if (is_added) {
        ms_report(&(ms_slot){.owner = (ms_node *)all, .key = value, .value = {MS_BOOLEAN, {true}}});
    } else if (value.form != MS_NUMBER || type->kind != MS_LIST) {
        // A number that is sought in a list would be taken for an index.
        record_read(all, value, value);
    }
    ms_keep_lookup(value, ms_reference(all));
}

void ms_take_from_empty(const char *method) {
    char text[LONGEST_MESSAGE];
    if (ms_is_on) {
        (void)snprintf(text, sizeof text, "%s() of an empty container", method);
        ms_crash("other", text, MS_RUNNING->line);
    }
}
