//! Telling an earlier version of a puzzle file from a file that merely has its name.
//!
//! Two collections may well use the same ids, so an id proves nothing. A doubt keeps the file.

use std::collections::HashSet;

use quadrille::{Document, PuzzleFile, Value};

/// Whether the file `held` is an earlier version of `text`, to which nobody has added anything.
pub(super) fn supersedes(text: &str, held: &str) -> bool {
    if text == held {
        return true;
    }
    let (Ok(new), Ok(old)) = (PuzzleFile::parse(text), PuzzleFile::parse(held)) else {
        return false;
    };
    let agree_on = |key| new.document().text(key) == old.document().text(key);
    let is_edit = || {
        let has_title = new.document().get("title").is_some();
        let layers = [&new, &old].map(|file| file.puzzle().to_document());
        ["title", "author"].into_iter().all(agree_on)
            && are_alike(&layers[0], &layers[1], has_title)
    };
    agree_on("id")
        && (new.puzzle() == old.puzzle() || is_edit())
        && keeps_values(&new, &old)
        && comments(old.document()).iter().all(|comment| text.contains(comment))
}

/// Whether at most a tenth of the clues differ or, in a puzzle that `has_title`, a quarter or one.
fn are_alike(new: &Document, old: &Document, has_title: bool) -> bool {
    let (mut clues, mut changed) = (0, 0);
    for (key, value) in new.iter() {
        match (value, old.get(key)) {
            (Value::Layer(new), Some(Value::Layer(old))) => {
                let widths = |layer: &str| {
                    layer.lines().map(|row| row.split(' ').count()).collect::<Vec<_>>()
                };
                if widths(new) != widths(old) {
                    return false;
                }
                for (new, old) in new.split_whitespace().zip(old.split_whitespace()) {
                    clues += usize::from(!matches!(new, "." | "#") || new != old);
                    changed += usize::from(new != old);
                }
            }
            (value, old) if Some(value) == old => {}
            _ => return false,
        }
    }
    changed <= if has_title { (clues / 4).max(1) } else { clues / 10 }
}

/// Whether `new` has every value of `old`, apart from the title, the clues and their solution.
fn keeps_values(new: &PuzzleFile, old: &PuzzleFile) -> bool {
    let clues = old.puzzle().to_document();
    let is_edited = new.puzzle() != old.puzzle();
    old.document().iter().all(|(key, value)| match (value, new.document().get(key)) {
        (_, kept)
            if clues.get(key).is_some() || key == "title" || (is_edited && key == "solution") =>
        {
            kept.is_some()
        }
        (Value::Table(entries), Some(kept)) => {
            entries.iter().all(|(key, it)| kept.get(key) == Some(it))
        }
        (_, kept) => kept == Some(value),
    })
}

/// The comments of a file: from each `#` on, in the lines that are not there without them.
fn comments(document: &Document) -> Vec<String> {
    let mut bare = Document::default();
    document.iter().for_each(|(key, value)| bare.set(key, value.clone()));
    let (bare, whole) = (bare.to_toml(), document.to_toml());
    let bare: HashSet<&str> = bare.lines().collect();
    let lines = whole.lines().filter(|line| !bare.contains(line));
    lines.filter_map(|line| Some(line[line.find('#')?..].to_owned())).collect()
}
