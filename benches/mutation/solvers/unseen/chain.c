#include <stdio.h>
#include <stdlib.h>

#define W 9
#define H 7
#define AT(r, c) level[(r) * W + (c)]

typedef struct link { int r, c; struct link *prev; } Link;

// The maze
char level[] =
    "S..#...#."
    ".##..#..."
    "....###.#"
    ".#.#.##.."
    "..#....#."
    "#...#.#.."
    "..#..###G"
;

Link *push(Link *top, int r, int c) {
    Link *l = malloc(sizeof(Link));
    l->r = r;
    l->c = c;
    l->prev = top;
    return l;
}

int is_free(int r, int c) {
    if (r < 0 || c < 0 || r >= H || c >= W) return 0;
    return AT(r, c) == '.' || AT(r, c) == 'G';
}

int main() {
    Link *top = push(NULL, 0, 0);
    while (top && AT(top->r, top->c) != 'G') {
        int r = top->r, c = top->c;
        AT(r, c) = '+';
        if (is_free(r + 1, c)) top = push(top, r + 1, c);
        else if (is_free(r, c + 1)) top = push(top, r, c + 1);
        else if (is_free(r - 1, c)) top = push(top, r - 1, c);
        else if (is_free(r, c - 1)) top = push(top, r, c - 1);
        else {
            Link *old = top;
            AT(r, c) = 'x';
            top = top->prev;
            free(old);
        }
    }
    if (!top) puts("No path");
    for (int r = 0; r < H; r++) printf("%.*s\n", W, &AT(r, 0));
    return 0;
}
