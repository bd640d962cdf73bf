//! Scores moves as `greedy` does, takes off for danger, and plays the promising ones out: first
//! each unit's best move, to settle who goes now, and then all that this unit could do instead.

use super::coroutine::{self, Meter, MoveGenerator};
use super::evaluator::{Evaluator, Sight, Strategy};
use super::report::{self, SHOWN};
use super::rollout::{MOST_NODES, Rollout, Rollouts};
use super::threat::Threats;
use crate::ai::utility::{self, Scorecard};
use crate::game::{Agent, Candidate, Decision, Game, Random, Reason, Result, best_first};
use crate::games::AgentSetup;
use crate::games::options::Options;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::moves::{Action, Move};
use crate::games::tactics::reach::Reach;
use crate::games::tactics::scenario::named;
use crate::games::tactics::scenario::weights::{Overrides, RoleWeights, Weight};
use crate::games::tactics::unit::Role;
use std::rc::Rc;

/// How many of the units that may act are considered for going first.
const UNITS_TRIED: usize = 6;
/// How many different actions of a unit are tried, besides the best one from each tile.
const ACTIONS_TRIED: usize = 12;
/// A unit's scored moves are cut down to their shortlist at this many, to keep the sorting brief.
const MOST_SORTED: usize = 2048;
/// How many moves of the expected play a candidate lists.
const LINE_SHOWN: usize = 12;
/// The most that chance adds to a score, so that no win can be learned by rote.
const NOISE: f64 = 8.0;

#[derive(Clone, Copy)]
struct Level {
    /// How many rounds it plays ahead.
    horizon: f64,
    sight: Sight,
    /// The largest share of an action's worth that it may overlook.
    oversight: f64,
}

const LEVELS: [Level; 5] = [
    Level { horizon: 0.0, sight: Sight::Gains, oversight: 1.0 },
    Level { horizon: 0.0, sight: Sight::Danger, oversight: 0.7 },
    Level { horizon: 0.5, sight: Sight::Armour, oversight: 0.2 },
    Level { horizon: 1.0, sight: Sight::Armour, oversight: 0.0 },
    Level { horizon: 1.5, sight: Sight::Armour, oversight: 0.0 },
];

pub fn agent(options: &mut Options, mut setup: AgentSetup) -> Result<Box<dyn Agent<Battle>>> {
    let (overrides, level) = (Overrides::from_options(options)?, LEVELS[setup.level - 1]);
    Ok(coroutine::agent(move |battle, meter| {
        let weights = overrides.over(battle.scenario.weights);
        Box::pin(decide(battle, weights, level, setup.random.next_u32(), meter))
    }))
}

async fn decide(
    battle: Battle,
    weights: RoleWeights,
    level: Level,
    noise_seed: u32,
    meter: Rc<Meter>,
) -> Decision<Move> {
    let (battle, mut generator) = (&battle, MoveGenerator::new(&battle));
    let strategy = Strategy::new(battle, weights, level.sight);
    let mut search = Search {
        battle,
        strategy: &strategy,
        evaluator: Evaluator::new(battle, &strategy, &mut generator.reach),
        rollouts: Rollouts::new(battle, &strategy, level.horizon, &meter),
        generator,
        meter: &meter,
        oversight: level.oversight,
        // A puzzle shows one way of thinking, and must show it every time.
        noise: if named::is_puzzle(&battle.scenario) { 0.0 } else { NOISE },
        noise_seed,
        depth: 1,
    };
    let mut candidates = search.run().await;
    let choice = candidates[0].choice;
    let reason = report::reason(battle, choice, search.reason_to_walk(choice));

    let own = candidates.iter().filter(|each| each.choice.from == choice.from);
    let overlay = report::heat_map(battle, own.map(|each| (each.choice.to, each.score)));
    candidates.truncate(SHOWN);
    Decision { candidates, overlay, ..Decision::new(choice, reason, meter.stats(search.depth)) }
}

struct Search<'a> {
    battle: &'a Battle,
    strategy: &'a Strategy,
    evaluator: Evaluator<'a>,
    rollouts: Rollouts<'a>,
    generator: MoveGenerator,
    meter: &'a Meter,
    oversight: f64,
    noise: f64,
    /// Seeds the noise, and what is overlooked, in this decision.
    noise_seed: u32,
    /// The longest line played out.
    depth: u32,
}

/// A move's score with its danger taken off, and without.
#[derive(Clone, Copy)]
struct Scored {
    choice: Move,
    careful: f64,
    bold: f64,
}

impl Search<'_> {
    /// The candidates, best first.
    async fn run(&mut self) -> Vec<Candidate<Move>> {
        let (battle, shortlists) = (self.battle, self.shortlists().await);
        let best_moves = shortlists.iter().map(|list| list[0]);
        let best_moves =
            utility::rank(best_moves, |choice, card| self.evaluator.score(battle, choice, card));
        let best_moves: Vec<_> =
            best_moves.iter().take(UNITS_TRIED).map(|each| each.choice).collect();
        self.meter.best.set(best_moves[0]);

        let mut candidates = Vec::new();
        self.play_out(&best_moves, &mut candidates).await;
        let first = candidates.first().map_or(best_moves[0], |best| best.choice);
        let list = shortlists.iter().find(|list| list[0] == first).map_or(&[][..], |list| list);
        if candidates.is_empty() {
            // Without the time for a single rollout, the moves' own terms must do.
            candidates
                .extend(list.iter().map(|&choice| self.candidate(choice, Rollout::default())));
        }
        self.play_out(&list[1..], &mut candidates).await;
        candidates
    }

    /// The moves worth playing out, for each unit that there is time for.
    async fn shortlists(&mut self) -> Vec<Vec<Move>> {
        let (battle, mut lists) = (self.battle, Vec::new());
        for id in battle.actors() {
            let mut scored = Vec::new();
            let score_move = |choice| {
                let mut card = Scorecard::default();
                self.evaluator.score_gains(battle, choice, &mut card);
                let bold = card.total();
                self.evaluator.score_danger(battle, choice, &mut card);
                scored.push(Scored { choice, careful: card.total(), bold });
                if scored.len() == MOST_SORTED {
                    scored = shortlist(battle, &scored);
                }
            };
            let is_complete = self.generator.each(battle, id, self.meter, score_move).await;
            if !scored.is_empty() {
                lists.push(shortlist(battle, &scored).iter().map(|each| each.choice).collect());
            }
            if !is_complete || self.meter.nodes() >= MOST_NODES {
                break;
            }
        }
        lists
    }

    /// Adds the moves that there is time for to the ranked `candidates`.
    async fn play_out(&mut self, moves: &[Move], candidates: &mut Vec<Candidate<Move>>) {
        for &choice in moves {
            let Some(rollout) = self.rollouts.after(choice).await else { break };
            candidates.push(self.candidate(choice, rollout));
        }
        Candidate::rank(candidates);
        if let Some(best) = candidates.first() {
            self.meter.best.set(best.choice);
        }
    }

    fn candidate(&mut self, choice: Move, rollout: Rollout) -> Candidate<Move> {
        let is_fatal = self.loses_leader(choice);
        let (battle, evaluator) = (self.battle, &mut self.evaluator);
        let weights = evaluator.scorer.weights_of(battle, battle.actor(choice));
        let worth = utility::total(|card| evaluator.scorer.score_effects(battle, choice, card));
        let share = |key| Random::stream(self.noise_seed, key).below(101) as f64 / 100.0;
        let overlooked = share(action_key(choice));
        let noise = share(!(u32::from(choice.to) << 20 ^ action_key(choice)));
        let mut candidate = utility::explain(choice, |card| {
            evaluator.score(battle, choice, card);
            card.add("oversight", -self.oversight * overlooked, worth.max(0.0));
            card.add("leader", weights[Weight::Leader], -f64::from(is_fatal));
            card.add("follow-up", 1.0, rollout.follow_up);
            card.add("reply", weights[Weight::Reply] * self.strategy.caution, -rollout.reply);
            card.add("victory", weights[Weight::Leader], rollout.result);
            card.add("noise", self.noise, noise);
        });
        self.depth = self.depth.max(1 + rollout.line.len() as u32);
        candidate.line.extend(rollout.line.into_iter().take(LINE_SHOWN - 1));
        candidate
    }

    /// Whether the leader moves to where it can be killed. The threats are mapped again for this,
    /// since a kill may open a way to it.
    fn loses_leader(&mut self, choice: Move) -> bool {
        let id = self.battle.actor(choice);
        if !self.battle.is_leader(id) || self.strategy.sight < Sight::Danger {
            return false;
        }
        let after = self.battle.after(choice);
        let threats = Threats::to(&after, self.strategy.side, &mut self.generator.reach);
        after.outcome().is_none() && threats.damage(&after, id, choice.to) >= after.units[id].hp
    }

    fn reason_to_walk(&self, choice: Move) -> Reason {
        let (battle, id) = (self.battle, self.battle.actor(choice));
        let is_exposed = |&tile: &_| self.evaluator.threats.damage(battle, id, tile) > 0;
        if self.strategy.steps_to_camp(battle, choice).is_some_and(|closer| closer > 0) {
            Reason::new("tactics.to-camp")
        } else if is_exposed(&choice.to) && battle.class(id).role == Role::Defender {
            Reason::new("tactics.front")
        } else if !is_exposed(&choice.to) && Reach::of(battle, id).stops.iter().any(is_exposed) {
            Reason::new("tactics.out-of-reach")
        } else {
            let comes_closer = self.evaluator.scorer.steps_closer(battle, choice) > 0;
            report::plain_walk(battle, choice, comes_closer)
        }
    }
}

/// A unit's best action from each tile and the best tile for each action, careful and bold moves in
/// turn, so that a search that is cut short has seen some of both.
fn shortlist(battle: &Battle, moves: &[Scored]) -> Vec<Scored> {
    let order = |score: fn(&Scored) -> f64| {
        best_first(moves.iter().map(|each| (score(each), false)).collect())
    };
    let in_turn = order(|each| each.careful).into_iter().zip(order(|each| each.bold));
    let (mut list, mut actions) = (Vec::<Scored>::new(), Vec::new());
    let mut has_tile = vec![false; battle.map().grid.len()];
    for next in in_turn.flat_map(|(careful, bold)| [moves[careful], moves[bold]]) {
        let action = action_key(next.choice);
        let is_new_action = actions.len() < ACTIONS_TRIED && !actions.contains(&action);
        if is_new_action {
            actions.push(action);
        }
        let is_new_tile = !std::mem::replace(&mut has_tile[usize::from(next.choice.to)], true);
        if is_new_tile || is_new_action {
            list.push(next);
        }
    }
    list
}

/// A number for what a move does and to whom, wherever it is done from.
fn action_key(Move { to, action, target, .. }: Move) -> u32 {
    let action = match action {
        Action::Rest => 0,
        Action::Wait => 1,
        Action::Attack => 2,
        Action::Use(index) => 3 + u32::from(index),
    };
    action << 16 | u32::from(if target == to { u16::MAX } else { target })
}
