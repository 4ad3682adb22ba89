//! The `quadrille` binary, run as a user runs it.

mod batches;
mod booklet;
mod commands;
mod complete;
mod contract;
mod files;
mod generate;
mod inputs;
mod memory;
mod names;
mod ondulo;
mod pzprv3;
mod reports;
mod sandbox;
mod tutor;
mod verify;
