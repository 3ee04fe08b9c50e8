// @fold
import java.util.Scanner;

public class Main {
  // @show
  static int length(int n) {
    int k = 0, r = 0; // @init
    boolean[] seen = new boolean[n]; // @init
    while (true) { // @loop
      k++; // @count
      r = r * 10 + 1; // @append
      r %= n; // @divide
      if (r == 0) // @if-zero
        return k; // @found
      if (seen[r]) // @if-seen
        return -1; // @never
      seen[r] = true; // @remember
    }
  }
  // @fold

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt())
      System.out.println(length(in.nextInt()));
  }
}
