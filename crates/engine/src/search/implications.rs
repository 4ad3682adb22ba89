//! What one literal implies by itself: clauses of two, and groups of which at most one is true.

use super::trail::{Reason, Trail};
use super::{Conflict, END};
use crate::Lit;

#[derive(Clone, Copy)]
struct Entry {
    next: u32,
    /// A literal, or [`IS_GROUP`] and an offset in `groups`.
    target: u32,
}

const IS_GROUP: u32 = 1 << 31;

/// A linked list for each literal. They keep no state, so nothing needs undoing.
#[derive(Default)]
pub(crate) struct Implications {
    first: Vec<u32>,
    entries: Vec<Entry>,
    /// The literals of each group, and then [`Lit::TRUE`].
    groups: Vec<Lit>,
}

impl Implications {
    /// One of two open literals is true.
    #[inline]
    pub(crate) fn add_pair(&mut self, a: Lit, b: Lit, trail: &Trail) {
        self.make_room(trail);
        self.link(!a, b.index() as u32);
        self.link(!b, a.index() as u32);
    }

    /// At most one of `lits`, which are open and differ, is true.
    pub(crate) fn add_group(&mut self, lits: &[Lit], trail: &Trail) {
        self.make_room(trail);
        let target = IS_GROUP | self.groups.len() as u32;
        self.groups.extend(lits);
        self.groups.push(Lit::TRUE);
        lits.iter().for_each(|&lit| self.link(lit, target));
    }

    #[inline]
    fn make_room(&mut self, trail: &Trail) {
        if self.first.len() < 2 * trail.var_count() {
            self.first.resize(2 * trail.capacity(), END);
            self.entries.reserve(4 * trail.var_count());
        }
    }

    #[inline]
    fn link(&mut self, lit: Lit, target: u32) {
        let next = std::mem::replace(&mut self.first[lit.index()], self.entries.len() as u32);
        self.entries.push(Entry { next, target });
    }

    /// Makes true what `cause` implies.
    #[inline(always)]
    pub(super) fn visit(&self, cause: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let mut link = self.first.get(cause.index()).copied().unwrap_or(END);
        while let Some(&Entry { next, target }) = self.entries.get(link as usize) {
            if target & IS_GROUP == 0 {
                trail.imply(Lit::from_index(target), Reason::Implied(cause))?;
            } else {
                for &other in &self.groups[(target & !IS_GROUP) as usize..] {
                    if other == Lit::TRUE {
                        break;
                    } else if other != cause {
                        trail.imply(!other, Reason::Implied(cause))?;
                    }
                }
            }
            link = next;
        }
        Ok(())
    }
}
