//! Selects the questions of a `mate` lesson. Each is represented by the mate in its answer key.

use super::{canonical_form::CanonicalForm, round_robin::interleave_groups};
use crate::answer::Irregularities;
use crate::chess::{Army, Role, Square, Symmetry};
use crate::contest::testgen::random::Random;
use crate::mate::{self, Mate};
use std::{cmp::Reverse, collections::BTreeSet};

/// The black king's square, and the army that the mate must use.
#[derive(Clone, Copy)]
struct MateQuestion {
    king: Square,
    army: Army,
}

impl MateQuestion {
    /// Iterates over the ordinary mates that require all of `army`, most compact first.
    fn find_ordinary_mates(self) -> impl Iterator<Item = Mate> {
        mate::all(self.king, self.army)
            .take_while(move |mate| mate.pieces().len() == self.army.size())
            .filter(|mate| Irregularities::from_mate(mate).is_ordinary())
    }
}

/// Returns one mate for each question over subsets of `allowed_pieces`. Mates with a duplicate
/// canonical form are ordered last. The search stops after `max_count` distinct forms.
pub fn select_mates(random: &mut Random, allowed_pieces: Army, max_count: usize) -> Vec<Mate> {
    let mut questions = list_questions(random, allowed_pieces);
    let mut seen_forms = BTreeSet::new();
    let mut selected_mates = Vec::new();
    // Two questions whose first mates have the same canonical form are near duplicates, so a
    // question's other mates are considered only when no first mate has an unseen form.
    for max_mates_per_question in [1, usize::MAX] {
        questions.retain(|question| {
            if selected_mates.len() == max_count {
                return false;
            }
            let is_unseen = |mate: &Mate| seen_forms.insert(CanonicalForm::from_mate(mate));
            let unseen_mate =
                question.find_ordinary_mates().take(max_mates_per_question).find(is_unseen);
            selected_mates.extend(unseen_mate);
            unseen_mate.is_none()
        });
    }
    selected_mates
        .extend(questions.iter().filter_map(|question| question.find_ordinary_mates().next()));
    selected_mates
}

/// Returns every question, with the armies in round-robin order. Rotations and reflections of
/// earlier questions are ordered last.
fn list_questions(random: &mut Random, allowed_pieces: Army) -> Vec<MateQuestion> {
    let armies =
        Army::all().filter(|&army| allowed_pieces.includes(army) && army.count(Role::King) > 0);
    // An orbit is a set of questions that are rotations or reflections of each other.
    let mut orbits_by_army: Vec<Vec<Vec<MateQuestion>>> = Vec::new();
    for army in random.shuffle(armies) {
        let mut orbits = Vec::new();
        for king in Symmetry::CANONICAL_SQUARES {
            if (MateQuestion { king, army }).find_ordinary_mates().next().is_some() {
                let kings = BTreeSet::from_iter(
                    Symmetry::all().map(|symmetry| symmetry.transform_square(king)),
                );
                orbits.push(
                    random.shuffle(kings.into_iter().map(|king| MateQuestion { king, army })),
                );
            }
        }
        orbits_by_army.push(random.shuffle(orbits));
    }
    interleave_groups(interleave_groups(orbits_by_army))
}

/// Returns a sort key that orders questions by ascending piece count, then by descending number of
/// correct answers.
pub fn compute_difficulty(mate: &Mate) -> (usize, Reverse<usize>) {
    (mate.pieces().len(), Reverse(mate::all(mate.king(), mate.army()).len()))
}
