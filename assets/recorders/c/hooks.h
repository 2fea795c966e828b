/* What a rewritten C or C++ program calls. It comes before the program's own text, in which the
   system's headers are already expanded, so it must include none of them. */
#ifndef MAZESTEP_HOOKS_H
#define MAZESTEP_HOOKS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ ms_size;

enum ms_kind {
    MS_OPAQUE,
    MS_SIGNED,
    MS_UNSIGNED,
    MS_LETTER,
    MS_TRUTH,
    MS_FRACTION,
    MS_POINTER,
    MS_TEXT,
    MS_TUPLE,
    /* A value of these kinds is an object in the recording. */
    MS_ARRAY,
    MS_STRUCT,
    MS_LIST,
    MS_SET,
    MS_MAP
};

/* Collects the parts of a value, and says which of a list's elements are wanted. */
typedef struct ms_parts {
    ms_size from, to;
    struct ms_part *items;
    ms_size count, room;
} ms_parts;

typedef struct ms_type {
    enum ms_kind kind;
    ms_size size;
    const char *name;
    /* Of an array, or what a pointer points to. */
    const struct ms_type *element;
    /* Gives each part to `ms_add_part`. A map gives keys and values in turn. */
    void (*parts)(const void *self, ms_parts *parts);
    ms_size (*count)(const void *self);
    /* C++ tells apart two types of one size at one address, and C cannot. */
    int is_class;
} ms_type;

/* What is known of a variable or a field. */
enum {
    MS_UNSET = 1,
    MS_REFERENCE = 2,
    MS_STATIC = 4,
    MS_GLOBAL = 8,
    /* A pointer that the program indexes somewhere, so it stands for an array. */
    MS_INDEXED = 16,
    MS_ELEMENT = 32
};

/* How an element is used. */
enum {
    MS_READ = 1,
    MS_WRITE = 2,
    /* The index may rightly lie outside, as in `&row[width]`. */
    MS_LENIENT = 4,
    /* It is a later index of `grid[row][col]`. */
    MS_IN_ROW = 8,
    /* The library throws if it lies outside. */
    MS_CHECKED = 16
};

/* What may have happened to a place by the end of the statement. */
enum ms_change { MS_ASSIGNED, MS_ANYWHERE, MS_AT_THE_BACK, MS_AT_THE_FRONT, MS_ONE_ELEMENT };

const ms_type *ms_scalar(enum ms_kind kind, ms_size size);
const ms_type *ms_pointer_to(const ms_type *element);
const ms_type *ms_array_of(ms_size size, const ms_type *element);
ms_size ms_tag_of(const ms_type *type);
void ms_add_part(ms_parts *parts, const char *name, const void *address, const ms_type *type,
                 int flags);

void ms_at(int statement, int file, int line, int may_print);
void ms_settle(void);
int ms_settled(int outcome);
void ms_operand(int test, int side, const void *address, const ms_type *type);
int ms_membership(int test, int outcome);
int ms_test(int test, int outcome);

int ms_enter(const char *name, int file, int line);
void ms_receiver(const void *address, const ms_type *type, int is_new);
void ms_begin(void);
void ms_result(const void *address, const ms_type *type, int is_truth);
void ms_no_result(int is_missing);
void ms_leave(const int *depth);
int ms_landed(int depth, int value);
int ms_status(int status);

void ms_declare(const char *name, const void *address, const ms_type *type, int flags);
void ms_mark(const void *address, ms_size tag, enum ms_change change, ms_size index);
void ms_lend(const void *address);

ms_size ms_index(const void *base, long long index, ms_size size, int use, int line);
void ms_element(const void *container, const ms_type *type, long long index, int use, int line);
void ms_look_up(const void *container, const ms_type *type, const void *key,
                const ms_type *key_type, int is_added);
void ms_take_from_empty(const char *method);

void ms_allocated(const void *address, ms_size size, int flags);
void ms_freed(const void *address);
void *ms_malloc(ms_size size);
void *ms_calloc(ms_size count, ms_size size);
void *ms_realloc(void *old, ms_size size);
char *ms_strdup(const char *text);
long ms_getline(char **line, ms_size *size, void *stream);
void ms_free(void *address);

#ifdef __cplusplus
}
#endif

#define MS_FRAME(name, file, line) \
    const int ms_depth __attribute__((cleanup(ms_leave))) = ms_enter(name, file, line)

/* For an array whose size is known only at run time, which no C++ template can take. */
#define MS_PLAIN_INDEX(use, line, base, ...) \
    ms_index((const void *)(base), (__VA_ARGS__), sizeof(base)[0], use, line)

#ifdef __cplusplus
#include "hooks.hpp"
#else

#define MS_POINTER_CLASS 5
#define MS_IS_POINTER(value) (__builtin_classify_type(value) == MS_POINTER_CLASS)
#define MS_KIND(value) \
    __extension__ _Generic((value), _Bool \
                           : MS_TRUTH, char \
                           : MS_LETTER, signed char \
                           : MS_SIGNED, short \
                           : MS_SIGNED, int \
                           : MS_SIGNED, long \
                           : MS_SIGNED, long long \
                           : MS_SIGNED, unsigned char \
                           : MS_UNSIGNED, unsigned short \
                           : MS_UNSIGNED, unsigned \
                           : MS_UNSIGNED, unsigned long \
                           : MS_UNSIGNED, unsigned long long \
                           : MS_UNSIGNED, float \
                           : MS_FRACTION, double \
                           : MS_FRACTION, default \
                           : MS_IS_POINTER(value) ? MS_POINTER : MS_OPAQUE)
#define MS_TYPE(...) ms_scalar(MS_KIND((__VA_ARGS__)), sizeof(__VA_ARGS__))

/* Evaluates an expression once, and gives it to `hook` as `ms_value`. */
#define MS_SEEN(hook, ...) \
    ({ \
        __auto_type ms_value = ((void)0, (__VA_ARGS__)); \
        hook; \
        ms_value; \
    })

#define MS_TEST(test, ...) ms_test(test, (__VA_ARGS__) ? 1 : 0)
#define MS_OPERAND(test, side, ...) \
    MS_SEEN(ms_operand(test, side, &ms_value, MS_TYPE(ms_value)), __VA_ARGS__)
#define MS_RESULT(is_truth, ...) \
    MS_SEEN(ms_result(&ms_value, MS_TYPE(ms_value), is_truth), __VA_ARGS__)
#define MS_LENT(...) \
    MS_SEEN(ms_lend(__builtin_choose_expr(MS_IS_POINTER(ms_value), ms_value, 0)), __VA_ARGS__)
#define MS_WRITTEN(...) \
    (*MS_SEEN(ms_mark((const void *)ms_value, sizeof *ms_value, MS_ASSIGNED, 0), &(__VA_ARGS__)))
#define MS_INDEX(use, line, base, ...) \
    (*({ \
        __auto_type ms_base = (base); \
        ms_base + (long long)MS_PLAIN_INDEX(use, line, ms_base, __VA_ARGS__); \
    }))

#endif
#endif
