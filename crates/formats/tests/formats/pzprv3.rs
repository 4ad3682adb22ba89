use quadrille_core::ReadError;
use quadrille_formats::{Input, read};

use crate::{underlined, value, warnings};

fn file(lines: &str) -> Result<Input, ReadError> {
    read(&lines.replace('|', "\r\n"), Some("txt"), None)
}

#[test]
fn marks_become_the_solution_and_the_attempt() {
    for (lines, solution, attempt) in [
        ("pzprv3|lightup|1|3|1 # +", ". * .", "r1c2 *\nr1c3 x\n"),
        ("pzprv3|tapa|1|3|-,1 # .", ". # .", "r1c2 #\n"),
        ("pzprv3|nurikabe|1|2|1 +", "", "r1c2 x\n"),
        ("pzprv3|starbattle|1|2|1|2|0 1|. #", ". *", "r1c2 *\n"),
        ("pzprv3|shikaku|1|3|1 2 .|1 -1", "1 2 2", "r1c1-r1c2 line\nr1c2-r1c3 x\n"),
        ("pzprv3|mashu|2|1|.|.|1", "╷/╵", "r1c1-r2c1 line\n"),
        ("pzprv3|slither|1|1|-|1 0|0|0", "╷ ./╵ .", "r1c0-r1c1 line\n"),
        ("pzprv3.1|slither|1|1|-|2|0 0|0|1", ". ./╶ ╴", "r1c1-r2c1 line\n"),
        ("pzprv3|kakuro|1|2|0 -1 0|3 . .|1 .[2,,,]", ". . ./. 1 .", "r2c2 1\n"),
        ("pzprv3|fillomino|1|3|2 . .|. . .|0 1", "2 2 1", "r1c2 2\nr1c3 1\n"),
        ("pzprv3|fillomino|1|5|2 . . 1 .|. . . . .|0 1 0 0", "2 2 . 1 .", "r1c2 2\n"),
    ] {
        let input = file(lines).unwrap();
        assert_eq!((&*value(&input, "solution"), input.attempt()), (solution, Some(attempt)));
    }
    assert_eq!(file("pzprv3|shikaku|1|2|2 .|0").unwrap().attempt(), None);
}

#[test]
fn a_border_that_labels_cannot_hold_is_noted() {
    let input = file("pzprv3|shikaku|2|2|4 .|. .|1|0|0 0").unwrap();
    assert!(warnings(&input).contains("r1c1-r1c2"));
}

#[test]
fn old_and_new_files_give_the_same_regions() {
    for lines in ["pzprv3|heyawake|1|3|2|0 0 1|- . 1|. . .", "pzprv3.1/heyawake/1/3/0 1/- . 1/"] {
        let input = file(lines).unwrap();
        assert_eq!([value(&input, "regions"), value(&input, "grid")], ["1 1 2", ". . 1"]);
    }
}

#[test]
fn metadata_is_kept() {
    let info = r#"info:{|"metadata": {"author": "A/B", "hard": "easy"},|"history": {}|}"#;
    let input = file(&format!("pzprv3|nurikabe|1|1|1|{info}")).unwrap();
    assert_eq!([value(&input, "author"), value(&input, "difficulty")], ["A/B", "easy"]);
}

#[test]
fn a_link_that_carries_a_file_keeps_its_metadata() {
    let info = r#"info:{/ "metadata": {/ "author": "Ann \"A/B\"",/ "hard": "easy"/ }/}/"#;
    let info = info.replace(' ', "%20").replace('"', "%22");
    let input =
        file(&format!("http://pzv.jp/p.html?pzprv3/nurikabe/1/2/1%20.%20//{info}")).unwrap();
    assert_eq!(input.document().text("author").unwrap(), r#"Ann "A/B""#);
    assert_eq!((&*value(&input, "difficulty"), &*warnings(&input)), ("easy", ""));
}

#[test]
fn a_bad_file_is_refused_at_every_fault() {
    for (lines, faults, words) in [
        ("pzprv3|sudoku|4", &[(2, "sudoku")][..], "sudoku"),
        ("v:odd|pzprv3|tapa|1|1|.", &[(1, "v:odd")], "variant"),
        ("pzprv3|mashu|1|1|f|.", &[(5, "f")], "variant"),
        ("pzprv3|tapa|300|1|.", &[(3, "300")], "256"),
        ("pzprv3|mashu|2|2|. 3|q .|0|7|0 0", &[(5, "3"), (6, "q"), (8, "7")], "r2c1"),
        ("pzprv3|yajilin|1|1|0,2", &[(5, "0,2")], "no arrow"),
        ("pzprv3|fillomino|1|2|. .|. .|X", &[(7, "X")], "given border"),
        ("pzprv3|tapa|2|2|. .|.", &[(6, ".")], "row 2"),
        ("pzprv3|tapa|2|2|. .", &[(5, "")], "cut off"),
    ] {
        let error = file(lines).unwrap_err();
        assert_eq!(underlined(&error), faults, "{lines}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
