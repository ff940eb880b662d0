// A helper class precedes the main class, and the recursion requires a large stack.
import java.util.Scanner;

class Helper {
    static int measureDepth(int remainingDepth) {
        return remainingDepth == 0 ? 0 : 1 + measureDepth(remainingDepth - 1);
    }
}

public class Recursion {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (Helper.measureDepth(100000 * n) == 400000) System.out.println("a1 b1 c1 h1 h8");
    }
}
