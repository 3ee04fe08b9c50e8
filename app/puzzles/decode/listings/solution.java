// @fold
import java.util.Scanner;

public class Main {
  // @show
  static int count(String code) {
    char[] s = ("0" + code).toCharArray();
    int[] dp = new int[s.length]; // @init
    dp[0] = 1; // @init
    for (int i = 1; i < s.length; i++) { // @loop
      int one = s[i] - '0'; // @one
      if (one != 0) // @if-one
        dp[i] += dp[i - 1]; // @add-one
      int two = (s[i - 1] - '0') * 10 + one; // @two
      if (10 <= two && two <= 26) // @if-two
        dp[i] += dp[i - 2]; // @add-two
      dp[i] %= 1_000_000; // @mod
    }
    return dp[code.length()]; // @result
  }
  // @fold

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println(count(in.next()));
  }
}
