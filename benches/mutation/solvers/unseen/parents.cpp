#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;

// The maze
vector<string> park = {
    "S#....#..",
    "........#",
    "#.#.##.#.",
    ".....##..",
    ".#.##...#",
    ".#.##.#..",
    ".#.....#G"
};

vector<Cell> neighbours(Cell p) {
    vector<Cell> out;
    int r = p.first, c = p.second;
    if (r > 0) out.push_back({r - 1, c});
    if (r < 6) out.push_back({r + 1, c});
    if (c > 0) out.push_back({r, c - 1});
    if (c < 8) out.push_back({r, c + 1});
    return out;
}

int main() {
    Cell start(0, 0), goal(6, 8);
    map<Cell, Cell> cameFrom;
    queue<Cell> frontier;
    frontier.push(start);
    cameFrom[start] = start;
    while (!frontier.empty() && frontier.front() != goal) {
        Cell now = frontier.front();
        frontier.pop();
        for (Cell n : neighbours(now)) {
            if (park[n.first][n.second] == '#' || cameFrom.count(n))
                continue;
            cameFrom[n] = now;
            frontier.push(n);
        }
    }
    if (frontier.empty()) {
        cout << "No path" << endl;
        return 0;
    }
    for (Cell p = cameFrom[goal]; p != start; p = cameFrom[p])
        park[p.first][p.second] = '*';
    for (const string &row : park)
        cout << row << endl;
}
