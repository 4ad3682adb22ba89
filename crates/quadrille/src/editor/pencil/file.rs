//! Reading and writing the clues.

use quadrille_core::editing::Setting;
use quadrille_core::{
    AnswerKind, Board, Document, Mark, Move, Openings, Pencil, Problem, ReadError, Reader, Rooms,
    Value,
};
use quadrille_grid::{Edge, Grid, Regions, Size};

use super::areas::Areas;
use super::{EMPTY, EditableGenre, OPEN, PencilClues};
use crate::AnyPencil;
use crate::editor::clues::Form;

const LAYOUT_KEYS: [&str; 4] = ["grid", "regions", "walls", "lines"];

/// Every key that the genre reads.
pub(super) fn keys(genre: &EditableGenre) -> Vec<&'static str> {
    let (has_grid, has_regions) = (genre.editing.spelling.is_some(), genre.borders().is_some());
    let is_read = [has_grid, has_regions, has_regions, genre.has_lines()];
    let layout = LAYOUT_KEYS.into_iter().zip(is_read).filter_map(|(key, it)| it.then_some(key));
    let settings = genre.editing.settings.iter().map(Setting::key);
    layout.chain(settings).chain(genre.editing.other_layer).collect()
}

/// The tokens of a puzzle's `grid`, and its keys that are not about the layout.
pub(super) fn split(puzzle: &AnyPencil) -> (Grid<String>, Document) {
    let mut document = puzzle.to_document();
    let text = document.get("grid").map(flattened).unwrap_or_default();
    let mut tokens = text.split_whitespace();
    let tokens = Grid::from_fn(puzzle.size(), |_| tokens.next().unwrap_or(EMPTY).to_owned());
    LAYOUT_KEYS.iter().for_each(|key| _ = document.remove(key));
    (tokens, document)
}

/// A single column may be written as lists.
fn flattened(layer: &Value) -> String {
    match layer {
        Value::List(items) => items.iter().map(|item| flattened(item) + " ").collect(),
        _ => layer.as_text().unwrap_or_default().into_owned(),
    }
}

/// Reads all but the regions, which need not fit the clues yet. Each cell gets one of its own.
fn read_alone(
    genre: &EditableGenre,
    mut document: Document,
    regions: Option<&Regions>,
) -> Result<(AnyPencil, Openings), ReadError> {
    if let Some(regions) = regions {
        let is_cell = |cell| regions.id(cell).is_some();
        document.set_regions(&Regions::flood(regions.size(), is_cell, |_, _| false));
        document.remove("walls");
    }
    let mut reader = Reader::for_draft(&document, genre.stand_in);
    let read = (genre.read_draft)(&mut reader);
    Ok(reader.finish(read)?.0)
}

fn read_areas(genre: &EditableGenre, document: &Document) -> Result<Option<Areas>, ReadError> {
    let Some(borders) = genre.borders() else { return Ok(None) };
    let mut reader = Reader::for_draft(document, genre.stand_in);
    let (read, walls) = (reader.draft(genre.info, borders.read), reader.list::<Edge>("walls"));
    let read = read.and_then(|(regions, openings)| {
        let walls = reader.accept(Rooms::new(regions.clone(), walls))?.walls().collect();
        let mut open = Grid::new(regions.size(), false);
        openings.regions.iter().for_each(|&cell| open[cell] = true);
        Some(Areas { regions, walls, open })
    });
    Ok(Some(reader.finish(read)?.0))
}

impl PencilClues {
    pub(in crate::editor) fn blank(
        genre: &'static EditableGenre,
        size: Size,
    ) -> Result<PencilClues, ReadError> {
        let header = |row, col| genre.editing.header.filter(|_| row == 0 || col == 0);
        let tokens =
            Grid::from_fn(size, |it| header(it.row(), it.col()).unwrap_or(EMPTY).to_owned());
        let mut settings = Document::new(genre.info.id());
        genre.setting.iter().for_each(|it| settings.set(it.name(), it.usual(size)));
        let areas = Areas::whole(size, genre.borders().is_some());
        let clues = PencilClues { genre, tokens, areas, settings };
        clues.alone(&clues.tokens).map_err(Problem::new)?;
        Ok(clues)
    }

    pub(in crate::editor) fn read(
        genre: &'static EditableGenre,
        document: &Document,
    ) -> Result<PencilClues, ReadError> {
        let areas = read_areas(genre, document)?;
        let (puzzle, openings) =
            read_alone(genre, document.clone(), areas.as_ref().map(|it| &it.regions))?;
        let (mut tokens, settings) = split(&puzzle);
        for (cell, token) in openings.clues {
            tokens[cell] = genre.spelling(&token).unwrap_or(token);
        }
        let mut areas = areas.unwrap_or_else(|| Areas::whole(puzzle.size(), false));
        if genre.has_lines() {
            areas.walls.extend(Reader::new(&puzzle.to_document()).lattice_lines("lines"));
        }
        Ok(PencilClues { genre, tokens, areas, settings })
    }

    /// A puzzle with these tokens, and with no lines or regions to speak of.
    pub(super) fn alone(&self, tokens: &Grid<String>) -> Result<AnyPencil, String> {
        let regions = self.genre.borders().map(|_| &self.areas.regions);
        let read = read_alone(self.genre, self.with_grid(tokens), regions);
        read.map(|(puzzle, _)| puzzle).map_err(|error| error.problems()[0].message().to_owned())
    }

    fn with_grid(&self, tokens: &Grid<String>) -> Document {
        let mut document = self.settings.clone();
        if self.genre.editing.spelling.is_some() {
            document.set_grid("grid", &tokens.map(|token| Some(token.clone())));
        }
        document
    }

    pub(super) fn to_document(&self, form: Form) -> Document {
        let (mut document, size) = (self.with_grid(&self.tokens), self.size());
        let Areas { regions, walls, open } = &self.areas;
        if let Some(borders) = self.genre.borders() {
            let is_open = |cell| form == Form::Draft && open[cell];
            let label = |cell| match regions.id(cell) {
                None => "#".to_owned(),
                Some(_) if is_open(cell) => OPEN.to_owned(),
                Some(id) => (id + 1).to_string(),
            };
            document.set_grid("regions", &Grid::from_fn(size, |cell| Some(label(cell))));
            if !walls.is_empty() && (borders.has_walls || form == Form::Draft) {
                document.set("walls", Value::from_iter(walls.iter().map(Edge::to_string)));
            }
        } else if !walls.is_empty() {
            let mut lines = Board::new(size, AnswerKind::LatticeLoop);
            walls.iter().for_each(|&it| lines.apply(Move::set(it, Mark::Line)).unwrap_or_default());
            document.set_board("lines", &lines);
        }
        document
    }
}
