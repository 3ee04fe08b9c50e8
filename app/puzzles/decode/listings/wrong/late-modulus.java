import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String s = "0" + in.next();
    int n = s.length() - 1;
    int[] dp = new int[n + 1];
    dp[0] = 1;
    for (int i = 1; i <= n; i++) {
      int one = s.charAt(i) - '0';
      int ten = s.charAt(i - 1) - '0';
      int two = ten * 10 + one;
      int sum = 0;
      if (one != 0)
        sum += dp[i - 1];
      if (10 <= two && two <= 26)
        sum += dp[i - 2];
      dp[i] = sum; // @bug
      // @fix dp[i] = sum % 1_000_000;
    }
    System.out.println(dp[n] % 1_000_000);
  }
}
