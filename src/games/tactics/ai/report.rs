//! Puts a choice into data for the front end: a reason, and a heat map of scores.

use crate::game::{Mark, Reason};
use crate::games::tactics::ability::Effect;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::event::{Cause, Change};
use crate::games::tactics::map::Tile;
use crate::games::tactics::moves::{Action, Move};

/// How many candidates a decision lists.
pub const SHOWN: usize = 6;

/// One mark for each tile, with the best of the scores for ending a move there.
pub fn heat_map(battle: &Battle, scores: impl Iterator<Item = (Tile, f64)>) -> Vec<Mark> {
    let map = battle.map();
    let mut best = vec![f64::NEG_INFINITY; map.grid.len()];
    for (tile, score) in scores {
        best[usize::from(tile)] = best[usize::from(tile)].max(score);
    }
    let scored = map.tiles().zip(best).filter(|(_, score)| score.is_finite());
    scored.map(|(tile, score)| Mark::new("heat", vec![map.cell(tile)]).valued(score)).collect()
}

/// Says what a move does. `walk` is the reason for a move that does nothing else.
pub fn reason(battle: &Battle, choice: Move, walk: Reason) -> Reason {
    let id = battle.actor(choice);
    let mut events = Vec::new();
    battle.forecast(id, choice, &mut events);
    let (mut damage, mut hits, mut kills, mut healed, mut supplied) = (0, 0, 0, 0, false);
    for event in events {
        let is_enemy = battle.units[event.unit].side != battle.units[id].side;
        match event.change {
            Change::Hurt(_, hp) if is_enemy => (damage, hits) = (damage + hp, hits + 1),
            Change::Fall if is_enemy => kills += 1,
            Change::Heal(Cause::Ability, hp) if !is_enemy => healed += hp,
            Change::Heal(Cause::Supply, _) | Change::GainMana(Cause::Supply, _) => supplied = true,
            _ => {}
        }
    }
    let reason = match choice.action {
        _ if kills > 0 => Reason::new("tactics.kill").with("count", kills),
        _ if hits > 0 => Reason::new("tactics.hit").with("count", hits).with("amount", damage),
        Action::Use(index) => match battle.ability(index).effect {
            Effect::Heal => Reason::new("tactics.heal").with("amount", healed),
            Effect::Mana => Reason::new("tactics.mana"),
            Effect::Cure => Reason::new("tactics.cure"),
            Effect::Buff => Reason::new("tactics.buff"),
            Effect::Poison => Reason::new("tactics.poison"),
            Effect::Debuff | Effect::Damage => Reason::new("tactics.debuff"),
        },
        Action::Wait => Reason::new("tactics.wait"),
        _ if supplied => Reason::new("tactics.resupply"),
        _ => walk,
    };
    let name = |tile| battle.map().name(tile);
    reason
        .with("from", name(choice.from))
        .with("to", name(choice.to))
        .with("target", name(choice.target))
}

/// The reason for a walk that only the way to the enemy and the ground speak for.
pub fn plain_walk(battle: &Battle, choice: Move, comes_closer: bool) -> Reason {
    let cover = |tile| battle.map().terrain(tile).defence;
    if choice.to == choice.from {
        Reason::new("tactics.rest")
    } else if comes_closer {
        Reason::new("tactics.approach")
    } else if cover(choice.to) > cover(choice.from) {
        Reason::new("tactics.reposition")
    } else {
        Reason::new("tactics.shift")
    }
}
