//! What the player asks for, whichever screen is showing.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use quadrille::controls::{Button, Key};
use quadrille::grid::Dir;

/// A character of the screen: across, then down.
pub(super) type Spot = (usize, usize);

/// Where the player goes after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leave {
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Ctrl-C, a signal or a lost terminal: save and leave, from any screen.
    Interrupt,
    Redraw,
    /// Slow work has ended.
    Wake,
    Arrow(Dir),
    /// Go a screenful.
    Page(Dir),
    Escape,
    Tab,
    Key(Key),
    Press(Button, Spot),
    Drag(Spot),
    Release,
    Wheel(Dir),
}

impl Command {
    pub(super) const fn letter(letter: char) -> Command {
        Command::Key(Key::Letter(letter))
    }

    pub(super) fn of(event: Event) -> Vec<Command> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                // Esc and then a letter, in quick succession, arrives as that letter with Alt.
                let escaped = key.modifiers == KeyModifiers::ALT && key.code.as_char().is_some();
                escaped.then_some(Command::Escape).into_iter().chain(of_key(key)).collect()
            }
            Event::Mouse(mouse) => of_mouse(mouse).into_iter().collect(),
            Event::Resize(..) => vec![Command::Redraw],
            _ => Vec::new(),
        }
    }
}

fn of_key(key: KeyEvent) -> Option<Command> {
    let arrow = |dir| match key.modifiers {
        KeyModifiers::SHIFT => Command::Key(Key::Push(dir)),
        _ => Command::Arrow(dir),
    };
    Some(match key.code {
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => match letter {
            'c' | 'd' => Command::Interrupt,
            'l' => Command::Redraw,
            'z' => Command::letter('u'),
            'y' | 'r' => Command::letter('r'),
            // What some terminals send for Backspace and for Enter.
            'h' => Command::Key(Key::Erase),
            'j' => Command::Key(Key::Select),
            _ => return None,
        },
        KeyCode::Up => arrow(Dir::Up),
        KeyCode::Right => arrow(Dir::Right),
        KeyCode::Down => arrow(Dir::Down),
        KeyCode::Left => arrow(Dir::Left),
        KeyCode::PageUp => Command::Page(Dir::Up),
        KeyCode::End => Command::Page(Dir::Right),
        KeyCode::PageDown => Command::Page(Dir::Down),
        KeyCode::Home => Command::Page(Dir::Left),
        KeyCode::Esc => Command::Escape,
        KeyCode::Tab => Command::Tab,
        KeyCode::F(1) => Command::letter('?'),
        KeyCode::Enter | KeyCode::Char(' ') => Command::Key(Key::Select),
        KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('.') => Command::Key(Key::Erase),
        KeyCode::Char(letter) => {
            Command::Key(letter.to_digit(10).map_or(Key::Letter(letter), Key::Number))
        }
        _ => return None,
    })
}

fn of_mouse(mouse: MouseEvent) -> Option<Command> {
    let spot = (mouse.column.into(), mouse.row.into());
    // Some terminals keep the right button for themselves, so Alt or Ctrl stands in for it.
    let plain = mouse.modifiers.is_empty();
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) if plain => Command::Press(Button::Primary, spot),
        MouseEventKind::Down(_) => Command::Press(Button::Secondary, spot),
        MouseEventKind::Drag(_) => Command::Drag(spot),
        MouseEventKind::Up(_) => Command::Release,
        MouseEventKind::ScrollUp => Command::Wheel(if plain { Dir::Up } else { Dir::Left }),
        MouseEventKind::ScrollDown => Command::Wheel(if plain { Dir::Down } else { Dir::Right }),
        MouseEventKind::ScrollLeft => Command::Wheel(Dir::Left),
        MouseEventKind::ScrollRight => Command::Wheel(Dir::Right),
        MouseEventKind::Moved => return None,
    })
}
