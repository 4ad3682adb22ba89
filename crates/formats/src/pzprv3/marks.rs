//! Reading the sections of a pzprv3 file that hold the player's marks.

use quadrille_core::{AnswerKind, Mark, Problem, Token};
use quadrille_grid::Edge;

use super::file::File;
use crate::parts::inner_edges;

impl File<'_> {
    pub(super) fn marks(&mut self) -> Result<(), Problem> {
        let size = self.parts.size();
        for (cell, token) in
            size.cells().zip(self.text.layer(size.rows(), size.cols(), "the answer")?)
        {
            if token != "." && !self.answer.mark(cell, token) {
                self.text.refuse(token, cell, "`.`, `#` or `+`");
            }
        }
        Ok(())
    }

    pub(super) fn digits(&mut self) -> Result<(), Problem> {
        let (size, margin) = (self.parts.size(), self.parts.genre.margin());
        let tokens = self.text.layer(size.rows() - margin, size.cols() - margin, "the answer")?;
        for (cell, token) in
            size.cells().filter(|cell| cell.row().min(cell.col()) >= margin).zip(tokens)
        {
            // Candidates follow in brackets, and the other signs are a player's own notes.
            let entry = token.split('[').next().unwrap_or_default();
            match u32::from_token(entry) {
                Some(number) => self.answer.put(cell, Mark::Number(number)),
                None if matches!(entry, "." | "c" | "+" | "-" | "=" | "%") => {}
                None => self.text.refuse(token, cell, "`.` or a number"),
            }
        }
        Ok(())
    }

    pub(super) fn lines(&mut self) -> Result<(), Problem> {
        let size = self.parts.size();
        let has_frame = self.parts.genre.answer == AnswerKind::LatticeLoop;
        let edges: [Vec<Edge>; 2] = if has_frame {
            size.edges().partition(|edge| edge.is_vertical()).into()
        } else {
            inner_edges(size)
        };
        for (edge, token) in
            edges.concat().into_iter().zip(self.text.edges(size, has_frame.into(), "the answer")?)
        {
            match token {
                "0" => {}
                "1" | "2" => self.answer.put(edge, Mark::Line),
                "-1" => self.answer.put(edge, Mark::Empty),
                "X" | "-X" => self.text.fault(
                    token,
                    format!("{edge} is a given border, a variant that Quadrille lacks"),
                ),
                _ => self.text.refuse(token, edge, "`0`, `1` or `-1`"),
            }
        }
        Ok(())
    }
}
