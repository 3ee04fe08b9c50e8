// @fold
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
  static final List<String> GLYPHS = Arrays.asList(
      "**** ** ** ****",
      "  *  *  *  *  *",
      "***  *****  ***",
      "***  ****  ****",
      "* ** ****  *  *",
      "****  ***  ****",
      "****  **** ****",
      "***  *  *  *  *",
      "**** ***** ****",
      "**** ****  ****");

  // @show
  static String verdict(String[] rows) {
    int r = 0; // @init
    int count = (rows[0].length() + 1) / 4; // @init
    for (int x = 0; x < count; x++) { // @loop
      String cells = ""; // @clear
      for (String row : rows) // @cut
        cells += row.substring(4*x, 4*x + 3); // @cut
      int g = GLYPHS.indexOf(cells); // @match
      if (g < 0) // @if-broken
        return "BOOM!!"; // @broken
      r = (r * 10 + g) % 6; // @carry
    }
    if (r == 0) // @if-zero
      return "BEER!!"; // @beer
    return "BOOM!!"; // @boom
  }
  // @fold

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String[] rows = new String[5];
    for (int y = 0; y < 5; y++) {
      rows[y] = in.nextLine();
      while (rows[y].length() < rows[0].length())
        rows[y] += " ";
    }
    System.out.println(verdict(rows));
  }
}
