//! The format-independent description of a diagram, with a constructor for each puzzle.

use crate::chess::{Army, Piece, Point, Role, Square};
use crate::mate::{self, Mate};
use crate::text::{join, pluralize};

/// Maximum side length of a diagram's board, in squares.
pub const MAX_SIZE: u32 = 64;

/// Maximum move count of a route whose squares an answer key lists. Their names fit on one line.
const MAX_LISTED_MOVES: usize = 12;

/// A symbol drawn on a square.
#[derive(Clone, Copy)]
pub enum Mark {
    WhitePiece(Role),
    BlackKing,
    /// The piece count of the smallest mate on this square.
    PieceCount(usize),
    /// An intermediate square of a route, with its move number.
    Waypoint(usize),
    /// The first or last square of a route, with its move number.
    Endpoint(usize),
    Fork,
}

/// The purpose of a diagram, which determines its caption and whether it shows the solution.
#[derive(Clone, Copy, PartialEq)]
pub enum DiagramKind {
    /// A worksheet question, without its solution.
    Question,
    /// The solution to a worksheet question.
    AnswerKey,
    /// A solution outside a worksheet.
    Answer,
}

/// A captioned square board with marks on its squares.
pub struct Diagram {
    pub caption: String,
    /// A line of text that a worksheet prints below the board.
    pub footer: Option<String>,
    /// Lines of text that the SVG renderer overlays on the board.
    pub note: Vec<String>,
    /// The side length of the board, in squares.
    pub size: u32,
    /// Whether the files are labelled with letters rather than numbers.
    pub has_file_letters: bool,
    pub marks: Vec<(Point, Mark)>,
    /// The squares that the SVG renderer connects with a path, in order.
    pub route: Vec<Point>,
    /// The squares to highlight: the king's escape squares, or the location of a rule violation.
    pub highlighted_squares: Vec<Point>,
}

impl Diagram {
    /// Creates a diagram of an empty 8×8 board.
    pub fn from_caption(caption: String) -> Self {
        Self {
            caption,
            footer: None,
            note: Vec::new(),
            size: 8,
            has_file_letters: true,
            marks: Vec::new(),
            route: Vec::new(),
            highlighted_squares: Vec::new(),
        }
    }

    /// Creates a diagram with the black king on `king` and the white `pieces`.
    pub fn from_position(caption: String, king: Square, pieces: &[Piece]) -> Self {
        let white_marks =
            pieces.iter().map(|piece| (piece.square.into(), Mark::WhitePiece(piece.role)));
        let marks = white_marks.chain([(king.into(), Mark::BlackKing)]).collect();
        Self { marks, ..Self::from_caption(caption) }
    }

    /// Creates a diagram of `mate`, which is `None` if `army` cannot mate on `king`.
    pub fn from_mate(king: Square, army: Army, mate: Option<Mate>, kind: DiagramKind) -> Self {
        let pieces = mate.as_ref().map_or(&[][..], Mate::pieces);
        if kind == DiagramKind::Question {
            let question_army = mate.map_or(army, |mate| mate.army());
            let letters: String =
                question_army.roles().flat_map(|role| [' ', role.letter()]).collect();
            return Self::from_position(format!("Mate with{letters}"), king, &[]);
        }
        let piece_list: String = pieces.iter().map(|piece| format!(" {piece}")).collect();
        let caption = match (mate, kind) {
            // This caption must remain valid input for `chesstab-check position`.
            (Some(_), DiagramKind::AnswerKey) => format!("{king}:{piece_list}"),
            (None, DiagramKind::AnswerKey) => "Impossible".to_owned(),
            (Some(_), _) => format!("Mate on {king}:{piece_list}"),
            (None, _) => format!("Mate on {king} with {army}: impossible"),
        };
        Self::from_position(caption, king, pieces)
    }

    /// Creates a diagram with the piece count of the smallest mate by `army` on each square.
    pub fn from_army(army: Army) -> Self {
        let piece_counts = Square::ALL.into_iter().filter_map(|king| {
            Some((king.into(), Mark::PieceCount(mate::all(king, army).peek()?.pieces().len())))
        });
        Self {
            marks: piece_counts.collect(),
            ..Self::from_caption(format!("Fewest pieces to mate, from {army}"))
        }
    }

    /// Creates a diagram of the route through `squares`, which includes both endpoints.
    ///
    /// An answer key also lists the squares of a route of up to [`MAX_LISTED_MOVES`] moves, because
    /// overlapping path segments are ambiguous.
    pub fn from_route(squares: &[Square], kind: DiagramKind) -> Self {
        let move_count = squares.len() - 1;
        let caption = format!(
            "{} to {} in {}",
            squares[0],
            squares[move_count],
            pluralize(move_count, "move")
        );
        let mut diagram = Self::from_caption(caption);
        for (move_number, &square) in squares.iter().enumerate() {
            if move_number == 0 || move_number == move_count {
                diagram.marks.push((square.into(), Mark::Endpoint(move_number)));
            } else if kind != DiagramKind::Question {
                diagram.marks.push((square.into(), Mark::Waypoint(move_number)));
            }
        }
        if kind != DiagramKind::Question {
            diagram.route = squares.iter().map(|&square| square.into()).collect();
        }
        if kind == DiagramKind::AnswerKey && move_count <= MAX_LISTED_MOVES {
            diagram.footer = Some(join(squares, " "));
        }
        diagram
    }

    /// Creates a diagram of a `size`×`size` board with `queens` and `forks`.
    pub fn from_forks(
        case_number: usize,
        size: u32,
        queens: &[Point],
        forks: &[Point],
        kind: DiagramKind,
    ) -> Self {
        let caption = match kind {
            DiagramKind::Question => "Mark the forks".to_owned(),
            DiagramKind::AnswerKey => format!("Forks: {}", forks.len()),
            DiagramKind::Answer => {
                format!("Case {case_number}: {}", pluralize(forks.len(), "fork"))
            }
        };
        let visible_forks = if kind == DiagramKind::Question { &[] } else { forks };
        let queen_marks = queens.iter().map(|&queen| (queen, Mark::WhitePiece(Role::Queen)));
        let marks =
            queen_marks.chain(visible_forks.iter().map(|&fork| (fork, Mark::Fork))).collect();
        Self {
            size,
            has_file_letters: kind != DiagramKind::Answer && size <= 26,
            marks,
            ..Self::from_caption(caption)
        }
    }

    #[must_use]
    pub fn with_highlights(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { highlighted_squares: squares.into_iter().map(Point::from).collect(), ..self }
    }

    /// Returns the label of the 1-based file `x`.
    pub fn format_file_label(&self, x: u32) -> String {
        if self.has_file_letters {
            char::from(b'a' + x as u8 - 1).to_string()
        } else {
            x.to_string()
        }
    }
}
