use crate::{reference_field, reference_signals};
use quadrille_core::{Document, Genre, Reader, Status};
use quadrille_ondulo::{Field, Ondulo};

fn file() -> String {
    Ondulo::with_answer(reference_field(), reference_signals(4)).to_document().to_toml()
}

fn edited(from: &str, to: &str) -> String {
    assert!(file().contains(from), "{from}");
    file().replacen(from, to, 1)
}

#[test]
fn an_illegal_field_or_signal_is_refused_with_its_cause() {
    let cases = [
        (
            "r3c6",
            "r2c4",
            "the red bar at r2c2 (horizontal) and the blue diamond at r2c4 overlap at r2c4",
        ),
        ("r3c6", "r3c8", "module 2 of `modules`: the blue diamond at r3c8 is off the board"),
        ("r3c6", "r3c60", "off the board"),
        ("r3c6", "r0c6", "`r0c6` is not a cell"),
        ("\"diamond\"", "\"circle\"", "\"circle\" is not a shape"),
        ("\"blue\"", "\"green\"", "\"green\" is not a module colour"),
        ("\"blue\"", "\"blue\", color = \"red\"", "`colour` is given twice"),
        ("\"horizontal\"", "\"top-left\"", "a bar cannot face top-left"),
        (", facing = \"horizontal\"", "", "a bar needs a facing"),
        ("\"r3c6\"", "\"r3c6\", facing = \"vertical\"", "a diamond has no facing"),
        (", at = \"r3c6\"", "", "the blue diamond has no `at`"),
        (", at = \"r2c2\"", "", "the red bar has a `facing` but no `at`"),
        ("modules = [", "modules = [{ shape = \"bar\", colour = \"red\" },", "four modules, not 5"),
        ("modules", "module", "`modules` is missing"),
        ("T6 L3", "T9 L3", "entry 4 of `signals`: \"T9\" is not a port"),
        ("L3 blue", "L3 pink", "\"pink\" is not a wave colour"),
        ("L3 blue", "L3", "\"T6 L3\" is not a signal"),
    ];
    for (from, to, cause) in cases {
        let message = Ondulo::parse(&edited(from, to)).unwrap_err().to_string();
        assert!(message.contains(cause) && message.starts_with("line "), "{message}");
    }
}

#[test]
fn ordinary_variations_read_the_same() {
    let variations = [
        ("T6 L3 blue", " t6  l3 BLUE"),
        ("small-triangle", "Small Triangle"),
        ("bottom-left", "bottom_left"),
        ("colour", "Color"),
        ("\"T6 L3 blue\"", "\"T6 L3 blue\", \"L3 T6 blue\""),
    ];
    for (from, to) in variations {
        assert_eq!(Ondulo::parse(&edited(from, to)), Ondulo::parse(&file()));
    }
}

#[test]
fn an_unknown_key_of_a_module_is_a_warning() {
    let document = Document::parse(&edited("\"r3c6\"", "\"r3c6\", facin = \"up\"")).unwrap();
    let mut reader = Reader::new(&document);
    let puzzle = reader.puzzle::<Ondulo>();
    let (_, warnings) = reader.finish(puzzle).unwrap();
    assert!(warnings[0].message().ends_with("did you mean `facing`?"));
}

#[test]
fn solving_never_reads_the_answer() {
    let modules = reference_field().modules();
    let wrong = Field::random_of(modules, 1);
    for signals in [4, 11] {
        let puzzle = Ondulo::with_answer(wrong, reference_signals(signals));
        assert_eq!(
            puzzle.solve(),
            Ondulo::from_signals(modules, reference_signals(signals)).solve()
        );
        assert_eq!(puzzle.solve().other().is_some(), signals == 4);
        assert_eq!(puzzle.check_answer(&wrong).unwrap().status(), Status::Wrong);
    }
}

#[test]
fn signals_that_no_field_fits_have_no_solution() {
    assert_eq!(
        Ondulo::parse(&edited("T6 L3 blue", "T6 T4 blue")).unwrap().solve().solution(),
        None
    );
}

#[test]
fn a_solution_of_a_hidden_field_must_give_all_its_signals() {
    let puzzle = Ondulo::hiding(reference_field());
    let wrong = Field::random_of(reference_field().modules(), 1);
    for (solution, status) in [(reference_field(), Status::Solved), (wrong, Status::Wrong)] {
        let mut document = puzzle.to_document();
        document.set("solution", solution);
        let read = puzzle.read_solution(&mut Reader::new(&document)).unwrap();
        assert_eq!(puzzle.check_answer(&read).unwrap().status(), status);
    }
}

#[test]
fn the_example_of_the_manual_is_unique_and_rightly_answered() {
    let example = Ondulo::INFO.manual().split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
    let puzzle = Ondulo::parse(example).unwrap();
    assert!(puzzle.given().fits(puzzle.field().unwrap()) && puzzle.solve().other().is_none());
}
