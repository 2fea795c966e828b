/* The stack of calls, and the statement that each has reached. */

#include "runtime.h"

/* One more than mazestep reads, so that it sees the limit for itself. */
enum { MOST_LINES = 5000001 };
/* A call takes two addresses on the stack, and no less than four once it calls another. */
enum { CALL_BYTES = 2 * sizeof(void *), SMALLEST_FRAME = 4 * sizeof(void *) };

static ms_frame outside = {.has_begun = true};
static size_t room = 1;

_Thread_local bool ms_is_on;
ms_frame *ms_frames = &outside;
size_t ms_depth;

void ms_at(int statement, int file, int line, int may_print) {
    static long lines;
    if (!ms_is_on) {
        return;
    }
    ms_frame *frame = MS_RUNNING;
    // A `switch` or an exception may have left these behind.
    ms_settle_numbers();
    ms_drop_marks(frame->marks);
    ms_drop_operands(frame->operands);
    frame->file = file;
    frame->line = line;
    frame->may_print = may_print != 0;
    ms_refused_index = 0;
    ms_event(statement < 0 ? "line" : "at");
    ms_number_field(statement < 0 ? file : statement);
    if (statement < 0) {
        ms_number_field(line);
    }
    ms_end_event();
    if (++lines > MOST_LINES) {
        ms_give_up("limit");
    }
}

int ms_enter(const char *name, int file, int line) {
    static size_t calls;
    if (!ms_is_on) {
        ms_has_threads = true;
        return 0;
    }
    ms_settle_numbers();
    if (MS_RUNNING->may_print) {
        ms_drain_output();
    }
    const size_t least = MS_RUNNING->callers_stack + SMALLEST_FRAME;
    const size_t stack = MS_RUNNING->stack > least ? MS_RUNNING->stack : least;
    if (stack > ms_stack_limit) {
        ms_overflow();
    }
    if (ms_depth + 1 == room) {
        room *= 2;
        const bool is_first = ms_frames == &outside;
        ms_frames = ms_resized(is_first ? NULL : ms_frames, room, sizeof *ms_frames);
        ms_frames[0] = is_first ? outside : ms_frames[0];
    }
    ms_frames[ms_depth + 1] = (ms_frame){
        .call = ++calls,
        .name = name,
        .file = file,
        .line = line,
        .marks = ms_mark_count(),
        .operands = ms_operand_count(),
        .stack = stack + CALL_BYTES,
        .callers_stack = stack,
    };
    return (int)++ms_depth;
}

/* The parameters have been declared. */
void ms_begin(void) {
    if (!ms_is_on) {
        return;
    }
    ms_frame *frame = MS_RUNNING;
    ms_event("call");
    ms_write(",\"");
    ms_write(frame->name);
    ms_write("\"");
    ms_number_field(frame->file);
    ms_number_field(frame->line);
    ms_write(",{");
    for (const ms_slot *slot = frame->variables; slot != NULL; slot = slot->next) {
        ms_write(slot == frame->variables ? "\"" : ",\"");
        ms_write(slot->part.name);
        ms_write("\":");
        ms_write_value(slot->value);
    }
    ms_write("}");
    ms_end_event();
    frame->has_begun = true;
}

void ms_result(const void *address, const ms_type *type, int is_truth) {
    if (!ms_is_on) {
        return;
    }
    ms_settle();
    const ms_part part = {NULL, address, type, 0};
    ms_value value;
    if (MS_IS_OBJECT(type)) {
        const ms_slot *variable = ms_slot_at(address, ms_tag_of(type));
        ms_node *node = variable != NULL && ms_matches(variable, address) ? variable->child : NULL;
        if (node == NULL) {
            node = ms_new_object(part, NULL);
            node->is_dead = true;
        }
        value = ms_reference(node);
    } else {
        value = ms_value_of(part);
    }
    if (is_truth && value.form == MS_NUMBER) {
        value = (ms_value){MS_BOOLEAN, {value.number != 0}};
    }
    if (ms_depth == 1 && value.form == MS_NUMBER) {
        ms_status((int)value.number);
    }
    ms_forget(MS_RUNNING->result);
    MS_RUNNING->result = value;
    MS_RUNNING->has_returned = true;
}

void ms_no_result(int is_missing) {
    if (!ms_is_on) {
        return;
    }
    MS_RUNNING->has_returned = true;
    if (is_missing) {
        ms_event("no-return");
        ms_end_event();
    }
}

void ms_leave(const int *depth) {
    while (ms_is_on && *depth > 0 && ms_depth >= (size_t)*depth) {
        ms_frame *frame = MS_RUNNING;
        if (frame->may_print) {
            ms_drain_output();
        }
        ms_event(frame->has_returned ? "return" : "unwind");
        if (frame->has_returned && frame->result.form != MS_ABSENT) {
            ms_value_field(frame->result);
        }
        ms_end_event();
        ms_forget(frame->result);
        ms_drop_variables(frame);
        ms_drop_marks(frame->marks);
        ms_drop_operands(frame->operands);
        ms_depth--;
        ms_refresh_shared_variables();
    }
}

/* `setjmp` has returned in the call at this depth, perhaps from deeper ones. */
int ms_landed(int depth, int value) {
    ms_leave(&(int){depth + 1});
    return value;
}
