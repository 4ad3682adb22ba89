//! Filling in a technique's sentence.

use quadrille_engine::teach::Term;
use quadrille_grid::{Dir, Place};

use super::places::{listed, named};

/// A term in words, and how many things it counts or lists.
pub(super) struct Value {
    pub(super) text: String,
    pub(super) count: usize,
}

/// `value` is given a key, and the word with which a list should end.
pub(super) fn filled(template: &str, value: impl Fn(&str, &str) -> Option<Value>) -> String {
    let mut text = String::new();
    for (at, piece) in template.split(['[', ']']).enumerate() {
        let (mut said, mut is_whole) = (String::new(), true);
        for (at, part) in piece.split(['{', '}']).enumerate() {
            let slot = (at % 2 == 1).then(|| slot(part, &value));
            is_whole &= slot != Some(None);
            said += &slot.map_or(part.to_owned(), Option::unwrap_or_default);
        }
        let is_optional = at % 2 == 1;
        debug_assert!(is_whole || is_optional, "a term is missing: {template}");
        if is_whole || !is_optional {
            text += &said;
        }
    }
    text
}

fn slot(slot: &str, value: impl Fn(&str, &str) -> Option<Value>) -> Option<String> {
    let mut words = slot.split('|');
    let key = words.next()?;
    let (key, conjunction) = key.split_once(' ').unwrap_or((key, "and"));
    let Value { text, count } = value(key, conjunction).filter(|it| !it.text.is_empty())?;
    Some(words.nth(usize::from(count != 1)).map_or(text, str::to_owned))
}

pub(super) fn term(term: &Term, conjunction: &str) -> Option<Value> {
    fn list<T>(items: &[T], word: impl Fn(&T) -> String, conjunction: &str) -> Value {
        Value { text: listed(items.iter().map(word).collect(), conjunction), count: items.len() }
    }
    let lines = |noun: &str, indices: &[usize]| {
        let Value { text, count } = list(indices, |index| (index + 1).to_string(), conjunction);
        Value { text: format!("{noun}{} {text}", if count == 1 { "" } else { "s" }), count }
    };
    let word = |words: [&str; 4], dir: Dir| words[dir as usize].to_owned();
    Some(match term {
        Term::Number(number) => Value { text: number.to_string(), count: *number as usize },
        Term::Numbers(numbers) => list(numbers, u32::to_string, conjunction),
        Term::Cells(cells) => list(cells, ToString::to_string, conjunction),
        Term::Area(cells) => {
            let places: Vec<Place> = cells.iter().copied().map(Place::Cell).collect();
            Value { text: named(&places, conjunction), count: cells.len() }
        }
        Term::Dirs(dirs) => {
            list(dirs, |&dir| word(["up", "right", "down", "left"], dir), conjunction)
        }
        Term::Rows(rows) => lines("row", rows),
        Term::Columns(cols) => lines("column", cols),
        &Term::Corner(mut sides) => {
            sides.sort_by_key(|dir| matches!(dir, Dir::Left | Dir::Right));
            let [height, side] = sides.map(|dir| word(["top", "right", "bottom", "left"], dir));
            Value { text: format!("the {height} {side} corner"), count: 1 }
        }
        Term::Words(words) => list(words, |&word| word.to_owned(), conjunction),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(template: &str) -> String {
        let terms = [("one", Term::Number(1)), ("rows", Term::Rows(vec![0, 2]))];
        filled(template, |key, last| term(&terms.iter().find(|it| it.0 == key)?.1, last))
    }

    #[test]
    fn terms_are_listed_and_agreed_with() {
        assert_eq!(
            said("{rows or} {rows|has|have} {one} {one|star|stars}"),
            "rows 1 or 3 have 1 star"
        );
    }

    #[test]
    fn words_in_brackets_need_their_terms() {
        assert_eq!(said("a[ {one} b][ {other} c] d"), "a 1 b d");
    }
}
