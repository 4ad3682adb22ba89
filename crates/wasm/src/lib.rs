//! The library's jobs and game session for the web site, with scenes turned into SVG.
#![cfg(target_arch = "wasm32")]
#![expect(unreachable_pub, reason = "what is public here is exported to JavaScript")]

mod game;
mod genres;
mod limits;
mod picture;
mod puzzles;
mod walkthrough;

use wasm_bindgen::prelude::wasm_bindgen;

/// The types that have their own serialised form, or that the site only passes on.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type AnyMove = string;
export type Place = string;
export interface Point { row: number; col: number }
export interface Size { rows: number; cols: number }
export interface Scene { size: Size }
export interface Task { readonly opaque: unique symbol }
export interface TaskResult { readonly opaque: unique symbol }
";
