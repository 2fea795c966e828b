/* Types, and the value that lies at an address. */

#include "runtime.h"

enum {
    /* Smaller characters than a tab are used as numbers. */
    FIRST_LETTER = '\t',
    LONGEST_TEXT = 1 << 16,
    MOST_MEMBERS = 1 << 10,
    /* A larger array would take too long to write out. */
    LARGEST_ARRAY = 1 << 23,
    LONGEST_JSON = 48
};

/* There is one of each, so that types can be compared by their addresses. */
static const ms_type *interned(enum ms_kind kind, size_t size, const ms_type *element) {
    static const char no_element[MS_MAP + 1];
    const void *address = element == NULL ? &no_element[kind] : (const char *)element + kind;
    ms_type *type = ms_table_get(address, size);
    if (type == NULL) {
        type = ms_zeroed(sizeof *type);
        *type = (ms_type){kind, size, kind == MS_ARRAY ? "array" : "value", element, NULL, NULL, 0};
        ms_table_set(address, size, type);
    }
    return type;
}

/* Another thread must leave the table alone, and nothing of its types is recorded. */
static const ms_type unrecorded = {MS_OPAQUE, 1, "value", NULL, NULL, NULL, 0};

const ms_type *ms_scalar(enum ms_kind kind, ms_size size) {
    static const ms_type *known[MS_POINTER + 1][sizeof(long long) + 1];
    if (!ms_is_on) {
        return &unrecorded;
    }
    if (size > sizeof(long long)) {
        return interned(MS_OPAQUE, size, NULL);
    }
    if (known[kind][size] == NULL) {
        known[kind][size] = interned(kind, size, NULL);
    }
    return known[kind][size];
}

const ms_type *ms_pointer_to(const ms_type *element) {
    return ms_is_on ? interned(MS_POINTER, sizeof(void *), element) : &unrecorded;
}

const ms_type *ms_array_of(ms_size size, const ms_type *element) {
    const bool is_shown = size <= LARGEST_ARRAY && element->size > 0;
    return ms_is_on ? interned(is_shown ? MS_ARRAY : MS_OPAQUE, size, element) : &unrecorded;
}

ms_size ms_tag_of(const ms_type *type) { return type->is_class ? (size_t)type : type->size; }

void ms_add_part(ms_parts *parts, const char *name, const void *address, const ms_type *type,
                 int flags) {
    if (parts->count == parts->room) {
        parts->room = (2 * parts->room) + 4;
        parts->items = ms_resized(parts->items, parts->room, sizeof *parts->items);
    }
    parts->items[parts->count++] = (ms_part){name, address, type, flags};
}

size_t ms_count_of(const void *address, const ms_type *type) {
    return type->kind == MS_ARRAY ? type->size / type->element->size : type->count(address);
}

/* The caller frees their `items`. */
ms_parts ms_parts_of(const void *address, const ms_type *type, size_t from, size_t to) {
    ms_parts parts = {from, to, NULL, 0, 0};
    if (type->kind != MS_ARRAY) {
        type->parts(address, &parts);
        return parts;
    }
    for (size_t at = from; at < to && at < ms_count_of(address, type); at++) {
        const char *element = (const char *)address + (at * type->element->size);
        ms_add_part(&parts, NULL, element, type->element, MS_ELEMENT);
    }
    return parts;
}

static ms_value of_json(const char *json) {
    const size_t size = strlen(json) + 1;
    return (ms_value){MS_JSON, .json = memcpy(ms_resized(NULL, size, 1), json, size)};
}

static long long whole_number(const char *address, size_t size, bool is_signed) {
    union {
        int8_t tiny;
        int16_t small;
        int32_t usual;
        int64_t large;
    } bits = {0};
    memcpy(&bits, address, size);
    switch (size) {
    case sizeof bits.tiny: return is_signed ? (long long)bits.tiny : (uint8_t)bits.tiny;
    case sizeof bits.small: return is_signed ? (long long)bits.small : (uint16_t)bits.small;
    case sizeof bits.usual: return is_signed ? (long long)bits.usual : (uint32_t)bits.usual;
    default: return bits.large;
    }
}

static ms_value fraction(const char *address, size_t size) {
    union {
        float single;
        double twice;
    } bits = {0};
    memcpy(&bits, address, size);
    char json[LONGEST_JSON];
    (void)snprintf(json, sizeof json, "%.15g", size == sizeof(float) ? bits.single : bits.twice);
    // The program may have chosen a locale with a decimal comma.
    char *comma = strchr(json, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    return of_json(strchr(json, 'n') == NULL ? json : "{\"opaque\":\"not finite\"}");
}

/* The address that a string or a smart pointer holds. */
static const char *held_by(ms_part part) {
    ms_parts parts = ms_parts_of(part.address, part.type, 0, 1);
    const char *held = parts.items[0].address;
    free(parts.items);
    return held;
}

static ms_value tuple(ms_part whole) {
    ms_parts parts = ms_parts_of(whole.address, whole.type, 0, MOST_MEMBERS);
    char *json = ms_zeroed(3);
    size_t length = 1;
    json[0] = '[';
    for (size_t at = 0; at < parts.count && at < MOST_MEMBERS; at++) {
        const ms_value member = ms_value_of(parts.items[at]);
        char *text = ms_json_of(member);
        const size_t room = length + strlen(text) + 3;
        json = ms_resized(json, room, 1);
        length += (size_t)snprintf(json + length, room - length, at == 0 ? "%s" : ",%s", text);
        free(text);
        ms_forget(member);
    }
    memcpy(json + length, "]", 2);
    free(parts.items);
    return (ms_value){MS_JSON, .json = json};
}

/* An object is given by its content, as a key must be. */
ms_value ms_value_of(ms_part part) {
    const ms_type *type = part.type;
    const void *target = NULL;
    switch (type->kind) {
    case MS_OPAQUE: return of_json("{\"opaque\":\"object\"}");
    case MS_SIGNED:
    case MS_UNSIGNED:
        return (ms_value){MS_NUMBER,
                          {whole_number(part.address, type->size, type->kind == MS_SIGNED)}};
    case MS_LETTER: {
        const bool is_number = *part.address > 0 && *part.address < FIRST_LETTER;
        return (ms_value){is_number ? MS_NUMBER : MS_CHARACTER, {(unsigned char)*part.address}};
    }
    case MS_TRUTH: return (ms_value){MS_BOOLEAN, {*part.address != 0}};
    case MS_FRACTION: return fraction(part.address, type->size);
    case MS_POINTER:
        memcpy((void *)&target, part.address, sizeof target);
        return ms_follow(type->is_class ? held_by(part) : target, type->element, part.flags);
    case MS_TEXT: {
        const size_t length = type->count(part.address);
        char *json = ms_quoted(held_by(part), length < LONGEST_TEXT ? length : LONGEST_TEXT);
        return (ms_value){MS_JSON, .json = json};
    }
    default: return tuple(part);
    }
}

ms_value ms_reference(const ms_node *node) { return (ms_value){MS_OBJECT, {node->id}}; }

/* The caller frees it. */
char *ms_json_of(ms_value value) {
    char json[LONGEST_JSON];
    switch (value.form) {
    case MS_JSON: return of_json(value.json).json;
    case MS_CHARACTER: return ms_quoted((char[]){(char)value.number}, 1);
    case MS_BOOLEAN: return of_json(value.number ? "true" : "false").json;
    case MS_NUMBER: (void)snprintf(json, sizeof json, "%lld", value.number); break;
    case MS_OBJECT: (void)snprintf(json, sizeof json, "{\"ref\":%lld}", value.number); break;
    default: return of_json("null").json;
    }
    return of_json(json).json;
}

bool ms_equal(ms_value one, ms_value other) {
    return one.form == other.form &&
           (one.form == MS_JSON ? strcmp(one.json, other.json) == 0 : one.number == other.number);
}

void ms_forget(ms_value value) {
    if (value.form == MS_JSON) {
        free(value.json);
    }
}
