//! The texts of `--help` and `--version`.

pub const VERSION: &str = concat!("chesstab ", env!("CARGO_PKG_VERSION"), "\n");

pub const OVERVIEW_HELP: &str = "\
Instant answers to three chess puzzles from programming contests.

Usage: chesstab COMMAND [ARGUMENT...] [OPTION...]

Commands:
  mate    the smallest mate of a lone black king
  map     how many pieces that mate needs on each square
  rook    a rook's route of exactly N moves
  forks   the safe knight forks among queens

With no option, input and output are the contest's. Each command has its own
--help; --version prints the version. To test or grade a solution, or to write
tests or lessons, use chesstab-check.

Exit codes: 0 success; 1 invalid input or I/O error; 2 invalid command line.

Examples:
  echo Ke8 | chesstab mate
  chesstab rook 4
  echo 1  5 2  1 1  3 1 | chesstab forks
";

pub const MATE_HELP: &str = "\
Mate a lone black king with as few white pieces as possible.

Usage: chesstab mate [KING...] [--with PIECES] [--all | --count] [--format FORMAT]

A KING is written Ke8 or e8. With none, kings are read from stdin.
The answer is the number of pieces, then one piece per line.

Options:
  --with PIECES     use only this subset of KQRRBBNN; the answer may be \"impossible\"
  --all             every smallest mate, one per line, single checks first
  --count           the number of smallest mates (text or json)
  --format FORMAT   text (the default), board, svg, worksheet, fen or json

Examples:
  echo Ke8 | chesstab mate
  chesstab mate a1 --with KBN --format board
  chesstab mate a1 c1 e8 h4 --with KRR --format worksheet > worksheet.html
";

pub const MAP_HELP: &str = "\
Show how many pieces the smallest mate needs on each square; \".\" where none exists.

Usage: chesstab map [--with PIECES] [--format FORMAT]

Options:
  --with PIECES     use only this subset of KQRRBBNN
  --format FORMAT   board (the default) or svg

Examples:
  chesstab map --with KBBNN
  chesstab map --with KR --format svg > map.svg
";

pub const ROOK_HELP: &str = "\
Move a rook between two squares in exactly N moves, never landing on a square twice.

Usage: chesstab rook [N...] [--from SQUARE] [--to SQUARE] [--format FORMAT]

N is 2 to 63, or 1 too if the squares share a line. With none, numbers are read
from stdin. The answer is the N + 1 squares, on one line.

Options:
  --from SQUARE     the start square (default a1)
  --to SQUARE       the end square (default h8)
  --format FORMAT   text (the default), board, svg, worksheet or json

Examples:
  echo 4 | chesstab rook
  chesstab rook 12 --from d4 --to e5 --format board
";

pub const FORKS_HELP: &str = "\
Count the empty squares that no queen attacks and from which a knight attacks two or more.

Usage: chesstab forks [FILE] [--list] [--format FORMAT]

The input is the number of cases T, then for each case the board size N, the
number of queens M, and M 1-based pairs X Y. With no FILE, or with -, it
is read from stdin. The answer is one count per line, printed only if
the whole input is valid.

Options:
  --list            after each count, the forking squares as X Y lines
  --format FORMAT   text (the default), json, or up to N = 64, board, svg or worksheet

Examples:
  echo 1  5 2  1 1  3 1 | chesstab forks --list
  echo 1  5 2  1 1  3 1 | chesstab forks --format board
";
