//! Measuring text and breaking it into lines.

use quadrille_render::safe_text;

use crate::fonts::{BOLD, FontIndex, Fonts, MISSING, REGULAR};

/// More than any heading shows. It bounds the work on a title that is a whole file.
const MOST_LETTERS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) size: f32,
    pub(crate) font: FontIndex,
    pub(crate) ink: &'static str,
}

impl Style {
    pub(crate) const fn plain(size: f32) -> Style {
        Style { size, font: REGULAR, ink: "#000" }
    }

    pub(crate) const fn bold(size: f32) -> Style {
        Style { font: BOLD, ..Style::plain(size) }
    }

    pub(crate) const fn quiet(size: f32) -> Style {
        Style { ink: "#444", ..Style::plain(size) }
    }

    /// From one line to the next.
    pub(crate) fn leading(self) -> f32 {
        1.32 * self.size
    }
}

/// Lines that are ready to be set.
#[derive(Clone, Debug)]
pub(crate) struct Paragraph {
    pub(crate) lines: Vec<String>,
    pub(crate) style: Style,
}

impl Paragraph {
    pub(crate) fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.leading()
    }
}

impl Fonts {
    /// Someone's title or name as it can be printed, and a warning if that is not all of it.
    pub(crate) fn printable(&mut self, text: &str) -> (String, Option<String>) {
        let start: String = text.chars().take(MOST_LETTERS).collect();
        let words = start.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let text = safe_text(&words);
        let missing = self.cover(&text);
        let warning = (!missing.is_empty()).then(|| {
            let first: String = missing.iter().take(12).collect();
            format!(
                "no installed font has the characters `{first}`, so {MISSING} stands for them; \
                 install one that does, such as Noto Sans CJK for Japanese"
            )
        });
        let shown = |letter| if missing.contains(&letter) { MISSING } else { letter };
        (text.chars().map(shown).collect(), warning)
    }

    /// The stretches of `text` that each take one font, with their widths.
    pub(crate) fn runs(&self, text: &str, style: Style) -> Vec<(String, FontIndex, f32)> {
        let mut runs: Vec<(String, FontIndex, f32)> = Vec::new();
        for letter in text.chars() {
            let (font, width) = self.glyph(letter, style.font).unwrap_or((style.font, 1.0));
            match runs.last_mut().filter(|run| run.1 == font) {
                Some(run) => {
                    run.0.push(letter);
                    run.2 += width * style.size;
                }
                None => runs.push((letter.into(), font, width * style.size)),
            }
        }
        runs
    }

    pub(crate) fn width(&self, text: &str, style: Style) -> f32 {
        self.runs(text, style).iter().map(|run| run.2).sum()
    }

    /// `text` on at most `most` lines of `room`, ending in an ellipsis if there is more.
    pub(crate) fn wrap(&self, text: &str, style: Style, room: f32, most: usize) -> Paragraph {
        let fits = |line: &str| self.width(line.trim_end(), style) <= room;
        let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
        for (end, _) in unicode_linebreak::linebreaks(text) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            if !line.is_empty() && !fits(&(line.clone() + word)) {
                lines.push(std::mem::take(&mut line));
            }
            if fits(word) {
                line += word;
                continue;
            }
            for letter in word.chars() {
                if !line.is_empty() && !fits(&format!("{line}{letter}")) {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        lines.extend(Some(line).filter(|line| !line.is_empty()));
        lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
        if lines.len() > most {
            lines.truncate(most);
            let last = &mut lines[most - 1];
            while !fits(&format!("{last}…")) && last.pop().is_some() {}
            last.push('…');
        }
        Paragraph { lines, style }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_whatever_the_words_and_the_last_says_that_there_is_more() {
        let (fonts, style) = (Fonts::new().unwrap(), Style::bold(10.0));
        for text in ["a long title ".repeat(6), "W".repeat(40)] {
            let all = fonts.wrap(&text, style, 100.0, 99).lines;
            assert_eq!(all.concat().replace(' ', ""), text.replace(' ', ""));
            let two = fonts.wrap(&text, style, 100.0, 2).lines;
            assert!(all.len() > 2 && two.len() == 2 && two[1].ends_with('…'), "{two:?}");
            assert!(all.iter().chain(&two).all(|line| fonts.width(line, style) <= 100.0));
        }
    }
}
