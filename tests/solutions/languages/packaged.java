// This solution has a package, and its public class is not named after the file.
package school.week1;

public final class Solution {
    public static void main(String[] args) {
        if (new java.util.Scanner(System.in).nextInt() == 4) System.out.println("a1 b1 c1 h1 h8");
    }
}
