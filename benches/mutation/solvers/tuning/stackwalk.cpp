// lab 5, stack version
#include <iostream>
#include <stack>

struct Pos {
    int r;
    int c;
};

const int ROWS = 7, COLS = 9;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int main() {
    // The maze
    char grid[ROWS][COLS + 1] = {
        "SXX.....X",
        "....X.XX.",
        ".X.X.X...",
        ".X.....X.",
        ".X.X.XX..",
        "..XX...X.",
        "X...X.X.G"
    };

    std::stack<Pos> s;
    s.push({0, 0});
    while (!s.empty()) {
        Pos p = s.top();
        if (grid[p.r][p.c] == 'G') break;
        grid[p.r][p.c] = 'o';
        bool moved = false;
        for (int d = 0; d < 4 && !moved; d++) {
            int r = p.r + DR[d], c = p.c + DC[d];
            if (r < 0 || r >= ROWS || c < 0 || c >= COLS) continue;
            if (grid[r][c] == '.' || grid[r][c] == 'G') {
                s.push({r, c});
                moved = true;
            }
        }
        if (!moved) {
            grid[p.r][p.c] = '-';   // dead end
            s.pop();
        }
    }
    if (s.empty()) std::cout << "No path\n";
    for (int r = 0; r < ROWS; r++) std::cout << grid[r] << "\n";
    return 0;
}
