//! Writing a board as an attempt.

use quadrille_grid::{Cell, Corner, Dir, Edge, Regions};

use crate::{AnswerKind, Board, Mark, Move, glyph};

impl Board {
    /// The text that [`Board::from_attempt`] reads back as this board. Unlike the board's `Display`,
    /// it tells empty (`x`) from undecided (`.`), and keeps the player's notes.
    ///
    /// It is a layer, followed by a move for each mark that a layer cannot hold: a cross on an edge,
    /// a note about a number, or an edge of an unfinished region.
    ///
    /// The board comes back equal if it was read as an attempt or reached by play, within the
    /// reader's limits of [`MAX_CLUE`](crate::MAX_CLUE) for a number and 4 MiB for the text. A given
    /// that the board leaves undecided comes back filled in.
    ///
    /// ```
    /// use quadrille_core::{AnswerKind, Board};
    ///
    /// let mut board = Board::new("3x1".parse()?, AnswerKind::Numbers(9));
    /// for step in ["r1c1 4", "r1c2 x", "r1c3 not 7"] {
    ///     board.apply(step.parse()?)?;
    /// }
    /// assert_eq!(board.to_attempt(), "4 x .\nr1c3 not 7\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_attempt(&self) -> String {
        let size = self.size();
        // What the layer alone reads back as. The moves make up the difference.
        let mut written = Board::new(size, self.kind());
        if self.kind().crosses_edges() {
            size.frame().for_each(|edge| written.put(edge, Mark::Empty));
        }
        let (tokens, width) = match self.kind() {
            AnswerKind::Partition => (self.region_labels(&mut written), size.cols()),
            AnswerKind::LatticeLoop => {
                let token = |corner: Corner| {
                    self.line_token(Dir::ALL.map(|dir| size.arm(corner, dir)), &mut written)
                };
                (size.corners().map(token).collect(), size.cols() + 1)
            }
            _ => (
                size.cells().map(|cell| self.cell_token(cell, &mut written)).collect(),
                size.cols(),
            ),
        };
        let rows = tokens.chunks(width).map(|row| row.join(" "));
        let marks = self.differences(&written).map(|place| Move::Set(place, self.get(place)));
        let notes = self.moves().filter(|step| !matches!(step, Move::Set(..)));
        rows.chain(marks.chain(notes).map(|step| step.to_string()))
            .map(|line| line + "\n")
            .collect()
    }

    fn cell_token(&self, cell: Cell, written: &mut Board) -> String {
        let on_loop = cell.edges().iter().any(|&edge| self.get(edge) == Mark::Line);
        if self.kind().marks_cells() {
            // A piece of loop also says that its cell is not shaded.
            written.put(cell, if on_loop { Mark::Empty } else { self.get(cell) });
            if !on_loop {
                return self.get(cell).to_string();
            }
        }
        self.line_token(cell.edges().map(Some), written)
    }

    /// The token of a cell or a corner that has these edges, in the order of [`Dir::ALL`].
    fn line_token(&self, arms: [Option<Edge>; 4], written: &mut Board) -> String {
        let edges = arms.into_iter().flatten();
        if edges.clone().all(|edge| self.get(edge) == Mark::Empty) {
            edges.for_each(|edge| written.put(edge, Mark::Empty));
            return Mark::Empty.to_string();
        }
        let is_line = |edge: Edge| self.get(edge) == Mark::Line;
        edges.filter(|&edge| is_line(edge)).for_each(|edge| written.put(edge, Mark::Line));
        glyph::write(|dir| arms[dir as usize].is_some_and(is_line)).to_owned()
    }

    /// Labels decide every edge between two labelled cells, so only finished regions get one:
    /// those with every edge inside them empty, and a line on every edge around them.
    fn region_labels(&self, written: &mut Board) -> Vec<String> {
        let size = self.size();
        let areas = self.regions();
        let mut is_finished = vec![true; areas.count()];
        for (edge, [a, b]) in size.inner_edges() {
            if let Some(id) = areas.id(a).filter(|&id| areas.id(b) == Some(id)) {
                is_finished[id] &= self.get(edge) == Mark::Empty;
            }
        }
        let is_labelled = |cell| areas.id(cell).is_some_and(|id| is_finished[id]);
        let finished = Regions::flood(size, is_labelled, |a, b| areas.id(a) == areas.id(b));
        for (edge, _) in size.inner_edges().filter(|(_, cells)| cells.map(is_labelled) == [true; 2])
        {
            written.put(edge, self.get(edge));
        }
        let label = |cell| finished.id(cell).map_or(".".to_owned(), |id| (id + 1).to_string());
        size.cells().map(label).collect()
    }
}
