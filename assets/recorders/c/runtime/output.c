/* Standard output goes to a file, from which it is recorded and passed on. That way it does not
   matter which of the library's many ways the program prints by. */

#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "runtime.h"

enum { CHUNK = 1 << 14, LARGEST_SPOOL = 1 << 20, MOST_RECORDED = 16000000, LONGEST_SEQUENCE = 4 };

static FILE *spool, *shown;

void ms_capture_output(void) {
    const char *path = getenv("MAZESTEP_OUTPUT");
#ifdef _WIN32
    shown = _fdopen(_dup(STDOUT_FILENO), "wb");
#else
    shown = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "wb");
#endif
    spool = path == NULL ? NULL : fopen(path, "w+b");
    if (spool == NULL || shown == NULL || freopen(path, "a", stdout) == NULL) {
        perror("cannot record the output");
        _Exit(2);
    }
    (void)setvbuf(spool, NULL, _IONBF, 0);
    (void)setvbuf(shown, NULL, _IONBF, 0);
}

/* How many bytes at the end are the beginning of a character that is still to be completed. */
static size_t unfinished(const char *text, size_t length) {
    for (size_t back = 1; back < LONGEST_SEQUENCE && back <= length; back++) {
        const unsigned byte = (unsigned char)text[length - back];
        if (byte < 0x80 || byte >= 0xC0) {
            return byte >= 0xC0 && back < 2U + (byte >= 0xE0) + (byte >= 0xF0) ? back : 0;
        }
    }
    return 0;
}

static void record(const char *text, size_t length) {
    static size_t total;
    if (total <= MOST_RECORDED && length > 0) {
        ms_event("out");
        ms_text_field(text, length);
        ms_end_event();
        total += length;
        if (total > MOST_RECORDED) {
            ms_note("Only the first 16 MB of the output is recorded.");
        }
    }
}

void ms_drain_output(void) {
    static char chunk[CHUNK];
    static size_t held, spooled;
    const int earlier = errno;
    (void)fflush(stdout);
    for (size_t count = 1; count > 0 && !feof(spool);) {
        count = fread(chunk + held, 1, sizeof chunk - held, spool);
        (void)fwrite(chunk + held, 1, count, shown);
        const size_t length = held + count;
        held = unfinished(chunk, length);
        record(chunk, length - held);
        memmove(chunk, chunk + length - held, held);
        spooled += count;
    }
    clearerr(spool);
    if (spooled > LARGEST_SPOOL && ftruncate(fileno(spool), 0) == 0) {
        (void)fseek(spool, 0, SEEK_SET);
        spooled = 0;
    }
    errno = earlier;
}
