//! The library, through its public names. One program holds these tests, since it builds sooner than many.
#![cfg(test)]

mod endings;
mod engine;
mod misread;
mod notation;
mod pdn;
mod properties;
mod puzzles;
mod rules;
mod tree;
