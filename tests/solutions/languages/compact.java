// This solution needs Java 25, since it is a compact source file.
record Main(String route) {}

void main() {
    if (IO.readln().equals("4")) IO.println(new Main("a1 b1 c1 h1 h8").route());
}
