//! The clues of a pzprv3 file.

use quadrille_core::Problem;
use quadrille_grid::Cell;

use super::file::File;
use crate::genres::Clues;
use crate::parts::{arrow_token, is_number, sums_token};
use crate::source::{bytes_of, excerpt};

impl File<'_> {
    /// Reads the layer of clues, in which the other cells may hold the answer's marks.
    pub(super) fn clues(&mut self, clues: Clues, with_marks: bool) -> Result<(), Problem> {
        if clues == Clues::Centres {
            return self.centres();
        }
        let size = self.parts.size();
        for (cell, typed) in
            size.cells().zip(self.text.layer(size.rows(), size.cols(), "the clues")?)
        {
            self.origins.push(bytes_of(self.text.source, typed));
            if with_marks && self.answer.mark(cell, typed) {
                continue;
            }
            let unknown = || {
                format!("`{}` at {cell} is not a clue of {}", excerpt(typed), self.parts.genre.id)
            };
            match token(clues, cell, typed).unwrap_or_else(|| Err(unknown())) {
                Ok(token) => self.parts.put(cell, token),
                Err(why) => self.text.fault(typed, why),
            }
        }
        if clues == Clues::Arrows
            && let Err((cell, why)) = self.parts.settle_bare_numbers()
        {
            self.text.fault(&self.text.source[self.origins[size.index(cell)].clone()], why);
        }
        Ok(())
    }

    fn centres(&mut self) -> Result<(), Problem> {
        let (rows, cols) = (2 * self.parts.size().rows() - 1, 2 * self.parts.size().cols() - 1);
        let points = self
            .text
            .layer_cut_by(rows, cols, "the centres", |line| line.split_inclusive(|_| true))?;
        for (index, typed) in points.into_iter().enumerate() {
            let (row, col) = (index / cols, index % cols);
            let cell = Cell::new(row / 2, col / 2);
            match typed {
                "." => {}
                "1" | "2" => self
                    .parts
                    .put_centre(row, col)
                    .unwrap_or_else(|why| self.text.fault(typed, why)),
                "X" => self
                    .text
                    .fault(typed, format!("{cell} is a hole, a variant that Quadrille lacks")),
                _ => self.text.refuse(typed, cell, "`.`, `1` or `2`"),
            }
        }
        Ok(())
    }
}

/// Our token for theirs. There is none for text of the wrong shape.
fn token(clues: Clues, cell: Cell, typed: &str) -> Option<Result<String, String>> {
    let sum = |sum: &str| if sum == "-1" { Some(0) } else { sum.parse().ok() };
    let token = match (clues, typed) {
        (Clues::Sums, _) if cell.row() == 0 || cell.col() == 0 => {
            let sum = if typed == "." || cell == Cell::new(0, 0) { 0 } else { sum(typed)? };
            if cell.row() == 0 { sums_token(sum, 0) } else { sums_token(0, sum) }
        }
        (_, ".") => typed.to_owned(),
        (Clues::Small(untold) | Clues::Numbers(untold), "-") => untold.to_owned(),
        (Clues::Small(_) | Clues::Numbers(_), _) if is_number(typed) => typed.to_owned(),
        (Clues::Pearls, "1") => "w".to_owned(),
        (Clues::Pearls, "2") => "b".to_owned(),
        (Clues::Arrows, "#") => typed.to_owned(),
        (Clues::Arrows, _) => {
            let (direction, number) = typed.split_once(',')?;
            let number = if number == "-" { None } else { Some(number.parse().ok()?) };
            return Some(arrow_token(cell, direction.parse().ok()?, number));
        }
        (Clues::Stretches, _)
            if typed.split(',').all(|length| length == "-" || is_number(length)) =>
        {
            typed.replace('-', "?")
        }
        (Clues::Sums, _) => {
            let (across, down) = typed.split_once(',')?;
            sums_token(sum(down)?, sum(across)?)
        }
        _ => return None,
    };
    Some(Ok(token))
}
