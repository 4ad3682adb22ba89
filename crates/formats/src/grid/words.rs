//! Telling words and dates from clues and labels.

use crate::parts::is_number;

/// The letters that clues are made of.
const CLUE_LETTERS: &str = "bovwxBOVWX";

/// Whether `token` has too many letters to be a typical region label.
pub(super) fn is_word(token: &str) -> bool {
    letters(token) >= 3 || token == "No."
}

/// Whether `text` is words, and too long to be two letters typed by mistake.
pub(crate) fn is_prose(text: &str) -> bool {
    is_wordy(text) && text.len() > 2
}

fn letters(text: &str) -> usize {
    text.chars().filter(|letter| letter.is_alphabetic()).count()
}

fn is_foreign_letter(letter: char) -> bool {
    let is_wide_ascii = ('！'..='～').contains(&letter);
    letter.is_alphabetic() && !CLUE_LETTERS.contains(letter) && !is_wide_ascii && letter != '〇'
}

pub(super) fn is_wordy(text: &str) -> bool {
    is_date(text)
        || text
            .split_whitespace()
            .any(|word| letters(word) >= 2 && word.contains(is_foreign_letter))
}

pub(super) fn is_date(text: &str) -> bool {
    let numbers: Vec<&str> = text.splitn(4, ['-', '/', '.']).collect();
    numbers.len() == 3
        && numbers.iter().all(|number| is_number(number))
        && numbers.iter().any(|number| number.len() == 4 && number.starts_with("20"))
}

pub(super) fn is_clue_like(token: &str) -> bool {
    letters(token) <= 1 && !token.contains(is_foreign_letter) && !is_date(token)
}
