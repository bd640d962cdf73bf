//! Runs a search as a coroutine, which awaits only [`Meter::spend`].

use super::report;
use super::score::Scorer;
use crate::game::{Agent, Budget, Decision, Limits, Stats};
use crate::games::engine::coroutine::{self, SharedBudget, give_way};
use crate::games::tactics::battle::Battle;
use crate::games::tactics::moves::Move;
use crate::games::tactics::reach::Reach;
use crate::games::tactics::unit::UnitId;
use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

/// Time does not stop a search before this many nodes, which cover an ordinary unit's moves.
const LEAST_NODES: usize = 512;
/// The moves that are scored between two looks at the budget.
const BATCH: usize = 128;

pub type Coroutine = coroutine::Coroutine<Decision<Move>>;

/// The agent that runs the searches which `start` makes.
pub fn agent(
    start: impl FnMut(Battle, Rc<Meter>) -> Coroutine + 'static,
) -> Box<dyn Agent<Battle>> {
    Box::new(Runner { start: Box::new(start), paused: None })
}

struct Runner {
    start: Box<dyn FnMut(Battle, Rc<Meter>) -> Coroutine>,
    paused: Option<(Coroutine, Rc<Meter>)>,
}

impl Agent<Battle> for Runner {
    fn think(&mut self, battle: &Battle, budget: &mut Budget) -> Decision<Move> {
        let at = battle.units[battle.actors().next().unwrap_or_default()].at;
        let meter = Rc::new(Meter {
            budget: SharedBudget::new(budget),
            nodes: Cell::new(0),
            best: Cell::new(Move::rest(at, at)),
        });
        self.paused = Some(((self.start)(battle.clone(), meter.clone()), meter));
        self.resume(battle, budget)
    }

    fn resume(&mut self, battle: &Battle, budget: &mut Budget) -> Decision<Move> {
        let Some((mut search, meter)) = self.paused.take() else {
            return self.think(battle, budget);
        };
        if let Poll::Ready(decision) = meter.budget.run(&mut search, budget) {
            return decision;
        }
        let choice = meter.best.get();
        self.paused = Some((search, meter));
        let scorer = Scorer::new(battle, &battle.scenario.weights);
        let walk = report::plain_walk(battle, choice, scorer.steps_closer(battle, choice) > 0);
        Decision::new(choice, report::reason(battle, choice, walk), budget.stats(1))
    }
}

/// What a search shares with the agent that runs it.
pub struct Meter {
    budget: SharedBudget,
    nodes: Cell<usize>,
    /// The move to show during a pause.
    pub best: Cell<Move>,
}

impl Meter {
    /// Pauses if it is time to. Then counts as many of the `wanted` nodes as the budget allows, and
    /// says how many. The very first is never refused.
    pub async fn spend(&self, wanted: usize) -> usize {
        while self.budget.get().pause_if_due() {
            give_way().await;
        }

        let (mut budget, spent) = (self.budget.get(), self.nodes.get());
        let allowed = match spent {
            0 => budget.nodes_left().max(1),
            LEAST_NODES.. if budget.is_spent() => 0,
            _ => budget.nodes_left(),
        };
        let granted = allowed.min(wanted as u64);
        budget.spend(granted);
        self.nodes.set(spent + granted as usize);
        granted as usize
    }

    pub fn nodes(&self) -> usize {
        self.nodes.get()
    }

    pub fn limits(&self) -> Limits {
        self.budget.get().limits()
    }

    pub fn explains(&self) -> bool {
        self.budget.get().explains()
    }

    pub fn stats(&self, depth: u32) -> Stats {
        self.budget.get().stats(depth)
    }
}

/// Lists moves a few at a time, since one unit can have a hundred thousand.
pub struct MoveGenerator {
    pub reach: Reach,
    moves: Vec<Move>,
}

impl MoveGenerator {
    pub fn new(battle: &Battle) -> Self {
        Self { reach: Reach::new(battle.map()), moves: Vec::new() }
    }

    /// Visits a unit's moves in order, at a node each. Says whether the budget covered them all.
    pub async fn each(
        &mut self,
        battle: &Battle,
        id: UnitId,
        meter: &Meter,
        mut visit: impl FnMut(Move),
    ) -> bool {
        self.reach.explore(battle, id);
        for group in battle.move_groups(id, &self.reach.stops) {
            self.moves.clear();
            battle.add_group(id, group, &mut self.moves);
            for batch in self.moves.chunks(BATCH) {
                let granted = meter.spend(batch.len()).await;
                batch[..granted].iter().copied().for_each(&mut visit);
                if granted < batch.len() {
                    return false;
                }
            }
        }
        true
    }
}
