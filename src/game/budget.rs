//! How long an agent may think, and how much it has thought.

use super::{Stats, Stopwatch};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Reading the clock costs as much as searching a node, so it is read once in this many.
const NODES_PER_CLOCK_READING: u64 = 128;

/// Where an agent must stop. The first limit to be reached ends the search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// Milliseconds of wall-clock time.
    pub ms: Option<f64>,
    /// Positions to visit. Unlike time, this gives the same move on every machine.
    pub nodes: Option<u64>,
    /// Moves to look ahead, counting both sides'.
    pub depth: Option<u32>,
}

impl Limits {
    /// A limit on time alone.
    pub fn ms(ms: f64) -> Self {
        Self { ms: Some(ms), ..Self::default() }
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// A limit on depth alone.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    #[inline(always)]
    fn are_reached(&self, ms: f64, nodes: u64) -> bool {
        self.ms.is_some_and(|limit| ms >= limit) || self.nodes.is_some_and(|limit| nodes >= limit)
    }
}

/// The running account of one decision against its [`Limits`].
///
/// A caller that must stay responsive divides it into slices: see [`Agent::resume`].
///
/// [`Agent::resume`]: super::Agent::resume
#[derive(Clone, Debug)]
pub struct Budget {
    limits: Limits,
    explain: bool,
    started: Stopwatch,
    nodes: u64,
    /// The elapsed milliseconds when the clock was last read.
    clock_reading: f64,
    next_clock_reading: u64,
    slice: Option<Slice>,
    is_paused: bool,
    stop: Option<Arc<AtomicBool>>,
}

/// One stretch of a search, with the totals at which it began.
#[derive(Clone, Copy, Debug)]
struct Slice {
    length: Limits,
    start_ms: f64,
    start_nodes: u64,
}

impl Budget {
    /// Starts the clock.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            explain: true,
            started: Stopwatch::start(),
            nodes: 0,
            clock_reading: 0.0,
            next_clock_reading: 0,
            slice: None,
            is_paused: false,
            stop: None,
        }
    }

    /// Says whether the caller wants more than the move.
    pub fn explaining(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Whether candidates, reason and overlay are wanted. This must not change the move.
    pub fn explains(&self) -> bool {
        self.explain
    }

    /// The limits being kept.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// A flag that ends the search once it is set, as a limit would.
    #[doc(hidden)]
    pub fn stop_flag(&mut self) -> Arc<AtomicBool> {
        self.stop.get_or_insert_default().clone()
    }

    /// Counts visited positions.
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Has the clock read at the next look, because a node has taken unusually long.
    pub(crate) fn note_long_node(&mut self) {
        self.next_clock_reading = 0;
    }

    /// How many more positions the node limit allows; `u64::MAX` without one.
    pub fn nodes_left(&self) -> u64 {
        self.limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(self.nodes))
    }

    /// Whether the time or the nodes have run out. Cheap enough to ask at every node.
    pub fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_clock_reading {
            self.read_clock();
        }
        self.limits.are_reached(self.clock_reading, self.nodes)
    }

    /// The work so far, for a search that reached `depth`.
    pub fn stats(&self, depth: u32) -> Stats {
        Stats { nodes: self.nodes, depth, ms: self.started.elapsed_ms() }
    }

    /// Asks the agent to pause after the `ms` or the `nodes` of `length`, counted from now. The
    /// budget's own clock keeps running between slices.
    pub fn start_slice(&mut self, length: Limits) {
        let start_ms = self.started.elapsed_ms();
        self.slice = Some(Slice { length, start_ms, start_nodes: self.nodes });
        self.is_paused = false;
    }

    /// Pauses if the slice is over, and says so. The agent must then return its best decision so
    /// far, ready to resume. A slice lasts at least one node, and a spent budget never pauses.
    #[inline(always)]
    pub fn pause_if_due(&mut self) -> bool {
        self.is_paused = self.slice.is_some() && self.is_slice_over();
        self.is_paused
    }

    /// Whether the agent paused in this slice, so that its decision is not final.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn is_slice_over(&mut self) -> bool {
        !self.is_spent()
            && self.slice.as_ref().is_some_and(|slice| {
                let nodes = self.nodes - slice.start_nodes;
                nodes > 0 && slice.length.are_reached(self.clock_reading - slice.start_ms, nodes)
            })
    }

    fn read_clock(&mut self) {
        self.next_clock_reading = self.nodes + NODES_PER_CLOCK_READING;
        if self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed)) {
            self.limits.nodes = Some(self.nodes);
        }
        if self.limits.ms.is_some() || self.slice.is_some() {
            self.clock_reading = self.started.elapsed_ms();
        }
    }
}
