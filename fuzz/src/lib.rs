//! What every fuzz target does with the puzzle that it has read.

use quadrille::engine::Limits;
use quadrille::formats::{Input, ReadOptions, read_link, write_link};
use quadrille::{Board, Document, Problem, Puzzle, PuzzleFile, ReadError, verify};

/// Larger puzzles are only read, since solving them would take all the time.
const LARGEST_SOLVED: usize = 20;
const MOST_CONFLICTS: u64 = 50;

/// Takes what a reader returned on to the typed puzzle, its written forms and its solution.
pub fn exercise(input: Result<Input, ReadError>) -> Option<PuzzleFile> {
    let input = shown(input)?;
    input.warnings().iter().for_each(show);
    let file = shown(PuzzleFile::from_document(input.document().clone()))?;
    file.warnings().iter().for_each(show);
    written_files_read_back(&file);
    written_link_reads_back(&file);
    if let Some(puzzle) = file.puzzle().as_pencil() {
        if let Some(board) =
            input.attempt().and_then(|text| shown(Board::from_attempt(puzzle, text)))
        {
            let _ = puzzle.check(&board);
        }
        if puzzle.start().size().area() <= LARGEST_SOLVED {
            let _ = verify(puzzle, file.solution(), &Limits::none().with_effort(MOST_CONFLICTS));
        } else if let Some(solution) = file.solution() {
            let _ = puzzle.check(solution);
        }
    }
    Some(file)
}

/// The same for each puzzle of a stream, and for the stream as one puzzle.
pub fn exercise_each(options: &ReadOptions<'_>, bytes: &[u8]) {
    let parts: Vec<_> = options.split(bytes).map(Result::unwrap).collect();
    assert!(!parts.is_empty());
    for part in &parts {
        exercise(options.read_part(part));
    }
    shown(options.read_bytes(bytes));
}

/// Passes a value on, or writes out its errors as a program would.
pub fn shown<T>(result: Result<T, ReadError>) -> Option<T> {
    result.map_err(|error| error.problems().iter().for_each(show)).ok()
}

fn show(problem: &Problem) {
    assert!(!problem.to_string().is_empty());
    assert!(problem.location().is_none_or(|at| at.line_text().get(at.bytes()).is_some()));
}

fn written_files_read_back(file: &PuzzleFile) {
    let document = file.to_document();
    for text in [document.to_toml(), document.to_json()] {
        assert!(!text.contains(|letter: char| letter.is_control() && !"\n\t".contains(letter)));
        // TOML and JSON stop at different depths.
        if text.len() > Document::MAX_BYTES
            || text.matches(['[', '{']).count().max(depth(&text)) > 70
        {
            continue;
        }
        let again = PuzzleFile::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(again.puzzle(), file.puzzle(), "{text}");
        let layer = |file: &PuzzleFile| file.solution().map(Board::to_string);
        assert_eq!(layer(&again), layer(file), "{text}");
    }
}

/// The most dots in a table's header.
fn depth(text: &str) -> usize {
    let headers = text.lines().filter(|line| line.starts_with('['));
    headers.map(|header| header.matches('.').count()).max().unwrap_or(0)
}

/// A link drops what makes no difference, such as a sum with no run, so the links are compared.
fn written_link_reads_back(file: &PuzzleFile) {
    let Ok(link) = write_link(&file.puzzle().to_document()) else { return };
    let input = read_link(link.url()).unwrap_or_else(|error| panic!("{error}\n{link}"));
    assert_eq!(input.warnings(), [], "{link}");
    let url = link.url();
    let again = PuzzleFile::from_document(input.into_document()).expect(url);
    assert_eq!(write_link(&again.puzzle().to_document()).expect(url).url(), url);
}
