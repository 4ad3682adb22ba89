//! The rules text. A variant often differs from its genre in nothing else.

use quadrille_core::{Document, Problem, Reader};

use super::genres::{Style, words};
use crate::input::Input;

const ZERO: &str = "A lone ? may be 0.";
const NO_ZERO: &str = "A ? is never 0.";
const REENTRY: &str =
    "An unshaded stretch may touch two regions, however often it crosses between them.";

/// The sentences for the choices of rule that no drawing shows, each with its key and value.
const CHOICES: [(&str, &str, &str, bool); 3] = [
    ("tapa", ZERO, "allow_zero", true),
    ("tapa", NO_ZERO, "allow_zero", false),
    ("heyawacky", REENTRY, "reentry", true),
];

/// With these and the genre's name, a text can only say that the rules are the usual ones.
const PLAIN_WORDS: [&str; 11] = [
    "the", "of", "rules", "apply", "usual", "standard", "normal", "classic", "regular", "vanilla",
    "puzzle",
];

fn usual(style: &Style) -> String {
    format!("The usual rules of {} apply.", style.name)
}

/// The text for a link that we write. Penpa+ shows a solver the genre nowhere else.
pub(super) fn write(style: &Style, document: &Document, has_lone_unknown: bool) -> String {
    let mut reader = Reader::new(document);
    let choice = match style.id {
        "tapa" if reader.flag("allow_zero") => ZERO,
        "tapa" if has_lone_unknown => NO_ZERO,
        "heyawacky" if reader.flag("reentry") => REENTRY,
        _ => return usual(style),
    };
    format!("{} {choice}", usual(style))
}

/// Keeps the text as the `notes`, unless it is what [`write`] gives.
pub(super) fn read(text: &str, style: &Style, input: &mut Input) {
    if text.is_empty() || text == usual(style) {
        return;
    }
    for (id, sentence, key, value) in CHOICES {
        if id == style.id && text == format!("{} {sentence}", usual(style)) {
            input.document.remove(key);
            if value {
                input.document.set(key, true);
            }
            return;
        }
    }
    input.document.set("notes", text);
    let names: Vec<String> = words(style.name).chain(words(style.tag)).collect();
    if !words(text).all(|word| PLAIN_WORDS.contains(&word.as_str()) || names.contains(&word)) {
        input.warnings.push(warning(text, style));
    }
}

/// Prose cannot be judged: "Standard rules" is also how most variants begin.
fn warning(text: &str, style: &Style) -> Problem {
    const QUOTED: usize = 600;
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = &line[..line.floor_char_boundary(QUOTED)];
    let more = if shown.len() < line.len() { "…" } else { "" };
    Problem::new(format!(
        "the link has rules of its own, which may describe a variant, but is read as plain {}: \"{shown}{more}\"",
        style.id
    ))
    .with_help("if they are the usual rules, `convert --to toml` keeps them as `notes`, which get no warning".to_owned())
}
