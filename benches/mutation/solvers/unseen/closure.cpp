#include <array>
#include <cstdio>
#include <functional>

constexpr int kRows = 7;
constexpr int kCols = 9;
enum { FREE, WALL, TRIED };

using Maze = std::array<std::array<int, kCols>, kRows>;

// number of moves on the path it finds, or -1
int pathLength(Maze &m) {
    auto inside = [](int y, int x) {
        return 0 <= y && y < kRows && 0 <= x && x < kCols;
    };
    std::function<int(int, int)> from = [&](int y, int x) {
        if (!inside(y, x) || m[y][x] != FREE) return -1;
        m[y][x] = TRIED;
        if (y == kRows - 1 && x == kCols - 1) return 0;
        const int turn[5] = {1, 0, -1, 0, 1};
        for (int k = 0; k < 4; ++k) {
            int rest = from(y + turn[k], x + turn[k + 1]);
            if (rest >= 0) return rest + 1;
        }
        return -1;
    };
    return from(0, 0);
}

int main() {
    // The maze
    Maze m = {{
        {0, 1, 1, 0, 1, 0, 0, 0, 0},
        {0, 0, 0, 0, 0, 0, 1, 0, 1},
        {1, 0, 1, 0, 1, 1, 0, 0, 0},
        {1, 0, 1, 0, 0, 0, 1, 0, 1},
        {0, 0, 1, 1, 0, 1, 0, 0, 0},
        {1, 0, 0, 0, 1, 0, 1, 0, 1},
        {1, 1, 0, 1, 0, 0, 0, 0, 0}
    }};

    int n = pathLength(m);
    if (n < 0)
        std::printf("No path\n");
    else
        std::printf("Path length: %d\n", n);
    return 0;
}
