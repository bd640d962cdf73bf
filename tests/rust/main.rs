//! Integration tests, in one binary so that they link once.

mod arena;
#[cfg(feature = "cli")]
mod cli;
mod code;
mod conformance;
mod gomoku;
mod gomoku_rules;
mod gomoku_search;
mod learning;
mod learning_files;
mod links;
mod mcts;
mod pictures;
mod pinned;
mod reasons;
mod record_trees;
mod records;
mod snake;
mod snake_planner;
mod support;
mod tactics;
mod tictactoe;
mod trace;
mod xiangqi;
