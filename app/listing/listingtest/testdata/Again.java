import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

class Again {
  public static void main(String[] args) throws Exception {
    InputStream stdin = System.in;
    ByteArrayOutputStream received = new ByteArrayOutputStream();
    for (int b; (b = stdin.read()) >= 0; ) {
      if (b != 0) {
        received.write(b);
        continue;
      }
      System.setIn(new ByteArrayInputStream(received.toByteArray()));
      received.reset();
      Class.forName("Main").getMethod("main", String[].class).invoke(null, (Object) args);
      System.out.print('\0');
      System.out.flush();
    }
  }
}
