//! The real program, as a command and in a pseudo-terminal.
#![cfg(test)]
#![cfg(feature = "terminal")]
#![cfg_attr(not(unix), allow(dead_code, reason = "the tests in a pseudo-terminal need Unix"))]

mod access;
mod club;
mod commands;
mod graphics;
mod languages;
mod panic;
mod pictures;
mod saving;
mod support;
mod terminal;
