//! What the jobs give. The fields of a result that are not skipped are its JSON keys, in order.

pub(super) mod checked;
pub(super) mod completed;
pub(super) mod converted;
pub(super) mod drawn;
pub(super) mod explained;
pub(super) mod generated;
pub(super) mod hinted;
pub(super) mod opened;
pub(super) mod rules;
pub(super) mod shortfall;
pub(super) mod solved;
pub(super) mod step;
pub(super) mod suggestion;
pub(super) mod techniques;
pub(super) mod values;
pub(super) mod verified;
