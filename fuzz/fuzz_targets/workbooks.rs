//! Workbooks. A change to an archive would only break its checksum, so the input is the XML of a
//! sheet, which is packed here. The first byte picks the genre and the kind of file.

#![no_main]

use std::io::{Cursor, Write};

use quadrille::AnyGenre;
use quadrille::formats::ReadOptions;
use quadrille_fuzz::exercise_each;
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

const ODS: &[(&str, &str)] = &[
    ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    ("META-INF/manifest.xml", "<manifest:manifest/>"),
];

const XLSX: &[(&str, &str)] = &[
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="w" Target="xl/workbook.xml"
        Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
        </Relationships>"#,
    ),
    ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" r:id="s"/></sheets></workbook>"#),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="s" Target="worksheets/s.xml"
        Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>
        </Relationships>"#,
    ),
    ("xl/sharedStrings.xml", "<sst><si><t>.</t></si><si><t>Sunday</t></si></sst>"),
    (
        "xl/styles.xml",
        r#"<styleSheet><fills><fill/><fill><patternFill patternType="solid"/></fill></fills>
        <borders><border></border><border><left style="thin"/><right style="thin"/>
        <top style="thin"/><bottom style="thin"/></border></borders>
        <cellXfs><xf/><xf borderId="1"/><xf fillId="1"/><xf numFmtId="14"/></cellXfs></styleSheet>"#,
    ),
];

fn archive(files: &[(&str, &str)], name: &str, sheet: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in
        files.iter().map(|(name, text)| (*name, text.as_bytes())).chain([(name, sheet)])
    {
        zip.start_file(name, stored)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, sheet)) = bytes.split_first() else { return };
    let genre = AnyGenre::all().get(usize::from(choice / 8)).map(|genre| genre.info().id());
    let book = match choice % 8 {
        0 => Ok(sheet.to_vec()),
        1..4 => archive(ODS, "content.xml", sheet),
        _ => archive(XLSX, "xl/worksheets/s.xml", sheet),
    };
    exercise_each(&ReadOptions::new().with_genre(genre), &book.unwrap());
});
