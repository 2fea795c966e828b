// Forms of C++ that a rewriter could get wrong. It prints what each comes to.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

namespace lab { const int side = 3; int tries; }
enum class Kind : char { Wall = '#', Floor = '.' };
constexpr int twice(int n) { return 2 * n; }
const int width = 4;
vector<int> row(width);

struct Point {
    int row = 0, col = 0;
    Point() = default;
    Point(int r, int c) : row(r), col(c) {}
    bool operator<(const Point &other) const { return tie(row, col) < tie(other.row, other.col); }
    bool operator==(const Point &other) const { return row == other.row && col == other.col; }
    friend ostream &operator<<(ostream &out, const Point &it) { return out << it.row << ',' << it.col; }
};

template <typename T> class Pile {
    struct Link { T value; Link *next; };
    Link *head = nullptr;
public:
    ~Pile() { while (head != NULL) pop(); }
    void push(const T &value) { head = new Link{value, head}; }
    void pop() { Link *old = head; head = head->next; delete old; }
    T &top() { return head->value; }
};

class Shape {
public:
    virtual ~Shape() {}
    virtual int area() const = 0;
    static int made() { return count; }
protected:
    static int count;
    static const int most = 9;
    static constexpr int steps[2] = {1, -1};
};
int Shape::count = 0;

class Room : public Shape {
    int **cells;
    unique_ptr<Point> door;
public:
    explicit Room(int side);
    int area() const override { return cells[1][1] < most ? door->col + steps[1] : 0; }
    int &operator()(int r, int c) { return cells[r][c]; }
};
Room::Room(int side) : door(make_unique<Point>(1, 5)) {
    count++;
    cells = new int *[side];
    for (int r = 0; r < side; r++) cells[r] = new int[side]();
}

static vector<Point> route(int length, int &steps) {
    if (length == 0) return {};
    vector<Point> path = route(length - 1, ++steps);
    path.emplace_back(length, length);
    return path;
}
static unique_ptr<Point> owned() { auto it = make_unique<Point>(); return it; }
static optional<Point> nothing() { return nullopt; }
static Point *nowhere() { return 0; }

// A copy of this would free its cells twice, but a plain run makes none.
struct Owner {
    int *cells = new int[1]{6};
    Owner() {}
    ~Owner() { cells[0] = 0; }
};
static Owner made() { return Owner(); }
static auto cell(const string &text) -> const char & { return text[1]; }

int main() try {
    const string ms = "ab";
    cout << made().cells[0] << (&cell(ms) == &ms[1]);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string word;
    int n = 3, steps = 0;
    cin >> ws >> word;
    int varying[n][n];
    memset(varying, 0, sizeof varying);
    varying[1][2] = twice(n) >> 1;
    cout << setw(6) << word << varying[1][2] << (1 << n) << endl;

    Room room(lab::side);
    room(1, 1) = 2;
    Pile<Point> pile;
    pile.push({1, 2}); pile.push(Point(3, 4)); pile.pop(); pile.top().row++;
    cout << room.area() << Shape::made() << pile.top() << route(3, steps).back() << steps << owned()->row << !nothing() << (nowhere() == 0) << '\n';

    priority_queue<pair<int, Point>, vector<pair<int, Point>>, greater<>> heap;
    for (int cost : {5, 1, 3}) heap.push({cost, {cost, 0}});
    heap.pop();
    set<Point> seen{{0, 0}};
    map<pair<int, int>, vector<int>> notes;
    unordered_map<string, Kind> kinds;
    notes[{1, 2}].push_back(4);
    kinds["a"] = Kind::Wall;
    seen.insert({1, 1});
    seen.erase(Point());
    if (auto it = kinds.find("a"); it != kinds.end() && seen.count({1, 1}) && word != "") cout << char(it->second);
    deque<tuple<int, int, string>> both{{1, 2, "x"}};
    both.push_front({3, 4, "y"});
    int a, b;
    tie(a, b, ignore) = both.front();
    auto [c, d, e] = both.back();
    list<int> chain{3, 1, 2};
    chain.sort();
    vector<vector<bool>> bits(2, vector<bool>(3));
    bits[1][2] = true;
    bitset<4> few;
    few[1] = bits.at(1).at(2);
    stack<array<int, 2>> pairs;
    pairs.push({a, b});
    pairs.top()[1]++;
    fill(row.begin(), row.end(), 7);
    swap(row[0], a);
    sort(row.begin(), row.end(), [](int one, int other) { return one > other; });
    auto walk = [&](auto &&self, int depth) -> void { if (depth > 0) { lab::tries += b; return self(self, depth - 1); } };
    walk(walk, 2);
    for (auto &letter : word) letter = toupper(letter);
    istringstream in("4 5");
    while (in >> d) row.push_back(d);
    try { row.at(20) = 1; } catch (const out_of_range &) { cout << '!'; }
    struct Local { int twice(int n) { return n + n; } } local;
    cout << c << heap.top().first << notes.size() << e << chain.front() << few << pairs.top()[1] << row[3] << lab::tries << word << local.twice(2) << endl;
    return find(row.begin(), row.end(), 5) != row.end() ? 3 : 0;
} catch (...) {
    return 1;
}
