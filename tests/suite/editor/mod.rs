//! Setting puzzles.

mod every_genre;
mod findings;
mod tools;

use quadrille::controls::{Button, Key};
use quadrille::editor::{Draft, Edit, Editor, Findings, inspect};
use quadrille::engine::Limits;
use quadrille::jobs::Source;
use quadrille::session::Position;
use quadrille::{AnyGenre, grid::Dir};

fn blank(genre: &str, size: &str) -> Editor {
    Editor::new(Draft::blank(AnyGenre::named(genre).unwrap(), size.parse().ok()).unwrap())
}

fn open(text: &str) -> Editor {
    Editor::new(Draft::open(&Source::from(text)).unwrap())
}

/// `h`, `j`, `k` and `l` after a `:` are arrows, and their capitals have Shift. A comma is a pause,
/// and a dot erases.
fn keys(editor: &mut Editor, typed: &str) {
    let mut letters = typed.chars();
    while let Some(letter) = letters.next() {
        editor.handle(match letter {
            ':' => {
                let arrow = letters.next().unwrap();
                let dir = Dir::ALL["kljh".find(arrow.to_ascii_lowercase()).unwrap()];
                if arrow.is_uppercase() {
                    Edit::Key(Key::Push(dir))
                } else {
                    Edit::MoveCursor(dir, 1)
                }
            }
            ',' => Edit::EndNumber,
            '.' => Edit::Key(Key::Erase),
            ' ' => Edit::Key(Key::Select),
            _ => Edit::Key(letter.to_digit(10).map_or(Key::Letter(letter), Key::Number)),
        });
    }
}

/// Presses at the first spot, and lets go at the last.
fn drag(editor: &mut Editor, button: Button, spots: &[(f32, f32)]) {
    let mut spots = spots.iter().map(|&(x, y)| Position { x, y });
    editor.handle(Edit::PressAt(button, spots.next().unwrap()));
    spots.for_each(|to| editor.handle(Edit::DragTo(to)));
    editor.handle(Edit::Release);
}

/// A layer of the draft's file, with `/` between rows.
fn layer(editor: &Editor, key: &str) -> String {
    editor.draft().to_document().text(key).unwrap_or_default().replace('\n', "/")
}

fn refusal(editor: &Editor) -> String {
    editor.view().message.map(|message| message.text().to_owned()).unwrap_or_default()
}

fn inspected(editor: &Editor) -> Findings {
    inspect(&editor.task(), &Limits::none(), &mut |_| {}).unwrap()
}
