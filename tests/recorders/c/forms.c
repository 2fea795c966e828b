/* Forms that only C has, or that a rewriter could get wrong. It prints what each comes to. */
#include <assert.h>
#include <ctype.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SWAP(a, b) do { int held = (a); (a) = (b); (b) = held; } while (0)

typedef struct { int row, col; } Point;
typedef int Grid[3][4];
typedef struct link { struct link *next; Point at; char *name; } *Chain;
struct flags { unsigned is_wall : 1, is_seen : 1; union { int whole; float part; }; };
struct tail { int count; int items[]; };
static struct { int top; Point items[4]; } pile;
enum way { UP, DOWN = 4, LEFT };

static jmp_buf back;
const char *names[] = {"north", "south"};
Grid cells = {{1, 2, 3, 4}, [2] = {9}};
int class = 1, new = 2;
int (*chosen)(int);

/* The library has these names too. */
static int read(int value) { return value + class; }
int open[2];

static int sum(int count, ...) {
    va_list rest;
    int total = 0;
    va_start(rest, count);
    while (count-- > 0) total += va_arg(rest, int);
    va_end(rest);
    return total;
}

static void fill(int rows, int cols, int grid[rows][cols]) {
    for (register int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; c++) grid[r][c] = r * cols + c;
}

static Point moved(Point from, enum way way) {
    switch (way) {
    case UP: from.row--; break;
    case DOWN: from.row++; /* fall through */
    default: from.col += 2;
    }
    return from;
}

static void leap(int depth) { if (depth == 0) longjmp(back, 1); leap(depth - 1); }
static int counter(void) { static int calls; return ++calls; }
static void bump(int *count) { (*count)++; }
static int ordered(const void *one, const void *other) { return *(const int *)one - *(const int *)other; }

static old_style(text, count) char text[]; int count; { return text[count] = 'k'; }

int main(int argc, char *argv[]) {
    int rows = 2 + argc, cols = 4, count = 0;
    int varying[rows][cols];
    fill(rows, cols, varying);
    int *flat = &cells[0][0], *end = flat + 12;
    printf("%d %d %d %d\n", varying[2][3], flat[8], end[-4], (int)(sizeof cells[5] / sizeof cells[0][9]));

    Chain chain = NULL;
    for (int i = 0; i < 3; i++) {
        Chain link = malloc(sizeof *link);
        link->next = chain, link->at = (Point){.col = i};
        link->name = strdup(names[i % 2]);
        chain = link;
    }
    while (chain) { Chain old = chain; putchar(toupper(old->name[0])); chain = chain->next; free(old->name); free(old); }

    struct flags cell = {0};
    cell.is_seen = 1; cell.whole = 7;
    if (cell.is_seen == 1 && !cell.is_wall) printf(" %d", cell.whole);
    struct tail *more = calloc(1, sizeof *more + 3 * sizeof(int));
    more->items[2] = 5;
    int *grown = malloc(2 * sizeof(int));
    grown[0] = 8; grown[1] = 3;
    grown = realloc(grown, 3 * sizeof(int));
    grown[2] = more->items[2];
    qsort(grown, 3, sizeof(int), ordered);
    SWAP(grown[0], grown[2]);
    pile.items[pile.top++] = moved((Point){1, 1}, DOWN);
    chosen = read;
    bump(&count); bump(&open[1]);
    assert(count == 1);
    counter();
    printf(" %d %d %d %d %c %d\n", grown[0], pile.items[0].col, chosen(new), sum(2, 3, 4), "NESW"[2], counter());
    if (setjmp(back) == 0) leap(3);
again:
    if (++count < 3) goto again;
    else for (;;) break;
    char word[8], is_read = scanf("%3s", word) == 1;
    size_t room = 1;
    char *rest = malloc(room);
    getline(&rest, &room, stdin);
    printf("%c%c", rest[1], old_style(rest, 0));
    printf("%s %d caf\xc3\xa9 %.1f %d\n", is_read ? word : argv[0], count, count / 2.0, ((int[]){4, 5})[1]);
    exit(3);
}
