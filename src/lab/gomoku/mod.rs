//! Tools for gomoku alone.

mod record;

pub use record::{LARGEST_RECORD, Omission, Reading};
