/* Writes events to the recording, whose sources and statements mazestep has already written. */

#include <signal.h>

#include "runtime.h"

enum { FLUSH_AT = 1 << 16, LONGEST_ESCAPE = 6, LONGEST_NUMBER = 24 };

static FILE *recording;
static char *buffer;
static size_t length, room;
/* A signal may come in the middle of an event, and only whole ones may be written. */
static volatile size_t whole;
static volatile sig_atomic_t is_flushing;

void ms_open_recording(void) {
    const char *path = getenv("MAZESTEP_RECORDING");
    recording = path == NULL ? NULL : fopen(path, "ab");
    if (recording == NULL) {
        perror("cannot write the recording");
        _Exit(2);
    }
    (void)setvbuf(recording, NULL, _IONBF, 0);
    room = (size_t)2 * FLUSH_AT;
    buffer = ms_zeroed(room);
}

static inline void append(const char *text, size_t count) {
    if (length + count > room) {
        room = 2 * (length + count);
        buffer = ms_resized(buffer, room, 1);
    }
    memcpy(buffer + length, text, count);
    length += count;
}

void ms_write(const char *text) { append(text, strlen(text)); }

void ms_write_number(long long number) {
    char digits[LONGEST_NUMBER];
    size_t at = sizeof digits;
    unsigned long long rest = number < 0 ? -(unsigned long long)number : (unsigned long long)number;
    do {
        digits[--at] = (char)('0' + (rest % 10));
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        digits[--at] = '-';
    }
    append(digits + at, sizeof digits - at);
}

/* The length of the UTF-8 sequence that `text` begins with, or 0 if that is none. */
static size_t sequence_length(const unsigned char *text, size_t available) {
    const unsigned lead = text[0];
    const size_t count = lead < 0xC2 || lead > 0xF4 ? 0 : 2U + (lead >= 0xE0) + (lead >= 0xF0);
    unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t at = 1; at < count; at++, low = 0x80, high = 0xBF) {
        if (at >= available || text[at] < low || text[at] > high) {
            return 0;
        }
    }
    return count;
}

/* A byte that is not UTF-8 is taken for Latin-1. */
char *ms_quoted(const char *text, size_t count) {
    char *json = ms_resized(NULL, count + 1, LONGEST_ESCAPE);
    char *end = json;
    *end++ = '"';
    for (size_t at = 0; at < count;) {
        const unsigned char *rest = (const unsigned char *)text + at;
        const bool is_plain = *rest >= ' ' && *rest <= '~' && *rest != '"' && *rest != '\\';
        const size_t kept = is_plain ? 1 : sequence_length(rest, count - at);
        memcpy(end, rest, kept);
        end += kept > 0 ? kept : (size_t)snprintf(end, LONGEST_ESCAPE + 1, "\\u%04x", *rest);
        at += kept > 0 ? kept : 1;
    }
    memcpy(end, "\"", 2);
    return json;
}

void ms_write_value(ms_value value) {
    const char letter = (char)value.number;
    if (value.form == MS_NUMBER) {
        ms_write_number(value.number);
    } else if (value.form == MS_OBJECT) {
        ms_write("{\"ref\":");
        ms_write_number(value.number);
        ms_write("}");
    } else if (value.form == MS_CHARACTER && letter >= '#' && letter < '\\') {
        append((char[]){'"', letter, '"'}, 3);
    } else {
        char *json = ms_json_of(value);
        ms_write(json);
        free(json);
    }
}

void ms_event(const char *name) {
    ms_write("[\"");
    ms_write(name);
    ms_write("\"");
}

void ms_number_field(long long number) {
    ms_write(",");
    ms_write_number(number);
}

void ms_value_field(ms_value value) {
    ms_write(",");
    ms_write_value(value);
}

void ms_text_field(const char *text, size_t count) {
    char *json = ms_quoted(text, count);
    ms_write(",");
    ms_write(json);
    free(json);
}

void ms_end_event(void) {
    ms_write("]\n");
    whole = length;
    if (length >= FLUSH_AT) {
        ms_flush();
    }
}

void ms_note(const char *text) {
    ms_event("note");
    ms_text_field(text, strlen(text));
    ms_end_event();
}

void ms_flush(void) {
    is_flushing = 1;
    if (fwrite(buffer, 1, length, recording) < length) {
        perror("cannot write the recording");
        _Exit(2);
    }
    whole = length = 0;
    is_flushing = 0;
}

/* Fails if a signal has come while the file was being written. */
bool ms_drop_partial_event(void) {
    length = whole;
    return !is_flushing;
}
