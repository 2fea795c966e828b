/* How each test comes out, and what it compares. */

#include "runtime.h"

typedef struct {
    int test, side;
    ms_value value;
    bool is_sought;
} Operand;

static Operand *operands;
static size_t count, room;

size_t ms_operand_count(void) { return count; }

void ms_drop_operands(size_t kept) {
    while (count > kept) {
        ms_forget(operands[--count].value);
    }
}

static void add_operand(int test, int side, ms_value value) {
    if (count == room) {
        room = (2 * room) + 2;
        operands = ms_resized(operands, room, sizeof *operands);
    }
    operands[count++] = (Operand){test, side, value, false};
}

void ms_operand(int test, int side, const void *address, const ms_type *type) {
    if (ms_is_on && test >= 0) {
        add_operand(test, side, ms_value_of((ms_part){NULL, address, type, 0}));
    }
}

/* The key and the container of the latest lookup, until the next test. */
static ms_value sought[2];

void ms_keep_lookup(ms_value key, ms_value container) {
    ms_forget(sought[0]);
    sought[0] = key;
    sought[1] = container;
}

int ms_membership(int test, int outcome) {
    if (ms_is_on && test >= 0 && sought[0].form != MS_ABSENT) {
        add_operand(test, 0, sought[0]);
        operands[count - 1].is_sought = true;
        add_operand(test, 1, sought[1]);
        sought[0].form = MS_ABSENT;
    }
    return outcome;
}

/* In C, `'#'` and `true` are numbers, and `0` may be a pointer. */
static ms_value like(ms_value value, ms_value other) {
    const bool is_letter = value.number == 0 || (value.number >= '\t' && value.number <= '~');
    const bool fits = (other.form == MS_CHARACTER && is_letter) ||
                      (other.form == MS_BOOLEAN && (value.number == 0 || value.number == 1));
    if (value.form == MS_NUMBER && value.number == 0 &&
        (other.form == MS_OBJECT || other.form == MS_NULL)) {
        return (ms_value){MS_NULL, {0}};
    }
    return value.form == MS_NUMBER && fits ? (ms_value){other.form, {value.number}} : value;
}

/* A test that no statement describes has a negative number. */
int ms_test(int test, int outcome) {
    if (!ms_is_on || test < 0) {
        return outcome;
    }
    ms_keep_lookup((ms_value){0}, (ms_value){0});
    ms_settle_numbers();
    ms_event("test");
    ms_number_field(test);
    ms_write(outcome ? ",true" : ",false");
    if (count >= MS_RUNNING->operands + 2 && operands[count - 1].test == test) {
        const Operand *pair = &operands[count - 2];
        const ms_value left = pair[pair[0].side].value;
        const ms_value right = pair[1 - pair[0].side].value;
        const bool is_lookup = pair[0].is_sought;
        ms_value_field(is_lookup ? left : like(left, right));
        ms_value_field(like(right, left));
        ms_drop_operands(count - 2);
    }
    ms_end_event();
    return outcome;
}
