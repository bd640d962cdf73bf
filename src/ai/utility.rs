//! Utility scoring: list the candidates, score each as a weighted sum of named terms, take the best.
//!
//! ```
//! use plylab::ai::utility;
//!
//! // A card game: which card to play, as (damage, cost)?
//! let hand = [(3.0, 1.0), (8.0, 5.0), (6.0, 2.0)];
//!
//! let ranked = utility::rank(hand, |(damage, cost), score| {
//!     score.add("damage", 10.0, damage);
//!     score.add("cost", -8.0, cost);
//! });
//!
//! assert_eq!(ranked[0].choice, (6.0, 2.0));
//! assert_eq!(ranked[0].score, 60.0 - 16.0);
//! assert_eq!(ranked[0].terms[1].name, "cost");
//! ```

use crate::game::{Candidate, Term};

/// The terms of one candidate's score.
#[derive(Debug, Default)]
pub struct Scorecard {
    terms: Vec<Term>,
}

impl Scorecard {
    /// Adds `weight × amount` to the term called `name`.
    pub fn add(&mut self, name: &'static str, weight: f64, amount: f64) {
        let value = weight * amount;
        if value == 0.0 {
            return;
        }
        match self.terms.iter_mut().find(|term| term.name == name) {
            Some(term) => term.value += value,
            None => self.terms.push(Term { name, value }),
        }
    }

    /// The sum of the terms.
    pub fn total(&self) -> f64 {
        self.terms.iter().fold(0.0, |sum, term| sum + term.value)
    }
}

/// Scores every move and returns them best first. Of equal moves, the earlier one leads.
pub fn rank<M: Copy>(
    moves: impl IntoIterator<Item = M>,
    mut score: impl FnMut(M, &mut Scorecard),
) -> Vec<Candidate<M>> {
    let mut candidates = Vec::new();
    for choice in moves {
        let mut card = Scorecard::default();
        score(choice, &mut card);
        let total = card.total();
        candidates.push(Candidate { terms: card.terms, ..Candidate::new(choice, total) });
    }
    Candidate::rank(&mut candidates);
    candidates
}
