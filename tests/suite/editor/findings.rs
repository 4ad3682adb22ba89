//! What the editor finds out about a draft.

use quadrille::editor::{Edit, Progress, Standing, inspect};
use quadrille::engine::Limits;
use quadrille::grid::Place;
use quadrille::scene::{Highlight, Item};

use super::{blank, inspected, keys, layer, open};

#[test]
fn an_early_draft_shows_what_its_clues_force() {
    for (genre, size, typed, forced) in [
        ("nurikabe", "5x5", "1", "r1c2 #"),
        ("shikaku", "5x5", "1", "r1c1-r1c2 line"),
        ("galaxies", "5x5", " ", "r1c1-r1c2 line"),
        ("horse-snake", "5x5", "2", "r2c3 #"),
        ("kakuro", "12x12", ":ld3:j:ha4:l:l:lb:h:h:j:jb", "r2c2 1"),
    ] {
        let mut editor = blank(genre, size);
        keys(&mut editor, typed);
        let findings = inspected(&editor);
        assert!([Standing::Early, Standing::Unfinished].contains(&findings.standing), "{genre}");
        let moves = Vec::from_iter(findings.forced.unwrap().moves().map(|it| it.to_string()));
        assert!(moves.iter().any(|it| it == forced), "{genre}: {moves:?}");
    }
}

#[test]
fn clues_that_contradict_each_other_are_marked_and_explained() {
    let findings = inspected(&open("genre = 'nurikabe'\ngrid = ['2 2 .', '. . .', '. . 1']"));
    assert_eq!((findings.standing, &*findings.headline), (Standing::Broken, "No solution"));
    assert!(findings.sentences.concat().contains("r1c2"), "{:?}", findings.sentences);
    let place: Place = "r1c1".parse().unwrap();
    assert!(findings.overlay.contains(&Item::Highlight(place, Highlight::Fault)));
}

#[test]
fn each_suggested_change_makes_the_puzzle_unique() {
    let mut ondulo = open(quadrille::AnyGenre::named("ondulo").unwrap().example().unwrap());
    while inspected(&ondulo).standing == Standing::Unique {
        let task = ondulo.task();
        let last = task.rfind(",\"").unwrap();
        ondulo.handle(Edit::Replace(format!("{}]}}", &task[..last])));
    }
    for mut editor in [open("genre = 'slitherlink'\ngrid = ['3 .', '. .']"), ondulo] {
        let findings = inspected(&editor);
        assert_eq!(findings.standing, Standing::Multiple);
        assert!(!findings.changes.is_empty());
        for change in findings.changes {
            editor.handle(Edit::Replace(change.clues));
            assert_eq!(inspected(&editor).standing, Standing::Unique, "{}", change.text);
        }
    }
}

#[test]
fn the_verdict_comes_first_and_then_the_overlay() {
    let (editor, mut stages) =
        (open("genre = 'slitherlink'\ngrid = ['0 . .', '. . .']"), Vec::new());
    let mut report =
        |it: &quadrille::editor::Findings| stages.push((it.progress, it.forced.is_some()));
    inspect(&editor.task(), &Limits::none(), &mut report).unwrap();
    assert_eq!(stages, [(Progress::Judged, false), (Progress::Overlaid, true)]);
}

#[test]
fn findings_count_only_for_the_draft_that_they_were_found_for() {
    let mut editor = open("genre = 'nurikabe'\ngrid = '2 . .'");
    let findings = inspected(&editor);
    editor.show(findings.clone());
    assert_eq!(editor.puzzle().text("solution").as_deref(), Some(". . #"));
    keys(&mut editor, "1");
    editor.show(findings);
    assert_eq!(layer(&editor, "grid"), "1 . .");
    assert_eq!(editor.puzzle().get("solution"), None);
}

#[test]
fn a_draft_that_is_no_puzzle_gets_no_verdict_but_the_reason() {
    for (genre, typed, why) in [
        ("masyu", "?", "A `?` is still to be chosen at r1c1."),
        ("heyawacky", "1:l2", "r1c1 and r1c2 are two numbers in one region."),
        ("horse-snake", "o", "A snake has two ends, but the grid has 1 `o`."),
        ("ondulo", "1", "Place all four modules first."),
    ] {
        let mut editor = blank(genre, "4x4");
        keys(&mut editor, typed);
        let findings = inspected(&editor);
        assert_eq!(
            (findings.standing, findings.sentences),
            (Standing::Unfinished, vec![why.into()])
        );
    }
}

#[test]
fn a_clue_that_the_verdict_passes_over_is_named() {
    let findings = inspected(&open("genre = 'kakuro'\ngrid = ['# 3\\9', '# .']"));
    assert_eq!(findings.standing, Standing::Unique);
    assert_eq!(findings.warnings, ["The sum at r1c2 across has no run after it and is ignored."]);
}

#[test]
fn the_last_solution_does_not_stay_on_a_mirrored_board() {
    let mut editor = open("genre = 'nurikabe'\ngrid = ['1 . .', '. . 1']");
    let blank = editor.view().scene.items().len();
    editor.show(inspected(&editor));
    assert!(editor.view().scene.items().len() > blank);
    editor.handle(Edit::Mirror);
    assert_eq!(editor.view().scene.items().len(), blank);
}
