//! What must hold for every genre in the registry.

#[macro_use]
mod support;

mod api;
mod broken_rules;
mod complete;
mod conformance;
mod corpus;
mod drawings;
mod editor;
mod facade;
mod forms;
mod generator;
mod hard_boards;
mod inputs;
mod jobs;
mod limits;
mod links;
mod penpa;
mod printing;
mod properties;
mod session;
mod tutor;
mod why;
