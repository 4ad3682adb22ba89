//! Symbols as a few characters.

use quadrille_core::scene::{Fill, Item, Symbol};
use quadrille_core::{Amount, Object};

use super::Terminal;
use crate::palette::{self, Paint};
use crate::safe_text;

/// The narrowest cell that shows `item`.
pub(super) fn width(item: &Item) -> usize {
    match item {
        // Notes make do, so that the board keeps its shape during a game.
        Item::Symbol(_, Symbol::Excluded(_) | Symbol::Candidates(_)) => 1,
        Item::Symbol(_, symbol) => text(symbol, 0, Terminal::new()).chars().count(),
        Item::Fill(_, Fill::Wedge(..)) => 3,
        _ => 1,
    }
}

/// `symbol` for a cell `room` characters wide. A NUL stands where the cell shows through.
pub(super) fn text(symbol: &Symbol, room: usize, terminal: Terminal) -> String {
    match symbol {
        Symbol::Clue(amount) => amount.to_string(),
        Symbol::Clues(amounts) => several(amounts, room),
        Symbol::RegionClue(number) | Symbol::Entry(number) => number.to_string(),
        Symbol::Arrow(amount, dir) => {
            let arrows = terminal.pick(['↑', '→', '↓', '←'], ['^', '>', 'v', '<']);
            format!("{amount}{}", arrows[*dir as usize])
        }
        Symbol::Sums { down, across } => {
            let [down, across] = [down, across].map(|sum| sum.map(|sum| sum.to_string()));
            let [down, across] = [down.unwrap_or_default(), across.unwrap_or_default()];
            let half = down.len().max(across.len());
            format!("{down:\0>half$}{}{across:\0<half$}", terminal.pick('╲', '\\'))
        }
        Symbol::WhiteCircle => terminal.pick("○", "o").to_owned(),
        Symbol::BlackCircle => terminal.pick("●", "@").to_owned(),
        Symbol::Crossed => terminal.pick("╳", "X").to_owned(),
        Symbol::Excluded(numbers) => notes(terminal.pick('≠', '-'), numbers, room, terminal),
        Symbol::Candidates(numbers) if terminal.ascii || numbers.iter().any(|&it| it > 9) => {
            notes('=', numbers, room, terminal)
        }
        Symbol::Candidates(numbers) => small_digits(numbers, room),
        Symbol::Object(Object::Bulb) => terminal.pick("☼", "*").to_owned(),
        Symbol::Object(_) => terminal.pick("★", "*").to_owned(),
        Symbol::Empty => terminal.pick("×", "x").to_owned(),
        Symbol::Text(text) => narrow(text, 3, terminal),
        _ => "?".to_owned(),
    }
}

pub(super) fn ink(symbol: &Symbol) -> Paint {
    match symbol {
        Symbol::Entry(_) | Symbol::Object(_) => palette::PEN,
        _ if is_note(symbol) => palette::NOTE,
        _ => palette::PRINT,
    }
}

pub(super) fn is_note(symbol: &Symbol) -> bool {
    matches!(symbol, Symbol::Empty | Symbol::Excluded(_) | Symbol::Candidates(_))
}

/// The start of `text`, in characters that are each one column wide.
pub(super) fn narrow(text: &str, limit: usize, terminal: Terminal) -> String {
    let is_narrow = |letter: char| {
        letter.is_ascii()
            || (!terminal.ascii && matches!(letter, '\u{ae}'..='\u{2ff}' | '←'..='↿' | '─'..='◯'))
    };
    let text = safe_text(text);
    let shown = |letter| match letter {
        '★' => terminal.pick('★', '*'),
        _ if is_narrow(letter) => letter,
        _ => '?',
    };
    text.chars().take(limit).map(shown).collect()
}

/// Tapa's numbers are single digits, so three or four may stand without spaces.
fn several(amounts: &[Amount], room: usize) -> String {
    let numbers: Vec<String> = amounts.iter().take(4).map(Amount::to_string).collect();
    let spaced = numbers.join(" ");
    let packs = numbers.len() > 2 && numbers.iter().all(|number| number.len() == 1);
    if packs && spaced.len() > room { numbers.concat() } else { spaced }
}

fn notes(sign: char, numbers: &[u32], room: usize, terminal: Terminal) -> String {
    let separator = if numbers.iter().all(|&number| number < 10) { "" } else { "," };
    let mut list = numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator);
    if list.len() >= room {
        let kept = if separator.is_empty() { room.saturating_sub(2) } else { 0 };
        list.truncate(kept);
        list.push(terminal.pick('…', '+'));
    }
    format!("{sign}{list}")
}

/// Subscripts cannot be taken for a number that is written in, so they need no sign.
fn small_digits(digits: &[u32], room: usize) -> String {
    let small = digits.iter().filter_map(|&digit| char::from_u32(u32::from('₀') + digit));
    if digits.len() <= room {
        return small.collect();
    }
    small.take(room.saturating_sub(1)).chain(['…']).collect()
}
