use std::fmt;

/// How far the making of a puzzle has got. See [`Limits::with_progress`](crate::Limits::with_progress).
///
/// It displays as `draft 2, removing clues, 40%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    draft: u32,
    stage: &'static str,
    percent: u32,
}

impl Progress {
    /// In this `stage` of the `draft` with this number, `done` parts of `total` are done.
    #[doc(hidden)] // For the generator. A caller only receives progress, which may gain fields.
    pub fn new(draft: u32, stage: &'static str, done: u64, total: u64) -> Progress {
        let percent = done.min(total).saturating_mul(100) / total.max(1);
        Progress { draft, stage, percent: percent as u32 }
    }

    /// How many drafts have been started. A draft that leads nowhere is followed by another.
    pub fn draft(self) -> u32 {
        self.draft
    }

    /// What is being done to the draft, such as `removing clues`. The words may change.
    pub fn stage(self) -> &'static str {
        self.stage
    }

    /// An estimate, from 0 to 100, of how much of the stage is done. It can go down.
    pub fn percent(self) -> u32 {
        self.percent
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "draft {}, {}, {}%", self.draft, self.stage, self.percent)
    }
}
