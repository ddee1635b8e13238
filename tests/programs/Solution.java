class Solution {
    public int answer(int[][] grid, int k) {
        return grid.length + k;
    }
}
