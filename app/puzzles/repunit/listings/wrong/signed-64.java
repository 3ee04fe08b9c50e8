import java.util.Scanner;

public class Main {
  static int length(int n) {
    long num = 1;
    int k = 1;
    while (num % n != 0) {
      num = num * 10 + 1; // @bug
      // @fix num = (num * 10 + 1) % n;
      k++;
    }
    return k;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt()) {
      int n = in.nextInt();
      System.out.println(length(n));
    }
  }
}
