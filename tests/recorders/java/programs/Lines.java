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
// has: ["statement",2,0,4,"loop",0,0,[["local","i"]],["test",0,4,"i < 1",["op","<",[["local","i"],["const",1]]]]]
// has: ["statement",4,0,6,"return",3,0,[],null] ["statement",5,0,7,"if",3,1,*
// has: ["at",2] ["var","i",0] ["test",0,true,0,1] ["at",3] ["test",1,false,0,0] ["at",5]
// has: ["at",6] ["get",3,0] ["get",2,1] ["put",2,1,7] ["at",2] ["var","i",1] ["test",0,false,1,1] ["at",7]
// has: ["at",8] ["test",3,true,1,0] ["at",9] ["var","n",0] ["at",8] ["test",3,false,0,0] ["at",10] ["end",3]
