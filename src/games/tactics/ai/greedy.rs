//! Scores every destination, action and target of every unit that may act, and takes the best.

use super::report::{self, SHOWN};
use super::score::Scorer;
use crate::ai::utility;
use crate::game::{Agent, Budget, Candidate, Decision, Result};
use crate::games::AgentSetup;
use crate::games::options::Options;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::moves::Move;
use crate::games::tactics::reach::Reach;
use crate::games::tactics::scenario::weights::Overrides;

struct Greedy(Overrides);

pub fn agent(options: &mut Options, _: AgentSetup) -> Result<Box<dyn Agent<Battle>>> {
    Ok(Box::new(Greedy(Overrides::from_options(options)?)))
}

impl Agent<Battle> for Greedy {
    fn think(&mut self, battle: &Battle, budget: &mut Budget) -> Decision<Move> {
        let weights = self.0.over(battle.scenario.weights);
        let mut scorer = Scorer::new(battle, &weights);

        let (mut candidates, mut overlay) = (Vec::<Candidate<Move>>::new(), Vec::new());
        for id in battle.actors() {
            let mut moves = Vec::new();
            battle.add_moves(id, &Reach::of(battle, id).stops, &mut moves);
            let ranked = utility::rank(moves, |choice, card| scorer.score(battle, choice, card));
            budget.spend(ranked.len() as u64);
            if budget.explains()
                && candidates.first().is_none_or(|best| ranked[0].score > best.score)
            {
                overlay = report::heat_map(
                    battle,
                    ranked.iter().map(|each| (each.choice.to, each.score)),
                );
            }
            candidates.extend(ranked.into_iter().take(SHOWN));
            Candidate::rank(&mut candidates);
            candidates.truncate(SHOWN);
            if budget.is_spent() {
                break;
            }
        }

        let choice = candidates[0].choice;
        let walk = report::plain_walk(choice, scorer.steps_closer(battle, choice) > 0);
        let reason = report::reason(battle, choice, walk);
        Decision { candidates, overlay, ..Decision::new(choice, reason, budget.stats(1)) }
    }
}
