//! The library for JavaScript. `web/package` wraps the jobs and the game session as the npm package,
//! and passes the rest on to the web site.
#![cfg(target_arch = "wasm32")]
#![expect(unreachable_pub, reason = "what is public here is exported to JavaScript")]

mod editor;
mod failure;
mod game;
mod genres;
mod inbox;
mod jobs;
mod limits;
mod options;
mod picture;
mod puzzles;
mod walkthrough;

use wasm_bindgen::prelude::wasm_bindgen;

/// The types whose serialised form is written by hand in Rust too, or that are only passed on.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A move in any genre, such as `r3c5 #` or `probe T4`. */
export type AnyMove = string;
export type Move = string;
/** A cell, `r3c5`, or an edge, `r3c5-r3c6`. */
export type Place = string;
export type Cell = string;
/** A clue's place, or in Ondulo a signal. */
export type Clue = string;
export type Port = string;
export type Signal = string;
export type Field = Placement[];
/** A layer, as a file's `solution` is written, or Ondulo's modules. */
export type Answer = string | Field;
/** In half cells from the top left corner. */
export interface Point { row: number; col: number }
export interface Size { rows: number; cols: number }
export interface Scene { size: Size }
/** Slow work for `think`. It can be posted to a worker. */
export interface Task { readonly opaque: unique symbol }
export interface TaskResult { readonly opaque: unique symbol }
"#;
