//! The run-time layer: choosing a genre, loading a file, verifying and diagnosing.

use quadrille::engine::{Limits, Verdict, solve};
use quadrille::nurikabe::Nurikabe;
use quadrille::tapa::Tapa;
use quadrille::{Diagnosis, Genre, Judgement, Puzzle, PuzzleFile, Verification, diagnose, verify};

use crate::support::pencil;

fn file(genre: &str, keys: &str) -> PuzzleFile {
    PuzzleFile::parse(&format!("genre = '{genre}'\n{keys}")).unwrap()
}

fn verified(file: &PuzzleFile) -> (Verification, Diagnosis) {
    let verification = verify(pencil(file), file.solution(), &Limits::none());
    let diagnosis = diagnose(file, &verification, &Limits::none());
    (verification, diagnosis)
}

fn names(places: &[quadrille::grid::Place]) -> String {
    places.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_puzzle_can_be_had_as_its_own_type() {
    let text = "genre = 'nurikabe'\ngrid = '2 . .'";
    let file = PuzzleFile::parse(text).unwrap();
    assert_eq!(pencil(&file).downcast_ref(), Some(&Nurikabe::parse(text).unwrap()));
    assert_eq!(pencil(&file).downcast_ref::<Tapa>(), None);
}

#[test]
fn a_slip_in_the_genre_gets_a_suggestion() {
    let message = |text| PuzzleFile::parse(text).unwrap_err().to_string();
    assert!(message("genre = 'nurikabi'").contains("did you mean `nurikabe`?"));
    assert!(message("gnere = 'nurikabe'").contains("did you mean `genre`"));
    assert!(message("genre = ['tapa']").contains("`genre` must be text"));
}

#[test]
fn the_fingerprint_sees_through_turns_but_not_through_genres_or_clues() {
    let print = |genre, grid| file(genre, &format!("grid = {grid}")).puzzle().fingerprint();
    let original = print("nurikabe", "['2 . .', '. . 1']");
    assert_eq!(original, print("nurikabe", "['. 2', '. .', '1 .']"));
    assert_ne!(original, print("nurikabe", "['2 . .', '. 1 .']"));
    assert_ne!(original, print("shikaku", "['2 . .', '. . 1']"));
}

#[test]
fn of_several_solutions_the_authors_comes_first() {
    for given in [". . #", "# . ."] {
        let file = file("nurikabe", &format!("grid = '. 2 .'\nsolution = '{given}'"));
        let (verification, diagnosis) = verified(&file);
        assert_eq!(verification.judgement(), Judgement::Solver(Verdict::Multiple));
        assert_eq!(verification.solution(), file.solution());
        assert!(verification.other().is_some_and(|other| Some(other) != file.solution()));
        assert_eq!(names(diagnosis.ambiguous()), "r1c1 r1c3");
    }
}

#[test]
fn a_wrong_solution_is_caught_without_solving() {
    let file = file("nurikabe", "grid = '2 . .'\nsolution = '. # #'");
    let verification = verify(pencil(&file), file.solution(), &Limits::none().with_stop(&|| true));
    assert_eq!(verification.judgement(), Judgement::WrongSolution);
    assert_eq!(verification.violations()[0].rule(), "size");
}

#[test]
fn a_contradiction_names_only_the_clues_in_it() {
    let (_, diagnosis) = verified(&file("slitherlink", "grid = ['0 4 . .', '. . . .', '. . . 1']"));
    let conflict = names(diagnosis.conflict().unwrap());
    assert!(["r1c1 r1c2", "r1c2 r3c4"].contains(&conflict.as_str()), "{conflict}");
}

#[test]
fn the_other_reading_is_offered_only_where_it_passes() {
    let reading = |keys| {
        let (_, diagnosis) = verified(&file("tapa", keys));
        diagnosis.other_reading().map(|(key, value)| format!("{key} = {value}"))
    };
    assert_eq!(reading("grid = '? .'\nallow_zero = true").unwrap(), "allow_zero = false");
    assert_eq!(reading("grid = '? . 0'").unwrap(), "allow_zero = true");
    assert_eq!(reading("grid = '1 . 0'"), None);
}

#[test]
fn a_diagnosis_out_of_time_still_has_the_first_differences() {
    let file = file("nurikabe", "grid = '. 2 .'");
    let verification = verify(pencil(&file), None, &Limits::none());
    let diagnosis = diagnose(&file, &verification, &Limits::none().with_stop(&|| true));
    assert!(diagnosis.is_interrupted() && diagnosis.common().is_none());
    assert_eq!(names(diagnosis.ambiguous()), "r1c1 r1c3");
}

#[test]
fn results_are_stored_whole() {
    for keys in ["grid = '. 2 .'", "grid = '9 .'", "grid = '2 . .'\nsolution = '. # #'"] {
        let file = file("nurikabe", keys);
        let results =
            (verified(&file), solve(pencil(&file), &Limits::none()), pencil(&file).start());
        let text = serde_json::to_string(&results).unwrap();
        assert_eq!(results, serde_json::from_str(&text).unwrap());
        assert!(text.contains(&format!("\"judgement\":\"{}\"", results.0.0.judgement())));
    }
}
