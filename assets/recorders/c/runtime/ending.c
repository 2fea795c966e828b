/* Begins the recording before `main`, and ends it however the program ends. */

#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include <signal.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "runtime.h"

enum {
    USUAL_STACK = 8 << 20,
    /* A recorded call takes more of the stack than a plain one. Linux leaves this much free. */
    RECORDED_STACK = 120 << 20,
    SIGNAL_STACK = 1 << 18,
    /* A fault this far below the stack's end is still the stack's. */
    LARGEST_FRAME = 1 << 28
};

size_t ms_stack_limit = USUAL_STACK;
bool ms_has_threads;
int ms_refused_index;

static int exit_status;
static uintptr_t stack_top;

int ms_status(int status) { return exit_status = status; }

static void close_recording(void) {
    ms_end_event();
    ms_flush();
    ms_is_on = false;
}

static void finish(void) {
    if (!ms_is_on) {
        return;
    }
    ms_drain_output();
    if (ms_has_threads) {
        ms_note("Only the program's main thread is recorded.");
    }
    ms_event("end");
    ms_number_field(exit_status);
    close_recording();
}

_Noreturn void ms_give_up(const char *reason) {
    if (ms_drop_partial_event()) {
        ms_event("stop");
        ms_write(",\"");
        ms_write(reason);
        ms_write("\"");
        close_recording();
    }
    _Exit(1);
}

static void record_crash(const char *kind, const char *text, int line) {
    const int file = MS_RUNNING->file;
    ms_drain_output();
    for (size_t depth = ms_depth; depth > 0; depth--) {
        if (ms_frames[depth].has_begun) {
            ms_event("unwind");
            ms_end_event();
        }
    }
    ms_event("crash");
    ms_text_field(kind, strlen(kind));
    ms_text_field(text, strlen(text));
    ms_number_field(file);
    ms_number_field(line > 0 ? line : 1);
    close_recording();
}

_Noreturn void ms_crash(const char *kind, const char *text, int line) {
    record_crash(kind, text, line);
    (void)fprintf(stderr, "line %d: %s\n", line, text);
    _Exit(1);
}

_Noreturn void ms_overflow(void) { ms_crash("overflow", "a stack overflow", MS_RUNNING->line); }

static void on_signal(int number, bool is_of_stack) {
    if (number == SIGINT) {
        ms_give_up("interrupted");
    }
    if (ms_drop_partial_event()) {
        const char *text = number == SIGSEGV  ? "a segmentation fault"
                           : number == SIGFPE ? "a division by zero"
                           : number == SIGABRT
                               ? "an abort, as from an uncaught exception or a failed assert"
                               : "a fatal signal";
        if (ms_refused_index > 0) {
            record_crash("index", "std::out_of_range", ms_refused_index);
        } else if (is_of_stack) {
            record_crash("overflow", "a stack overflow", MS_RUNNING->line);
        } else {
            record_crash("other", text, MS_RUNNING->line);
        }
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

#ifdef _WIN32
static void on_fault(int number) { on_signal(number, false); }

static void watch_signals(void) {
    const int numbers[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT, SIGINT};
    ms_stack_limit = 2 << 20;
    for (size_t at = 0; at < sizeof numbers / sizeof *numbers; at++) {
        (void)signal(numbers[at], on_fault);
    }
}
#else
static void on_fault(int number, siginfo_t *fault, void *context) {
    (void)context;
    const uintptr_t below = stack_top - (uintptr_t)fault->si_addr;
    const bool is_of_stack = below > ms_stack_limit / 2 && below < LARGEST_FRAME;
    on_signal(number, number == SIGSEGV && is_of_stack);
}

static void watch_signals(void) {
    static char memory[SIGNAL_STACK];
    const stack_t own_stack = {.ss_sp = memory, .ss_size = sizeof memory};
    const struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGINT};
    sigaltstack(&own_stack, NULL);
    for (size_t at = 0; at < sizeof numbers / sizeof *numbers; at++) {
        sigaction(numbers[at], &action, NULL);
    }
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        ms_stack_limit = stack.rlim_cur < SIZE_MAX ? (size_t)stack.rlim_cur : SIZE_MAX;
        const rlim_t wanted = stack.rlim_max < RECORDED_STACK ? stack.rlim_max : RECORDED_STACK;
        stack.rlim_cur = stack.rlim_cur < wanted ? wanted : stack.rlim_cur;
        setrlimit(RLIMIT_STACK, &stack);
    }
}
#endif

/* The priority puts it before the program's own initialisers, and so `finish` after their ends. */
__attribute__((constructor(101))) static void begin(void) {
    stack_top = (uintptr_t)__builtin_frame_address(0);
    ms_open_recording();
    ms_capture_output();
    watch_signals();
    (void)atexit(finish);
    ms_is_on = true;
}
