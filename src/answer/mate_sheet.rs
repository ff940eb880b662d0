//! Writes mates as one SVG image or as a worksheet.

use super::{format::Sheet, irregularities::Irregularities};
use crate::Error;
use crate::chess::{Army, Role, Square, Symmetry};
use crate::diagram::{Diagram, sheet::Headings};
use crate::mate::{self, Mate};
use std::io::Write;

/// The black king's square and its mate, which is `None` if the army cannot mate there.
pub type MateAnswer = (Square, Option<Mate>);

/// Writes a diagram of each of `answers`, which were found for `army`, laid out as `sheet`.
pub fn write_mate_sheet(
    output: &mut dyn Write,
    army: Army,
    answers: &[MateAnswer],
    sheet: Sheet,
) -> Result<(), Error> {
    let needs_placeholder = sheet != Sheet::Svg && has_impossible_answer(answers);
    // Only the captions of answers with no mate use this army.
    let caption_army = if needs_placeholder { choose_placeholder_army(army) } else { army };
    let headings = Headings {
        title: "Checkmate",
        instructions: &build_instructions(answers, caption_army),
        answer_key_note: "Each diagram shows one mate, named by the black king's square and then \
            White's pieces. Any other mate with the same pieces is right too.",
    };
    sheet.write_diagrams(output, &headings, answers.len(), &|index, kind| {
        let (king, mate) = answers[index];
        Diagram::from_mate(king, caption_army, mate, kind)
    })
}

/// Returns the first of the smallest mates by `army` on `king` with minimal [`Irregularities`].
pub fn find_least_irregular_mate(king: Square, army: Army) -> Option<Mate> {
    mate::all(king, army).min_by_key(Irregularities::from_mate)
}

fn has_impossible_answer(answers: &[MateAnswer]) -> bool {
    answers.iter().any(|(_, mate)| mate.is_none())
}

/// Returns the subset of `army` to print in a question that has no mate.
///
/// It is the army of a solvable question, so that the caption does not reveal the answer.
fn choose_placeholder_army(army: Army) -> Army {
    let kings = Symmetry::CANONICAL_SQUARES.into_iter();
    let mates = kings.filter_map(|king| find_least_irregular_mate(king, army));
    mates.max_by_key(|mate| mate.pieces().len()).map_or(army, |mate| mate.army())
}

/// Returns the instructions for the question pages, with a rule for each irregularity in `answers`.
fn build_instructions(answers: &[MateAnswer], placeholder_army: Army) -> String {
    let mates = answers.iter().filter_map(|(_, mate)| mate.as_ref());
    let has_mate_with = |predicate: fn(Irregularities) -> bool| {
        mates.clone().map(Irregularities::from_mate).any(predicate)
    };
    let has_impossible_answer = has_impossible_answer(answers);
    let placeholder_lacks_king = has_impossible_answer && placeholder_army.count(Role::King) == 0;
    let mut instructions = String::from(
        "Draw the white pieces named above each board (K king, Q queen, R rook, B bishop, \
        N knight) so that the black king is in check and has no safe move.",
    );
    if placeholder_lacks_king || has_mate_with(|irregularities| irregularities.lacks_white_king) {
        instructions += " There is no white king unless K is named.";
    }
    if has_mate_with(|irregularities| irregularities.has_same_colour_bishops) {
        instructions += " Two bishops may stand on the same colour.";
    }
    if has_mate_with(|irregularities| !irregularities.is_ordinary()) {
        instructions +=
            " The position need not be one that a game can reach, but kings may not touch.";
    }
    if has_impossible_answer {
        instructions += " If it cannot be done, write \"impossible\".";
    }
    instructions
}
