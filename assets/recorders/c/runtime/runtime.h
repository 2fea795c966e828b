/* What the recorder's own files share. Every name begins with `ms_`, since a program may use any
   other. For the same reason they call `fwrite`, and not `write`. */
#ifndef MAZESTEP_RUNTIME_H
#define MAZESTEP_RUNTIME_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../hooks.h"

typedef struct ms_part {
    const char *name;
    const char *address;
    const ms_type *type;
    int flags;
} ms_part;

enum ms_form { MS_ABSENT, MS_NULL, MS_NUMBER, MS_CHARACTER, MS_BOOLEAN, MS_OBJECT, MS_JSON };

/* A value as the recording has it. It owns its `json`. */
typedef struct {
    enum ms_form form;
    union {
        long long number;
        char *json;
    };
} ms_value;

/* A variable, a field or an element, with the value that was last recorded for it. */
typedef struct ms_slot {
    ms_part part;
    ms_value value, key;
    /* The object that it lies in, and the one that lies in it. */
    struct ms_node *owner, *child;
    /* Its place in its owner. A variable has the depth of its call, and the next variable. */
    size_t index;
    struct ms_slot *next;
    /* Another call has written to this variable. */
    bool is_stale;
} ms_slot;

/* An object of the recording, or a block of memory whose type is not yet known. */
typedef struct ms_node {
    long long id;
    const char *address;
    const ms_type *type;
    size_t size;
    /* `first` is the index of `slots[0]`. It grows as a queue loses its front. */
    ms_slot **slots;
    size_t count, room, first;
    ms_slot *holder;
    /* The call that it lasts for, or 0. */
    size_t depth, call;
    int flags;
    bool is_dead, is_block;
    /* A constructor has made it, and nothing holds it yet. */
    bool is_loose;
} ms_node;

typedef struct {
    size_t call;
    const char *name;
    int file, line;
    ms_slot *variables;
    /* Where its entries begin among the marks and the operands. */
    size_t marks, operands;
    /* The least that the stack would hold in a plain run, with this call and without it. */
    size_t stack, callers_stack;
    ms_value result;
    bool may_print, has_begun, has_returned;
} ms_frame;

/* Tags in the table of addresses. Any other is a slot's, from `ms_tag_of`. */
#define MS_TAG_OUTERMOST ((size_t)0)
#define MS_TAG_OBJECT(tag) (~(size_t)(tag))
#define MS_TAG_ARRAY(element_size) ((size_t)(element_size) ^ (SIZE_MAX / 2))

/* Only the main thread is recorded, and only until the recording ends. */
extern _Thread_local bool ms_is_on;
extern ms_frame *ms_frames;
extern size_t ms_depth;
#define MS_RUNNING (&ms_frames[ms_depth])

/* table.c */
void *ms_resized(void *old, size_t count, size_t size);
void *ms_zeroed(size_t size);
void *ms_table_get(const void *address, size_t tag);
void ms_table_set(const void *address, size_t tag, void *entry);

/* events.c */
void ms_open_recording(void);
void ms_write(const char *text);
void ms_write_number(long long number);
void ms_write_value(ms_value value);
void ms_event(const char *name);
void ms_number_field(long long number);
void ms_value_field(ms_value value);
void ms_text_field(const char *text, size_t length);
void ms_end_event(void);
void ms_note(const char *text);
void ms_flush(void);
bool ms_drop_partial_event(void);
char *ms_quoted(const char *text, size_t length);

/* values.c */
ms_parts ms_parts_of(const void *address, const ms_type *type, size_t from, size_t to);
size_t ms_count_of(const void *address, const ms_type *type);
ms_value ms_value_of(ms_part part);
ms_value ms_reference(const ms_node *node);
char *ms_json_of(ms_value value);
bool ms_equal(ms_value one, ms_value other);
void ms_forget(ms_value value);
#define MS_IS_OBJECT(type) ((type)->kind >= MS_ARRAY)

/* objects.c */
bool ms_is_alive(const ms_node *node);
ms_slot *ms_slot_at(const void *address, size_t tag);
ms_node *ms_node_at(const void *address, size_t tag);
ms_node *ms_object_at(const void *address, const ms_type *type);
ms_node *ms_new_object(ms_part part, ms_slot *holder);
ms_slot *ms_new_slot(ms_part part, ms_node *owner, size_t index);
void ms_place_slot(ms_slot *slot, const char *address);
void ms_place_node(ms_node *node, const char *address);
void ms_fill_slot(ms_slot *slot);
void ms_drop_slot(ms_slot *slot);

/* pointers.c */
/* The pointers to that block now stand for its first row. */
extern bool ms_has_split_a_block;
ms_value ms_follow(const void *target, const ms_type *element, int flags);

/* changes.c */
bool ms_can_report(const ms_slot *slot);
void ms_report(const ms_slot *slot);
bool ms_refresh(ms_slot *slot, const char *address, bool is_assigned);
void ms_refresh_node(ms_node *node, enum ms_change change);
bool ms_matches(const ms_slot *slot, const char *address);

/* marks.c */
size_t ms_mark_count(void);
void ms_settle_numbers(void);
void ms_drop_marks(size_t count);

/* tests.c */
size_t ms_operand_count(void);
void ms_drop_operands(size_t count);
void ms_keep_lookup(ms_value key, ms_value container);

/* variables.c */
void ms_refresh_references(const void *address);
void ms_refresh_shared_variables(void);
void ms_drop_variables(ms_frame *frame);

/* output.c */
void ms_capture_output(void);
void ms_drain_output(void);

/* ending.c */
extern size_t ms_stack_limit;
extern bool ms_has_threads;
/* The line at which the library has just been given an index that it refuses, or 0. */
extern int ms_refused_index;
_Noreturn void ms_crash(const char *kind, const char *text, int line);
_Noreturn void ms_overflow(void);
_Noreturn void ms_give_up(const char *reason);

#endif
