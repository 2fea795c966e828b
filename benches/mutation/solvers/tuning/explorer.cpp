#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Explorer {
    vector<string> map;
    vector<vector<bool>> seen;
    vector<pair<int, int>> path;

public:
    Explorer(vector<string> m) : map(m), seen(m.size(), vector<bool>(m[0].size(), false)) {}

    bool step(int r, int c) {
        if (r < 0 || c < 0 || r >= (int)map.size() || c >= (int)map[0].size())
            return false;
        if (map[r][c] == '#' || seen[r][c])
            return false;
        seen[r][c] = true;
        path.push_back({r, c});
        if (map[r][c] == 'E')
            return true;
        if (step(r + 1, c) || step(r, c + 1) || step(r - 1, c) || step(r, c - 1))
            return true;
        path.pop_back();
        return false;
    }

    void report() {
        for (auto &p : path)
            cout << "(" << p.first << "," << p.second << ") ";
        cout << endl;
    }
};

int main() {
    // The maze
    Explorer e({
        "S...#....",
        ".##...##.",
        "..#.#.#..",
        ".#.#...#.",
        "....#.#..",
        ".##..#..#",
        "...#..#.E"
    });

    if (e.step(0, 0))
        e.report();
    else
        cout << "No path" << endl;
}
