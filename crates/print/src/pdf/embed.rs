//! Embedding the glyphs that the pages use, with the text that each stands for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use resvg::usvg::fontdb::{Database, ID};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::File;
use crate::{PrintError, drawing_error};

/// Says that a glyph is called by its own number.
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subsets<'a> {
    database: &'a Database,
    used: Vec<Subset>,
}

/// The glyphs of one font that have been used, numbered anew.
pub(super) struct Subset {
    font: ID,
    /// What the pages call it.
    pub(super) name: String,
    pub(super) units_per_em: f32,
    glyphs: GlyphRemapper,
    texts: BTreeMap<u16, String>,
}

impl<'a> Subsets<'a> {
    pub(super) fn new(database: &'a Database) -> Subsets<'a> {
        Subsets { database, used: Vec::new() }
    }

    pub(super) fn of(&mut self, font: ID) -> &mut Subset {
        let index = self.used.iter().position(|subset| subset.font == font).unwrap_or_else(|| {
            let units = |file: &[u8], index| Some(Face::parse(file, index).ok()?.units_per_em());
            self.used.push(Subset {
                font,
                name: format!("F{}", self.used.len()),
                units_per_em: self
                    .database
                    .with_face_data(font, units)
                    .flatten()
                    .unwrap_or(1000)
                    .into(),
                glyphs: GlyphRemapper::new(),
                texts: BTreeMap::new(),
            });
            self.used.len() - 1
        });
        &mut self.used[index]
    }

    /// Writes them all, and returns each one's name and object.
    pub(super) fn embed(self, pdf: &mut File) -> Result<Vec<(String, Ref)>, PrintError> {
        let embed = |subset: Subset| {
            let name = self.database.face(subset.font).map_or("", |face| &face.post_script_name);
            let id = self
                .database
                .with_face_data(subset.font, |file, index| subset.embed(name, file, index, pdf));
            Ok((subset.name, id.ok_or_else(|| drawing_error("a font cannot be read"))??))
        };
        self.used.into_iter().map(embed).collect()
    }
}

impl Subset {
    /// Returns the glyph's new number.
    pub(super) fn add(&mut self, glyph: u16, text: &str) -> u16 {
        let number = self.glyphs.remap(glyph);
        if !text.is_empty() {
            self.texts.entry(number).or_insert_with(|| text.to_owned());
        }
        number
    }

    /// Six capitals, which by convention tell different subsets of one font apart.
    fn tag(&self) -> String {
        let mix = |sum: u32, glyph| sum.wrapping_mul(31).wrapping_add(u32::from(glyph));
        let sum = self.glyphs.remapped_gids().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8)).collect()
    }

    fn embed(
        &self,
        name: &str,
        font: &[u8],
        index: u32,
        file: &mut File,
    ) -> Result<Ref, PrintError> {
        let face = Face::parse(font, index).map_err(drawing_error)?;
        let is_truetype = face.tables().glyf.is_some();
        let program = subsetter::subset(font, index, &self.glyphs).map_err(drawing_error)?;
        let program = file.stream(&program, |stream| {
            if is_truetype {
                stream.pair(Name(b"Length1"), program.len() as i32);
            } else {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            }
        })?;
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts.iter().for_each(|(&glyph, text)| texts.pair_with_multiple(glyph, text.chars()));
        let texts = file.stream(&texts.finish(), |_| {})?;

        let name = format!("{}+{name}", self.tag());
        let (name, scale) = (Name(name.as_bytes()), 1000.0 / self.units_per_em);
        let [id, glyphs_id, descriptor_id] = [(); 3].map(|()| file.new_id());
        let mut outer = file.pdf.type0_font(id);
        outer.base_font(name).encoding_predefined(Name(b"Identity-H"));
        outer.descendant_font(glyphs_id).to_unicode(texts);
        drop(outer);

        let width = |glyph| f32::from(face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) * scale;
        let mut glyphs = file.pdf.cid_font(glyphs_id);
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        glyphs.widths().consecutive(0, self.glyphs.remapped_gids().map(width));
        if is_truetype {
            glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            glyphs.subtype(CidFontType::Type0);
        }
        drop(glyphs);

        let (bounds, units) = (face.global_bounding_box(), |it: i16| f32::from(it) * scale);
        let mut descriptor = file.pdf.font_descriptor(descriptor_id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                units(bounds.x_min),
                units(bounds.y_min),
                units(bounds.x_max),
                units(bounds.y_max),
            ))
            .italic_angle(face.italic_angle())
            .ascent(units(face.ascender()))
            .descent(units(face.descender()))
            .cap_height(units(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(f32::from(face.weight().to_number()) / 5.0);
        if is_truetype {
            descriptor.font_file2(program);
        } else {
            descriptor.font_file3(program);
        }
        Ok(id)
    }
}
