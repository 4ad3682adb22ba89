use std::io::{Cursor, Write};

use quadrille_core::ReadError;
use quadrille_formats::{Input, ReadOptions};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{value, warnings};

fn archive(files: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name.as_str(), SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Style 1 has borders all round, 2 a black fill, 3 a date's format, and 4 a right border alone.
const STYLES: &str = r#"<styleSheet><fills><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FF000000"/></patternFill></fill></fills>
<borders><border></border><border><left style="thin"/><right style="thin"/><top style="thin"/>
<bottom style="thin"/></border><border><right style="thin"/></border></borders>
<cellXfs><xf/><xf borderId="1"/><xf fillId="1"/><xf numFmtId="14"/><xf borderId="2"/></cellXfs></styleSheet>"#;

/// Each sheet is cells such as `B2=3`, or `B2:1` and `B2:1=3` with a style.
fn xlsx(sheets: &[&str]) -> Vec<u8> {
    let cell = |typed: &str| {
        let (place, text) = typed.split_once('=').unwrap_or((typed, ""));
        let (place, style) = place.split_once(':').unwrap_or((place, "0"));
        match text.parse::<f64>() {
            _ if text.is_empty() => format!(r#"<c r="{place}" s="{style}"/>"#),
            _ if text.starts_with('=') => format!(r#"<c r="{place}"><f>1+1</f><v/></c>"#),
            Ok(_) => format!(r#"<c r="{place}" s="{style}"><v>{text}</v></c>"#),
            Err(_) => {
                format!(r#"<c r="{place}" s="{style}" t="inlineStr"><is><t>{text}</t></is></c>"#)
            }
        }
    };
    let each = |entry: &dyn Fn(usize) -> String| (0..sheets.len()).map(entry).collect::<String>();
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let names = each(&|n| format!(r#"<sheet name="Day {n}" sheetId="{n}" r:id="s{n}"/>"#));
    let targets = each(&|n| {
        format!(
            r#"<Relationship Id="s{n}" Type="{kinds}/worksheet" Target="worksheets/s{n}.xml"/>"#
        )
    });
    let mut files = vec![
        (
            "_rels/.rels".into(),
            format!(
                r#"<Relationships><Relationship Id="w" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{kinds}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{targets}</Relationships>")),
        ("xl/styles.xml".into(), STYLES.into()),
    ];
    for (n, sheet) in sheets.iter().enumerate() {
        let cells: String = sheet.split(' ').filter(|it| !it.is_empty()).map(cell).collect();
        let text = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
        files.push((format!("xl/worksheets/s{n}.xml"), text));
    }
    archive(&files)
}

/// Rows, each with how often it repeats, of cells with the same.
fn ods(rows: &[(u32, &[(u32, &str)])]) -> Vec<u8> {
    let cell = |&(repeats, number): &(u32, &str)| {
        let value = if number.is_empty() {
            String::new()
        } else {
            format!(r#"office:value-type="float" office:value="{number}""#)
        };
        format!(r#"<table:table-cell table:number-columns-repeated="{repeats}" {value}/>"#)
    };
    let row = |(repeats, cells): &(u32, &[(u32, &str)])| {
        let cells: String = cells.iter().map(cell).collect();
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#
        )
    };
    let rows: String = rows.iter().map(row).collect();
    archive(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        (
            "content.xml".into(),
            format!(
                r#"<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>"#
            ),
        ),
    ])
}

fn read(genre: &str, bytes: &[u8]) -> Result<Input, ReadError> {
    ReadOptions::new().with_genre(genre).read_bytes(bytes)
}

#[test]
fn the_edges_of_a_grid_come_from_its_borders_its_dots_or_its_values() {
    for (sheet, grid, warning) in [
        ("A1=1 C2=2", "1 . ./. . 2", "nothing shows the grid's edges"),
        ("A2:4 B2:1 C2:1=1 D2:1 B3:1 C3:1 D3:1", ". 1 ./. . .", ""),
        ("B2=. C2=1 B3=. C3=.", ". 1/. .", ""),
        ("B2=. C3=1 D4=. E5:0", ". . ./. 1 ./. . .", ""),
        ("A1=1 B3:0", "1 ./. ./. .", "from A1"),
        ("A1=Sunday B3:1 C3:1=1 B4:1 C4:1", ". 1/. .", "read as the title"),
        ("A1:1=Sunday B1:1 C1:1 A3:1=1 B3:1 A4:1 B4:1 D3:1 D4:1", "1 ./. .", "read as the title"),
        ("A1:1=1 B1:1 C1:1 D1:1 E1:1 F1:1 G1:1", "1 . . . . . .", "far from its values"),
        ("A1=. B2=1 D4:2", ". ./. 1", "D4 has a colour"),
        ("A1=Sunday A3=1 B4=2", "1 ./. 2", "the empty row below the heading"),
        ("B2=1 C3=2", ". . ./. 1 ./. . 2", "from A1"),
        ("A1=1 B1:2 B2=2", "1 ./. 2", "B1 has a colour and no value"),
    ] {
        let input =
            read("nurikabe", &xlsx(&[sheet])).unwrap_or_else(|error| panic!("{sheet}: {error}"));
        assert_eq!(value(&input, "grid"), grid, "{sheet}");
        let said = warnings(&input);
        assert!(said.contains(warning) && said.is_empty() == warning.is_empty(), "{sheet}: {said}");
    }
    let repeated =
        ods(&[(1, &[(2, "1"), (1000, "")]), (2, &[(1, ""), (1, "2")]), (1_000_000, &[(1024, "")])]);
    assert_eq!(value(&read("fillomino", &repeated).unwrap(), "grid"), "1 1/. 2/. 2");
}

#[test]
fn a_cell_is_read_as_it_was_typed() {
    let input = read("tapa", &xlsx(&["A1=1\n3 B1=1.2 A2=1,1 B2:3=46025 C2=2"])).unwrap();
    assert_eq!(value(&input, "grid"), "1,3 1.2 ./1,1 2026-01-03 2");
    let named = xlsx(&["A1=genre B1=Akari A2=Author B2=Ann A3=# C4=1"]);
    let input = ReadOptions::new().read_bytes(&named).unwrap();
    assert_eq!(
        ["genre", "author", "grid"].map(|key| value(&input, key)),
        ["akari", "Ann", "# . ./. . 1"]
    );
}

#[test]
fn each_sheet_with_a_value_is_a_puzzle() {
    let book = xlsx(&["A1=1 B1=.", "", "A1=2 B1=."]);
    let options = ReadOptions::new().with_genre("nurikabe");
    let parts: Vec<_> = options.split(&book[..]).map(Result::unwrap).collect();
    let found = parts
        .iter()
        .map(|part| (part.sheet().unwrap(), value(&options.read_part(part).unwrap(), "grid")));
    assert_eq!(found.collect::<Vec<_>>(), [("Day 0", "1 .".into()), ("Day 2", "2 .".into())]);
    assert!(options.read_bytes(&book).unwrap_err().to_string().contains("several sheets"));
}

#[test]
fn a_workbook_that_is_huge_empty_or_damaged_is_refused() {
    for (bytes, words) in [
        (xlsx(&["A1=1 XFD1048576=1"]), "XFD1048576 lies past the limit"),
        (ods(&[(9000, &[(9000, "1")])]), "64 MiB"),
        (ods(&[(1, &[(1, "1")]), (90_000, &[(1, "")]), (1, &[(1000, ""), (1, "1")])]), "64 MiB"),
        (archive(&[("a".into(), " ".repeat(65 << 20))]), "64 MiB"),
        (xlsx(&["A1==1+1 B2=1"]), "the formula in A1 has no saved result"),
        (xlsx(&["A1:1=1 B1:1 A2:1 B2:1 D1:1=1 E1:1 D2:1 E2:1"]), "several grids"),
        (xlsx(&["A1:2"]), "holds no values"),
        (xlsx(&["A1=1"])[..200].to_vec(), "cannot be read as an .xlsx or .ods workbook"),
        (archive(&[("word/document.xml".into(), String::new())]), "workbook"),
    ] {
        let error = read("nurikabe", &bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
