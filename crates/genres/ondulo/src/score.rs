//! What moves cost, and how a cost is scored.

/// What a probe costs.
pub(crate) const PROBE_COST: u32 = 1;
/// What a wrong submission costs. A right one is free.
pub(crate) const WRONG_SUBMISSION_COST: u32 = 2;

/// The score for a cost, in per cent: 100 up to a cost of 4, then 5 less for each further
/// unit, and never under 30.
pub fn performance(cost: u32) -> u32 {
    100u32.saturating_sub(cost.saturating_sub(4).saturating_mul(5)).max(30)
}
