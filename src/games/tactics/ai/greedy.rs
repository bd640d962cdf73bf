//! Scores every destination, action and target of every unit that may act, and takes the best: the
//! utility scoring of [`crate::ai::utility`].

use super::coroutine::{self, Meter, MoveGenerator};
use super::report::{self, SHOWN};
use super::score::Scorer;
use crate::ai::utility;
use crate::game::{Agent, Decision, Result};
use crate::games::AgentSetup;
use crate::games::options::Options;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::moves::Move;
use crate::games::tactics::scenario::weights::{Overrides, RoleWeights};
use std::rc::Rc;

pub fn agent(options: &mut Options, _: AgentSetup) -> Result<Box<dyn Agent<Battle>>> {
    let overrides = Overrides::from_options(options)?;
    Ok(coroutine::agent(move |battle, meter| {
        Box::pin(decide(overrides.over(battle.scenario.weights), battle, meter))
    }))
}

async fn decide(weights: RoleWeights, battle: Battle, meter: Rc<Meter>) -> Decision<Move> {
    let battle = &battle;
    let (mut scorer, mut generator) = (Scorer::new(battle, &weights), MoveGenerator::new(battle));
    // The best moves, best first, and all the scores of the unit that has the very best.
    let (mut top, mut heat) = (Vec::<(Move, f64)>::new(), Vec::new());
    for id in battle.actors() {
        let mut scores = Vec::new();
        let score_move = |choice: Move| {
            let score = utility::total(|card| scorer.score(battle, choice, card));
            scores.push((choice.to, score));
            if top.get(SHOWN - 1).is_none_or(|&(_, last)| score > last) {
                top.insert(top.partition_point(|&(_, other)| other >= score), (choice, score));
                top.truncate(SHOWN);
            }
        };
        let is_complete = generator.each(battle, id, &meter, score_move).await;
        meter.best.set(top[0].0);
        if battle.actor(top[0].0) == id {
            heat = scores;
        }
        if !is_complete {
            break;
        }
    }

    let choice = top[0].0;
    let walk = report::plain_walk(battle, choice, scorer.steps_closer(battle, choice) > 0);
    let mut decision = Decision::new(choice, report::reason(battle, choice, walk), meter.stats(1));
    if meter.explains() {
        let moves = top.iter().map(|&(choice, _)| choice);
        decision.candidates =
            utility::rank(moves, |choice, card| scorer.score(battle, choice, card));
        decision.overlay = report::heat_map(battle, heat.into_iter());
    }
    decision
}
