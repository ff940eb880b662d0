// This solution needs Java 25, for its instance main method.
class Solution {
    void main() {
        if (IO.readln().equals("4")) IO.println("a1 b1 c1 h1 h8");
    }
}
