#include <bits/stdc++.h>

struct Solution {
    int answer(std::vector<std::vector<int>>& grid, int k) { return grid[0][0] + k; }
};
