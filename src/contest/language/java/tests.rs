//! Tests the choice of the file name and the main class.

use super::*;

#[test]
fn finds_file_stem_and_main_class() {
    const DEFAULT: &str = DEFAULT_FILE_STEM;
    for (source, expected_stem, expected_class) in [
        ("", DEFAULT, DEFAULT),
        ("class A { public class B {} } class Chef { MAIN }", DEFAULT, "Chef"),
        ("package a.b; public final class Main { MAIN }", "Main", "a.b.Main"),
        ("class A { MAIN } class B { MAIN }", DEFAULT, "A"),
        ("class A { MAIN } class Main { MAIN }", DEFAULT, "Main"),
        ("class Main { MAIN } class sol { MAIN }", DEFAULT, "sol"),
        ("class sol { MAIN } public class B { MAIN }", "B", "B"),
        ("class A { MAIN } public class sol { MAIN } class B { MAIN }", "sol", "sol"),
        ("// package a; \\\n/* public class B { */ class A { MAIN }", DEFAULT, "A"),
        (r#"class A { char c = '}'; String s = "\"}", t = """ "} """; MAIN }"#, DEFAULT, "A"),
        ("class A { void other() {} } class B { MAIN } /* public class C", DEFAULT, "B"),
        ("package p; public class A { static class B { enum C { X; MAIN } } }", "A", "p.A$B$C"),
        ("class A { static class B { MAIN } } class C { MAIN }", DEFAULT, "C"),
        ("public class A { void main() {} } class B { MAIN }", "A", "B"),
        ("class A { static void main(int n) {} } class B { void main() {} }", DEFAULT, "B"),
        ("class A { void f() { new B() { MAIN }; } } class B { void main() {} }", DEFAULT, "B"),
        ("import static a.B; class A { void main() {} } class B { MAIN }", DEFAULT, "B"),
        ("public record A<T>(T record) { static void main(final String...a) {} }", "A", "A"),
        ("public class Main { MAIN } int n; void main() {}", DEFAULT, DEFAULT),
        ("public class /", DEFAULT, DEFAULT),
        ("public class A { void main() {} static class B { MAIN } }", "A", "A"),
        ("abstract class B { void main() {} } public class A extends B {}", "A", "A"),
        ("class B { MAIN } public class A extends C {}", "A", "B"),
        ("// comment\rpublic class A { MAIN }", "A", "A"),
        (r#"public @SuppressWarnings({"unchecked"}) class A { MAIN }"#, "A", "A"),
    ] {
        let source = source.replace("MAIN", "public static void main(String[] args) {}");
        let JavaNames { file_stem, main_class } = JavaNames::from_source(&source, "sol");
        assert_eq!((&*file_stem, &*main_class), (expected_stem, expected_class), "{source}");
    }
}
