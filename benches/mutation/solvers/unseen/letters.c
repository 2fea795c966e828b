#include <stdio.h>
#include <stdbool.h>

#define NR 7
#define NC 9

static const char NAME[] = "DLRU";
static const int STEP[4][2] = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

// 1 = can walk here
bool usable(int open[NR][NC], bool been[NR][NC], int i, int j) {
    return i >= 0 && i < NR && j >= 0 && j < NC && open[i][j] && !been[i][j];
}

bool route(int open[NR][NC], bool been[NR][NC], int i, int j, char *out) {
    been[i][j] = true;
    if (i == NR - 1 && j == NC - 1) {
        *out = '\0';
        return true;
    }
    for (int k = 0; k < 4; k++) {
        int ni = i + STEP[k][0];
        int nj = j + STEP[k][1];
        if (usable(open, been, ni, nj)) {
            *out = NAME[k];
            if (route(open, been, ni, nj, out + 1))
                return true;
        }
    }
    return false;
}

int main(void) {
    // The maze
    int open[NR][NC] = {
        {1, 0, 1, 0, 1, 1, 1, 1, 1},
        {1, 1, 1, 1, 1, 0, 1, 0, 1},
        {1, 0, 1, 0, 1, 0, 1, 1, 0},
        {0, 1, 1, 1, 0, 1, 1, 0, 1},
        {1, 0, 1, 0, 0, 0, 1, 0, 1},
        {1, 1, 1, 0, 0, 0, 1, 1, 1},
        {1, 0, 1, 1, 0, 1, 1, 0, 1}
    };

    bool been[NR][NC] = {{false}};
    char answer[NR * NC + 1];
    if (route(open, been, 0, 0, answer))
        printf("Path: %s\n", answer);
    else
        printf("No path\n");
    return 0;
}
