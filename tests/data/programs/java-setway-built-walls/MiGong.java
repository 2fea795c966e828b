public class MiGong {
    public static void main(String[] args) {
        int[][] map = new int[7][6];
        for (int i = 0; i < 6; i++) { map[0][i] = 1; map[6][i] = 1; }
        for (int i = 0; i < 7; i++) { map[i][0] = 1; map[i][5] = 1; }
        map[3][1] = 1; map[3][2] = 1; map[2][2] = 1;
        setWay(map, 1, 1);
        for (int[] r : map) System.out.println(java.util.Arrays.toString(r));
    }
    static boolean setWay(int[][] map, int i, int j) {
        if (map[5][4] == 2) return true;
        if (map[i][j] != 0) return false;
        map[i][j] = 2;
        if (setWay(map, i + 1, j)) return true;
        else if (setWay(map, i, j + 1)) return true;
        else if (setWay(map, i - 1, j)) return true;
        else if (setWay(map, i, j - 1)) return true;
        map[i][j] = 3;
        return false;
    }
}
