//! Tests the content and layout of ASCII diagrams, SVG images and worksheets.

use crate::oracle;
use crate::support::{run_check, run_chesstab};
use chesstab::{Army, Square::*, mate};
use itertools::{Itertools, izip};

/// Runs `chesstab`, asserts that it succeeds, and returns its stdout.
fn capture_stdout(arguments: &str, stdin: &str) -> String {
    run_chesstab(arguments, stdin).expect_success()
}

/// Returns each substring of `text` between an occurrence of `prefix` and the next `suffix`.
fn find_substrings_between<'a>(text: &'a str, prefix: &str, suffix: &str) -> Vec<&'a str> {
    text.split(prefix).skip(1).map(|rest| rest.split_once(suffix).unwrap().0).collect()
}

#[test]
fn fork_diagram_shows_only_queens_and_forks_of_its_case() {
    let expected = "Case 1: 1 fork\n3 | . Q .\n2 | . . Q\n1 | * . .\n  +------\n    1 2 3\n1 1\n\n\
        Case 2: 0 forks\n2 | . .\n1 | . Q\n  +----\n    1 2\n\n";
    let input = "2  3 2 2 3 3 2  2 1 2 1";
    assert_eq!(capture_stdout("forks --list --format board", input), expected);
    assert_eq!(capture_stdout("forks --format board", input), expected.replace("3\n1 1\n", "3\n"));
    let svg = capture_stdout("forks --format svg", input);
    let tiles = find_substrings_between(&svg, "<g transform=\"translate", "</g></g>");
    assert_eq!(tiles.iter().map(|tile| tile.matches("#queen").count()).collect_vec(), [2, 1]);
    assert_eq!(find_substrings_between(&svg, "\">Case ", "<"), ["1: 1 fork", "2: 0 forks"]);
    assert_eq!(find_substrings_between(&svg, "scale(", ")")[1..], ["2.666666", "4.000000"]);
}

#[test]
fn ascii_columns_widen_above_board_size_9() {
    let render_board =
        |size| capture_stdout("forks --format board", &format!("1 {size} 1 {size} 1"));
    let narrow_suffix = "\n1 | . . . . . . . . Q\n  +------------------\n    1 2 3 4 5 6 7 8 9\n\n";
    assert!(render_board(9).ends_with(narrow_suffix));
    let wide_suffix = "\n 1 |  .  .  .  .  .  .  .  .  .  Q\n   +------------------------------\n      \
        1  2  3  4  5  6  7  8  9 10\n\n";
    assert!(render_board(10).ends_with(wide_suffix));
    assert!(render_board(10).contains("\n10 |  .  ."));
}

#[test]
fn svg_labels_every_fifth_file_above_board_size_16() {
    let get_file_labels = |size| {
        let svg = capture_stdout("forks --format svg", &format!("1 {size} 0"));
        find_substrings_between(&svg, " y=\"336\">", "<").join(" ")
    };
    assert_eq!(get_file_labels(16), (1..=16).join(" "));
    assert_eq!(get_file_labels(17), "1 5 10 15");
}

#[test]
fn svg_route_path_curves_around_crossed_waypoints() {
    let get_path_data = |arguments| {
        let svg = capture_stdout(&format!("rook {arguments} --format svg"), "");
        find_substrings_between(&svg, "stroke-width=\"2.5\" d=\"", "\"").join("")
    };
    assert_eq!(get_path_data("2"), "M20 300L300 300L300 20");
    // The route is d4 d1 d2 d8, whose first and last moves cross its other squares.
    assert_eq!(
        get_path_data("3 --from d4 --to d8"),
        "M140 180Q156 192 156 212L156 268Q156 288 140 300L140 260Q124 248 124 228L124 52Q124 32 140 20"
    );
    assert_eq!(
        get_path_data("3 --from d4 --to h4"),
        "M140 180Q128 196 108 196L52 196Q32 196 20 180L60 180Q72 164 92 164L268 164Q288 164 300 180"
    );
}

#[test]
fn svg_centres_numbers_and_fills_route_endpoints() {
    let route_svg = capture_stdout("rook 2 --format svg", "");
    let circle_fills = find_substrings_between(&route_svg, "r=\"10.5\" fill=\"", "\"");
    assert_eq!(circle_fills, ["#123f8c", "#fff", "#123f8c"]);
    assert!(route_svg.contains(r##"<text x="300" y="304" font-size="11" fill="#000">1<"##));
    let map_svg = capture_stdout("map --format svg", "");
    assert!(map_svg.contains(r#"<text x="20" y="308" font-size="22">2<"#));
}

#[test]
fn svg_tiles_fill_grid_in_row_major_order() {
    let svg = capture_stdout("rook 2 3 4 5 6 --format svg", "");
    assert_eq!(
        find_substrings_between(&svg, "translate(", ")"),
        ["34 42", "414 42", "794 42", "34 438", "414 438"]
    );
    assert!(svg.contains("viewBox=\"0 0 1140 792\" font-family"));
}

#[test]
fn svg_height_is_capped_at_10000_pixels() {
    let svg = capture_stdout("mate --format svg", &"e8 ".repeat(10_000));
    assert!(svg.contains(r#"viewBox="0 0 38000 39600" width="9500" height="9900" "#));
}

#[test]
fn long_svg_caption_uses_smaller_font() {
    let svg = run_check(".".as_ref(), "position a1 Qb3 --format svg", "").stdout;
    assert!(svg.contains("font-size=\"12\">stalemate"));
}

#[test]
fn worksheet_has_question_pages_then_answer_key_pages() {
    let fork_input = format!("13 {}", "5 2 1 1 3 1 ".repeat(13));
    for (command, input, expected_question, expected_key_prefix) in [
        ("mate --with KBN", &*"a1 ".repeat(13), "Mate with K B N", "a1: K"),
        ("mate --with RRB", &"e4 ".repeat(13), "Mate with R R", "Impossible"),
        ("mate", &"e4 ".repeat(13), "Mate with Q R", "e4: Qe3 Re5"),
        ("rook", &"9 ".repeat(13), "a1 to h8 in 9 moves", "a1 to h8 in 9 moves"),
        ("forks --list", &fork_input, "Mark the forks", "Forks: 1"),
    ] {
        let html = capture_stdout(&format!("{command} --format worksheet"), input);
        assert!(html.starts_with("<!DOCTYPE html>") && html.ends_with("</html>\n"));
        assert!(
            !html.contains("src=") && !html.contains("http"),
            "{command}: the worksheet references an external resource"
        );
        let light_mode_rule =
            ":root, svg { color-scheme: only light; forced-color-adjust: none; background: #fff";
        assert!(html.contains(light_mode_rule));
        let pages = find_substrings_between(&html, "<section class=\"", "</section>");
        let captions_by_page = Vec::from_iter(
            pages
                .iter()
                .map(|page| find_substrings_between(page, "y=\"-8\" font-size=\"21\">", "<")),
        );
        assert_eq!(captions_by_page.iter().map(Vec::len).collect_vec(), [12, 1, 12, 1]);
        let question_captions = captions_by_page[..2].concat();
        let key_captions = captions_by_page[2..].concat();
        for (question_number, question_caption, key_caption) in
            izip!(1.., question_captions, key_captions)
        {
            assert_eq!(question_caption, format!("{question_number}. {expected_question}"));
            assert!(
                key_caption.starts_with(&format!("{question_number}. {expected_key_prefix}")),
                "{key_caption}"
            );
        }
        assert!(pages[1].starts_with("questions") && pages[2].contains(": answer key"));
        assert_eq!(
            pages.iter().map(|page| page.contains("Name:")).collect_vec(),
            [true, true, false, false]
        );
    }
}

/// Returns the numbers of white pieces, black kings, forks, move numbers and route paths in `page`.
fn count_marks(page: &str) -> [usize; 5] {
    [
        "fill=\"#fff\" stroke=\"#000\"",
        "fill=\"#000\" stroke=\"#000\"",
        "#fork",
        "<circle",
        "\"2.5\"",
    ]
    .map(|pattern| page.matches(pattern).count())
}

#[test]
fn question_page_omits_solution() {
    for (command, question_counts, key_counts) in [
        ("mate b2 --with KBBNN", [0, 1, 0, 0, 0], [5, 1, 0, 0, 0]),
        ("rook 9", [0, 0, 0, 2, 0], [0, 0, 0, 10, 1]),
        ("forks --list", [2, 0, 0, 0, 0], [2, 0, 1, 0, 0]),
    ] {
        let html = capture_stdout(&format!("{command} --format worksheet"), "1 5 2 1 1 3 1");
        let pages = find_substrings_between(&html, "<section", "</section>");
        let actual_counts = pages.into_iter().map(count_marks).collect_vec();
        assert_eq!(actual_counts, [question_counts, key_counts], "{command}");
    }
}

/// Returns the footer of each diagram in the worksheet `html`, in document order.
fn extract_footers(html: &str) -> Vec<Option<&str>> {
    let diagrams = find_substrings_between(html, "<svg viewBox", "</svg>");
    Vec::from_iter(diagrams.into_iter().map(|svg| {
        assert_eq!(svg.matches("<g ").count(), svg.matches("</g>").count(), "unbalanced groups");
        find_substrings_between(svg, r#"y="379" font-size="19">"#, "<")
            .into_iter()
            .at_most_one()
            .unwrap()
    }))
}

#[test]
fn answer_key_lists_squares_of_routes_up_to_12_moves() {
    let command = format!("rook {} --from d4 --to d8", (1..=63).join(" "));
    let routes = capture_stdout(&command, "");
    let html = capture_stdout(&format!("{command} --format worksheet"), "");
    let footers = extract_footers(&html);
    let (question_footers, key_footers) = footers.split_at(63);
    assert_eq!(question_footers, [None; 63]);
    assert_eq!(key_footers[2], Some("d4 d1 d2 d8"));
    assert_eq!(key_footers[..12], routes.lines().take(12).map(Some).collect_vec());
    assert_eq!(key_footers[12..], [None; 51]);
}

#[test]
fn rook_lesson_key_lists_squares_of_every_route() {
    let run_lesson = |format| {
        let arguments = format!("lesson rook --count 120 --format {format}");
        run_check(".".as_ref(), &arguments, "").expect_success()
    };
    let routes = run_lesson("text");
    let html = run_lesson("worksheet");
    let footers = extract_footers(&html);
    let (question_footers, key_footers) = footers.split_at(120);
    assert_eq!(question_footers, [None; 120]);
    assert_eq!(key_footers, routes.lines().map(Some).collect_vec());
}

#[test]
fn impossible_question_has_caption_of_solvable_question() {
    let html = capture_stdout("mate e4 --with KR --format worksheet", "");
    let captions = find_substrings_between(&html, "font-size=\"21\">", "<");
    assert_eq!(captions, ["1. Mate with K R", "1. Impossible"]);
    let html = capture_stdout("mate d1 e4 --with KBBN --format worksheet", "");
    assert_eq!(find_substrings_between(&html, "Mate with ", "<"), ["K B B", "K B B"]);
}

#[test]
fn instructions_include_rule_for_each_irregularity() {
    let rules = ["no white king", "same colour", "a game can reach", "impossible"];
    for (arguments, expected_rule_flags, expected_key) in [
        ("e8 a1", [false, false, false, false], "Ke6 Qe7"),
        ("e8 e4", [true, false, true, false], "Ke6 Qe7"),
        ("e4 --with KBBNN", [true, true, true, false], "Bg2 Bc2 Ne2 Ng4"),
        ("a1 e4 --with KR", [false, false, false, true], "Ka3 Rc1"),
        ("e4 --with RR", [true, false, false, true], "Impossible"),
        // In the default answer, Kb3 Ba2 Bb2, the checking bishop has no valid origin square.
        ("b1 --with KBB", [false, false, false, false], "Kb3 Bb2 Bc2"),
    ] {
        let html = capture_stdout(&format!("mate {arguments} --format worksheet"), "");
        let instructions = find_substrings_between(&html, "<p>", "</p>")[0];
        let actual_rule_flags = rules.map(|rule| instructions.contains(rule));
        assert_eq!(actual_rule_flags, expected_rule_flags, "{arguments}");
        assert_eq!(
            instructions.contains("kings may not touch"),
            instructions.contains("a game can reach")
        );
        assert!(find_substrings_between(&html, ">1. ", "<")[1].ends_with(expected_key));
    }
}

#[test]
fn answer_key_shows_first_mate_with_minimal_irregularities() {
    let kings = [A1, B1, B2, C1, C2, C3, D1, D2, D3, D4];
    let get_irregularities = |mate: &String| {
        let has_same_colour_bishops = oracle::mate::has_same_colour_bishops(mate);
        (has_same_colour_bishops, !mate.contains('K'), !oracle::mate::has_last_move(mate))
    };
    for army in Army::all().filter(|army| army.size() > 0) {
        let arguments = format!("mate --with {army} --format worksheet");
        let html = capture_stdout(&arguments, &kings.iter().join(" "));
        for (number, king) in (1..).zip(kings) {
            let mates = mate::all(king, army).map(|mate| mate.to_string());
            let caption = mates
                .min_by_key(get_irregularities)
                .map_or("Impossible".to_owned(), |mate| mate.replacen(' ', ": ", 1));
            assert!(html.contains(&format!(">{number}. {caption}")), "{army}: expected {caption}");
        }
    }
}

#[test]
fn worksheet_labels_files_with_letters_up_to_board_size_26() {
    let get_file_labels = |size| {
        let html = capture_stdout("forks --format worksheet", &format!("1 {size} 0"));
        let coordinates = find_substrings_between(&html, "<g font-size", "</g>")[0];
        find_substrings_between(coordinates, "\">", "<").into_iter().skip(1).step_by(2).join(" ")
    };
    assert_eq!(get_file_labels(3), "a b c");
    assert_eq!(get_file_labels(26), ('a'..='z').join(" "));
    assert_eq!(get_file_labels(27), "1 5 10 15 20 25");
    assert_eq!(get_file_labels(64), "1 10 20 30 40 50 60");
}
