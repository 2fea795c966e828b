/* Blocks from `malloc` and `new`, and what a pointer points to. A pointer may hold anything, so it
   is followed only to memory that the recorder has seen. */

#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE

#include <errno.h>

#include "runtime.h"

#ifdef _WIN32
#include <windows.h>
static bool is_text(const char *address) { return !IsBadStringPtrA(address, UINT16_MAX); }
#else
#include <fcntl.h>
#include <unistd.h>
/* The system refuses a name that lies in memory which cannot be read. */
static bool is_text(const char *address) {
    const int earlier = errno;
    const bool is_readable = faccessat(-1, address, F_OK, 0) == 0 || errno != EFAULT;
    errno = earlier;
    return is_readable;
}
#endif

#define TAG_BLOCK (SIZE_MAX / 3)

void ms_allocated(const void *address, ms_size size, int flags) {
    if (!ms_is_on || address == NULL) {
        return;
    }
    if (flags & MS_UNSET) {
        memset((void *)address, 0, size);
    }
    // A constructor may have shown the object already.
    ms_node *block = ms_node_at(address, MS_TAG_OUTERMOST);
    if (block == NULL || !block->is_loose || block->size != size) {
        block = ms_zeroed(sizeof *block);
        *block = (ms_node){.address = address, .size = size, .flags = flags};
    }
    block->is_loose = false;
    block->is_block = true;
    ms_table_set(address, TAG_BLOCK, block);
}

void ms_freed(const void *address) {
    ms_node *block = ms_is_on ? ms_node_at(address, TAG_BLOCK) : NULL;
    if (block != NULL) {
        block->is_dead = true;
    }
}

void *ms_malloc(ms_size size) {
    void *address = calloc(size, 1);
    ms_allocated(address, size, MS_UNSET);
    return address;
}

void *ms_calloc(ms_size count, ms_size size) {
    void *address = calloc(count, size);
    ms_allocated(address, count * size, 0);
    return address;
}

void *ms_realloc(void *old, ms_size size) {
    ms_node *block = ms_is_on ? ms_node_at(old, TAG_BLOCK) : NULL;
    char *address = realloc(old, size);
    if (address != NULL && block != NULL) {
        block->is_dead = true;
        if (size > block->size) {
            memset(address + block->size, 0, size - block->size);
        }
    }
    ms_allocated(address, size, 0);
    return address;
}

char *ms_strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = ms_calloc(size, 1);
    return copy == NULL ? NULL : memcpy(copy, text, size);
}

#ifndef _WIN32
/* The library may grow the block, or make another. */
long ms_getline(char **line, ms_size *size, void *stream) {
    const char *old = *line;
    const size_t old_size = *size;
    ms_mark((const void *)line, sizeof *line, MS_ASSIGNED, 0);
    ms_lend(old);
    const long length = getline(line, size, stream);
    if (*line != NULL && (*line != old || *size != old_size)) {
        const size_t used = length < 0 ? 0 : (size_t)length;
        ms_freed(old);
        memset(*line + used, 0, *size - used);
        ms_allocated(*line, *size, 0);
    }
    return length;
}
#endif

void ms_free(void *address) {
    ms_freed(address);
    free(address);
}

/* A block gets its type from the first typed pointer to it. */
static void give_type(ms_node *block, const ms_type *element, int flags) {
    const size_t count = block->size / element->size;
    const bool is_one = count == 1 && MS_IS_OBJECT(element) && !(flags & MS_INDEXED);
    const ms_type *type = is_one ? element : ms_array_of(count * element->size, element);
    if (count > 0 && MS_IS_OBJECT(type)) {
        block->type = type;
        ms_node *node = ms_new_object((ms_part){NULL, block->address, type, block->flags}, NULL);
        node->is_block = true;
        node->size = block->size;
        ms_table_set(block->address, TAG_BLOCK, node);
    }
}

static const ms_node *node_pointed_to(const void *target, const ms_type *element, int flags) {
    if (element == NULL || element->kind == MS_OPAQUE) {
        return element == NULL ? ms_node_at(target, MS_TAG_OUTERMOST) : NULL;
    }
    ms_node *block = ms_node_at(target, TAG_BLOCK);
    if (block != NULL && block->type == NULL) {
        give_type(block, element, flags);
    }
    // The address of an array is also that of its first element.
    const ms_node *array = ms_node_at(target, MS_TAG_ARRAY(element->size));
    const bool may_be_one = MS_IS_OBJECT(element) && element->kind != MS_ARRAY;
    const ms_node *one = may_be_one ? ms_object_at(target, element) : NULL;
    const bool is_array = array != NULL && (one == NULL || (flags & MS_INDEXED));
    return is_array ? array : one;
}

bool ms_has_split_a_block;

/* After `rows[1] = cells + width`, the block `cells` is known to hold rows of that width. A word
   that `strtok` has cut off is no row. */
static void split_into_rows(const char *target, const ms_type *element) {
    const ms_slot *slot = ms_slot_at(target, ms_tag_of(element));
    ms_node *block = slot == NULL ? NULL : slot->owner;
    if (block == NULL || !block->is_block || block->type->kind != MS_ARRAY ||
        MS_IS_OBJECT(element)) {
        return;
    }
    const size_t width = slot->index;
    if (width > 1 && block->count % width <= 1 &&
        (element->kind != MS_LETTER || target[-1] != 0 || *target == 0)) {
        block->is_dead = ms_has_split_a_block = true;
        block->flags = 0;
        give_type(block, ms_array_of(width * element->size, element), MS_INDEXED);
    }
}

ms_value ms_follow(const void *target, const ms_type *element, int flags) {
    if (target == NULL) {
        return (ms_value){MS_NULL, {0}};
    }
    if (element != NULL && (flags & MS_ELEMENT)) {
        split_into_rows(target, element);
    }
    const ms_node *node = node_pointed_to(target, element, flags);
    if (node != NULL && node->id > 0) {
        return ms_reference(node);
    }
    if (element != NULL && element->kind == MS_LETTER && is_text(target)) {
        return (ms_value){MS_JSON, .json = ms_quoted(target, strnlen(target, UINT16_MAX))};
    }
    static const char unknown[] = "{\"opaque\":\"pointer\"}";
    return (ms_value){MS_JSON, .json = memcpy(ms_zeroed(sizeof unknown), unknown, sizeof unknown)};
}
