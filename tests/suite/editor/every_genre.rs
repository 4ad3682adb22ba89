//! What must hold of the editor in every genre.

use std::collections::BTreeSet;

use quadrille::controls::{Button, Key};
use quadrille::editor::{Draft, Edit, Editor, Standing, complete};
use quadrille::engine::Limits;
use quadrille::engine::propose::Dice;
use quadrille::grid::Dir;
use quadrille::jobs::CompleteOptions;
use quadrille::session::Position;
use quadrille::{AnyGenre, AnyPuzzle, Document, Draw, Puzzle, PuzzleFile, Scene};

use super::{blank, inspected, open};
use crate::support::{corpus, files, pencil_ids};

fn puzzle(editor: &Editor) -> AnyPuzzle {
    PuzzleFile::parse(&editor.puzzle().to_toml()).unwrap().puzzle().clone()
}

fn ids() -> impl Iterator<Item = &'static str> {
    AnyGenre::all().iter().map(|genre| genre.info().id())
}

fn collection(id: &str) -> impl Iterator<Item = String> {
    let paths = files(&format!("puzzles/{id}"), "toml").into_iter();
    paths.map(|path| std::fs::read_to_string(path).unwrap())
}

fn assert_is_kept(text: &str) {
    let (mut editor, file) = (open(text), PuzzleFile::parse(text).unwrap());
    assert_eq!(
        editor.puzzle().to_toml(),
        open(&editor.draft().to_document().to_toml()).puzzle().to_toml()
    );
    assert_eq!(&puzzle(&editor), file.puzzle(), "{text}");
    if let Some(pencil) = file.puzzle().as_pencil() {
        let items =
            |scene: Scene| BTreeSet::from_iter(scene.items().iter().map(|it| format!("{it:?}")));
        let (shown, usual) = (items(editor.view().scene), items(pencil.draw(&pencil.start())));
        let odd = shown.symmetric_difference(&usual).filter(|it| !it.contains("Cursor"));
        assert_eq!(Vec::from_iter(odd), [""; 0], "{text}");
    }
    let has_header = file.puzzle().info().id().contains("kakuro");
    for edit in [Edit::Rotate, Edit::Rotate, Edit::Mirror, Edit::Rotate, Edit::Rotate, Edit::Mirror]
    {
        editor.handle(edit);
        if !has_header {
            assert_eq!(puzzle(&editor).fingerprint(), file.puzzle().fingerprint(), "{text}");
        }
    }
    assert_eq!(puzzle(&editor).fingerprint(), file.puzzle().fingerprint(), "{text}");
}

#[test]
fn a_puzzle_is_the_same_after_it_is_opened_saved_and_turned() {
    ids().flat_map(collection).for_each(|text| assert_is_kept(&text));
    assert_is_kept("genre = 'slitherlink'\ngrid = ['? 1', '. .']");
    assert_is_kept("genre = 'nurikabe'\ngrid = [['12'], ['.']]");
    assert_is_kept("genre = 'star-battle'\nstars = 1\nregions = ['a b a', 'c c c', 'c c c']");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn so_is_every_puzzle_of_the_corpus() {
    for id in pencil_ids() {
        for part in ["published", "posted", "spoiled", "generated"] {
            corpus(part, id).lines().for_each(assert_is_kept);
        }
    }
}

#[test]
fn a_unique_puzzle_stays_one_when_it_is_turned_or_mirrored_and_has_a_path() {
    for id in ids() {
        let mut editor = open(&collection(id).next().unwrap());
        for edit in [Edit::Rotate, Edit::Mirror] {
            editor.handle(edit);
            let findings = inspected(&editor);
            assert_eq!(findings.standing, Standing::Unique, "{id}");
            assert!(findings.level.is_some() && findings.hardest.is_some(), "{id}");
            assert!(!findings.path.is_empty(), "{id}");
        }
    }
}

#[test]
fn a_line_that_is_added_and_taken_away_leaves_the_clues() {
    for id in pencil_ids() {
        for side in Dir::ALL {
            let mut editor = open(&collection(id).next().unwrap());
            let (before, size) = (puzzle(&editor), editor.view().size);
            editor.handle(Edit::Resize(side, 1));
            assert!(editor.view().size.area() > size.area(), "{id}");
            editor.handle(Edit::Resize(side, -1));
            assert_eq!(puzzle(&editor), before, "{id} {side:?}");
        }
    }
}

#[test]
fn a_blank_board_is_completed_to_a_unique_puzzle() {
    for id in ids() {
        let mut editor = blank(id, "6x6");
        let completed = complete(&editor.task(), CompleteOptions::new(1), &Limits::none());
        editor.handle(Edit::Replace(completed.unwrap_or_else(|why| panic!("{id}: {why}")).clues));
        assert_eq!(inspected(&editor).standing, Standing::Unique, "{id}");
    }
}

fn random_edit(dice: &mut Dice, side: usize) -> Edit {
    let dir = Dir::ALL[dice.below(4)];
    let [x, y] = [(); 2].map(|()| dice.below(10 * side + 20) as f32 / 10.0 - 1.0);
    match dice.below(40) {
        0..6 => Edit::Key(Key::Number(dice.below(10) as u32)),
        6..10 => Edit::Key(Key::Letter(b"abcdghnotwx?#"[dice.below(13)].into())),
        10..13 => Edit::Key([Key::Push(dir), Key::Select, Key::Erase][dice.below(3)]),
        13..17 => Edit::MoveCursor(dir, 1),
        17..22 => Edit::PressAt(
            [Button::Primary, Button::Secondary][dice.below(5) / 4],
            Position { x, y },
        ),
        22..27 => Edit::DragTo(Position { x, y }),
        27..32 => Edit::Release,
        32 => Edit::ChooseTool(dice.below(6)),
        33 => Edit::ChooseSymmetry(dice.below(5)),
        34 => Edit::Resize(dir, [-2, -1, 1, 2][dice.below(4)]),
        35 => Edit::Rotate,
        36 => Edit::Mirror,
        37 => Edit::Redo,
        _ => Edit::Undo,
    }
}

/// The verdict is found from the saved form, so a difference would be a verdict on another puzzle.
#[test]
fn after_any_edits_the_saved_draft_is_the_one_on_the_board() {
    for (id, seed) in ids().flat_map(|id| (0..6).map(move |seed| (id, seed))) {
        let (mut editor, mut dice) = (blank(id, "4x4"), Dice::new(seed));
        let start = editor.task();
        for _ in 0..300 {
            editor.handle(random_edit(&mut dice, editor.view().size.cols()));
            for text in [editor.draft().to_document().to_toml(), editor.task()] {
                let read = Document::parse(&text).and_then(Draft::from_document);
                let reopened = Editor::new(read.unwrap_or_else(|error| panic!("{error}\n{text}")));
                assert_eq!(reopened.task(), editor.task());
                assert_eq!(reopened.puzzle().to_json(), editor.puzzle().to_json());
            }
        }
        while editor.view().can_undo {
            editor.handle(Edit::Undo);
        }
        assert_eq!(editor.task(), start);
    }
}
