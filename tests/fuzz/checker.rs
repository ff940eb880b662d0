//! Asserts that the checker never panics, that its messages are short and printable, and that no
//! contestant output causes `Outcome::Failure`.
#![no_main]

use chesstab::check::{self, Outcome, Puzzle, Task, View};
use chesstab::{Army, chess::Position, contest};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for view in [View::Text, View::Board, View::Svg, View::Json] {
        let mut output = Vec::new();
        let army = (view == View::Board).then_some(Army::FULL);
        let _ = check::positions(data, &mut output, army, view);
        let output = String::from_utf8(output).unwrap();
        assert!(!output.contains(|character: char| character.is_control() && character != '\n'));
    }
    if let Ok(position) = Position::from_fen(&String::from_utf8_lossy(data)) {
        assert_eq!(position.fen().to_string().parse(), Ok(position));
    }
    // The first `|` separates the test's input from the contestant's output.
    let (fuzzed_input, output) = match data.iter().position(|&byte| byte == b'|') {
        Some(offset) => (&data[..offset], &data[offset + 1..]),
        None => (&data[..0], data),
    };
    for (puzzle, valid_input) in
        [(Puzzle::Mate, "Ke8 a1"), (Puzzle::Rook, "4 2"), (Puzzle::Forks, "1 5 2 1 1 3 1")]
    {
        for mut input in [fuzzed_input, valid_input.as_bytes()] {
            let is_valid = contest::validate(puzzle.into(), &mut { input }).is_ok();
            assert!(!is_valid || Task::read(puzzle, &mut { input }).is_ok());
            let message = match Task::read(puzzle, &mut input) {
                Err(error) => error.to_string(),
                Ok(task) => {
                    let verdict = task.judge(&mut &*output);
                    assert_ne!(verdict.outcome, Outcome::Failure);
                    assert_eq!(verdict.to_xml().matches('<').count(), 3);
                    verdict.message
                }
            };
            assert!(message.len() < 400 && !message.contains(char::is_control), "{message:?}");
        }
    }
});
