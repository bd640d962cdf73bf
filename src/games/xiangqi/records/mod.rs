//! Xiangqi's files: `docs/xiangqi-records.md` has the formats.

use super::Xiangqi;
use crate::games::record::Format;

pub const FORMATS: &[Format<Xiangqi>] = &[];
