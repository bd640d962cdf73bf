//! Integration tests, in one binary so that they link once.

mod conformance;
mod gomoku;
mod gomoku_search;
mod links;
mod snake;
mod snake_planner;
mod support;
mod tictactoe;
