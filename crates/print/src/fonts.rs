//! The built-in font, and the system's fonts for the characters that it lacks.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use resvg::usvg::fontdb::{Database, FaceInfo, ID, Source, Style};
use resvg::usvg::{FontFamily, FontResolver, Options, Tree};
use ttf_parser::Face;

use crate::{PrintError, drawing_error};

/// Stands for a character that no font has.
pub(crate) const MISSING: char = '\u{fffd}';

/// Tried before the other system fonts, so that kanji get their Japanese forms.
const PREFERRED: [&str; 9] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Yu Gothic",
    "Meiryo",
    "IPAexGothic",
    "IPAPGothic",
    "IPAGothic",
];

/// A font by its place in [`Fonts`]. In SVG it is the family `font-N`.
pub(crate) type FontIndex = usize;
pub(crate) const REGULAR: FontIndex = 0;
pub(crate) const BOLD: FontIndex = 1;

pub(crate) struct Fonts {
    /// Only the fonts in use, so that what else is installed cannot change the output.
    used: Arc<Database>,
    ids: Vec<ID>,
    built_in: [Face<'static>; 2],
    /// Listed when the first character is missing.
    system: Option<Database>,
    /// Each character that was looked for in the system, with its font and width if it was found.
    borrowed: HashMap<char, Option<(FontIndex, f32)>>,
    /// Where each system font in use is in `ids`.
    adopted: HashMap<ID, FontIndex>,
}

impl Fonts {
    pub(crate) fn new() -> Result<Fonts, PrintError> {
        let files = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let mut used = Database::new();
        let ids =
            files.iter().flat_map(|&file| used.load_font_source(Source::Binary(Arc::new(file))));
        let ids = ids.collect();
        let [regular, bold] = files.map(|file| Face::parse(file, 0).map_err(drawing_error));
        Ok(Fonts {
            used: Arc::new(used),
            ids,
            built_in: [regular?, bold?],
            system: None,
            borrowed: HashMap::new(),
            adopted: HashMap::new(),
        })
    }

    /// Finds fonts for the characters of `text`, and returns those that have none.
    pub(crate) fn cover(&mut self, text: &str) -> BTreeSet<char> {
        let mut wanted: BTreeSet<char> = text.chars().collect();
        wanted.retain(|&letter| self.glyph(letter, REGULAR).is_none());
        let mut new = wanted.clone();
        new.retain(|letter| !self.borrowed.contains_key(letter));
        if !new.is_empty() {
            let system = self.system.take().unwrap_or_else(system_fonts);
            self.borrow(&system, new);
            self.system = Some(system);
        }
        wanted.retain(|&letter| self.glyph(letter, REGULAR).is_none());
        wanted
    }

    fn borrow(&mut self, system: &Database, mut wanted: BTreeSet<char>) {
        let mut candidates: Vec<&FaceInfo> = system.faces().collect();
        candidates.sort_by_key(|face| {
            let has = |name: &&str| face.families.iter().any(|(family, _)| family == name);
            let rank = PREFERRED.iter().position(has).unwrap_or(PREFERRED.len());
            (rank, face.style != Style::Normal, face.weight.0.abs_diff(400), &face.post_script_name)
        });
        for candidate in candidates {
            if wanted.is_empty() {
                break;
            }
            system.with_face_data(candidate.id, |file, index| {
                let face = Face::parse(file, index).ok().filter(can_be_embedded)?;
                let found = wanted.iter().filter_map(|&it| Some((it, width(&face, it)?)));
                for (letter, width) in found.collect::<Vec<_>>() {
                    let font = self.adopt(candidate.id, file, index)?;
                    self.borrowed.insert(letter, Some((font, width)));
                    wanted.remove(&letter);
                }
                Some(())
            });
        }
        self.borrowed.extend(wanted.into_iter().map(|letter| (letter, None)));
    }

    fn adopt(&mut self, system_id: ID, file: &[u8], index: u32) -> Option<FontIndex> {
        if !self.adopted.contains_key(&system_id) {
            let used = Arc::make_mut(&mut self.used);
            let faces = used.load_font_source(Source::Binary(Arc::new(file.to_vec())));
            let is_wanted = |id: &ID| used.face(*id).is_some_and(|face| face.index == index);
            self.ids.push(faces.into_iter().find(is_wanted)?);
            self.adopted.insert(system_id, self.ids.len() - 1);
        }
        self.adopted.get(&system_id).copied()
    }

    /// The font that writes `letter` in text of a built-in font, and its width in units of the size.
    pub(crate) fn glyph(&self, letter: char, font: FontIndex) -> Option<(FontIndex, f32)> {
        let built_in = |font: FontIndex| Some((font, width(&self.built_in[font], letter)?));
        built_in(font).or_else(|| built_in(REGULAR)).or_else(|| *self.borrowed.get(&letter)?)
    }

    pub(crate) fn database(&self) -> &Database {
        &self.used
    }

    /// Shapes the text of a page. Any family but a `font-N` gets the regular font.
    pub(crate) fn parse(&self, svg: &str) -> Result<Tree, PrintError> {
        let font_resolver = FontResolver {
            select_font: Box::new(|font, _| {
                let index = match font.families().first() {
                    Some(FontFamily::Named(name)) => name.strip_prefix("font-"),
                    _ => None,
                };
                self.ids.get(index.and_then(|index| index.parse().ok()).unwrap_or(REGULAR)).copied()
            }),
            select_fallback: Box::new(|_, _, _| None),
        };
        let options = Options { fontdb: self.used.clone(), font_resolver, ..Options::default() };
        Tree::from_str(svg, &options).map_err(drawing_error)
    }
}

fn system_fonts() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

/// Whether it has plain outlines that its licence lets us put in a file. A font of last resort has
/// only boxes.
fn can_be_embedded(face: &Face<'_>) -> bool {
    let tables = face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some();
    let is_pictures = tables.colr.is_some() || tables.sbix.is_some() || tables.cbdt.is_some();
    let is_restricted = face.permissions() == Some(ttf_parser::Permissions::Restricted);
    let is_last_resort = face.glyph_index('\u{378}').is_some_and(|glyph| glyph.0 != 0);
    has_outlines && !is_pictures && !is_restricted && !is_last_resort
}

fn width(face: &Face<'_>, letter: char) -> Option<f32> {
    let glyph = face.glyph_index(letter).filter(|glyph| glyph.0 != 0)?;
    Some(f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// DejaVu Sans Mono has this sign, and the built-in font does not.
    const APL: char = '⍟';

    fn with_system(files: &[&'static [u8]]) -> Fonts {
        let mut system = Database::new();
        files.iter().for_each(|file| system.load_font_data(file.to_vec()));
        Fonts { system: Some(system), ..Fonts::new().unwrap() }
    }

    #[test]
    fn a_character_that_the_built_in_font_lacks_is_borrowed_or_reported() {
        let text = format!("Étang {APL} ぬ");
        assert_eq!(with_system(&[]).cover(&text), BTreeSet::from([APL, 'ぬ']));

        let mut fonts = with_system(&[dejavu::serif::regular(), dejavu::sans_mono::regular()]);
        assert_eq!(fonts.cover(&text), BTreeSet::from(['ぬ']));
        assert_eq!(fonts.glyph(APL, BOLD).map(|(font, _)| font), Some(2));
        assert_eq!(fonts.database().len(), 3);
    }

    #[test]
    fn the_system_is_not_read_for_what_the_built_in_font_has() {
        let mut fonts = Fonts::new().unwrap();
        assert!(fonts.cover("Œuvre, Łódź, Ελλάς, Москва 2★ ●○ …\u{fffd}").is_empty());
        assert!(fonts.system.is_none());
    }
}
