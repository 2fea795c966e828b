public class Lines {
  public static void main(String[] args) {
    int[][] grid = {{1, 2}};
    for (int i = 0; i < 1; i++)
      if (i > 0)
        return;
      else if (i == 0)
        grid[i][1] += 5;
    int n = 1;
    while (n > 0)
      n--;
    System.exit(3);
  }
}
// has: ["line",0,4] ["var","i",0] ["line",0,5] ["line",0,7] ["line",0,8] ["get",3,0] ["get",2,1] ["put",2,1,7]
// has: ["put",2,1,7] ["line",0,4] ["var","i",1] ["line",0,9]
// has: ["line",0,10] ["line",0,11] ["var","n",0] ["line",0,10] ["line",0,12] ["end",3]
