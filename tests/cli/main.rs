//! The `quadrille` binary, run as a user runs it.

mod batches;
mod commands;
mod contract;
mod files;
mod generate;
mod inputs;
mod ondulo;
mod sandbox;
mod tutor;
mod verify;
