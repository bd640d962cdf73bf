//! Names what a move does, as a player would see it. The most forcing true thing comes first.

use crate::game::{Candidate, Game, Mark, Outcome, Reason, Side};
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::Kind;
use crate::games::xiangqi::rules::Ending;
use crate::games::xiangqi::square::{Move, Square};
use crate::games::xiangqi::tactics::{self, LEAST_GAIN, worth_at};
use crate::games::xiangqi::{Xiangqi, fen};

/// A piece counts as won if it is still won after this many plies of the expected line.
const PLIES_TO_WIN: usize = 6;

type Explanation = (Reason, Vec<Mark>);

/// The move, and the boards on either side of it.
struct Played<'a> {
    game: &'a Xiangqi,
    before: Board,
    after: Board,
    choice: Move,
    side: Side,
}

/// The sentence and the marks for the move that the search found best.
pub fn explain(game: &Xiangqi, best: &Candidate<Move>) -> Explanation {
    let (before, choice) = (game.board, best.choice);
    let played = Played { game, before, after: before.after(choice), choice, side: game.turn() };
    let (reason, marks) = played
        .result(best.win_in)
        .or_else(|| played.capture())
        .or_else(|| played.fork())
        .or_else(|| played.answer_to_check())
        .or_else(|| played.later_gain(&best.line))
        .or_else(|| played.check_or_mate())
        .or_else(|| played.rescue())
        .or_else(|| played.pin())
        .or_else(|| played.threat())
        .unwrap_or_else(|| (quiet(&before, choice), Vec::new()));
    (reason.with("piece", name(&before, choice.from)), marks)
}

fn name(board: &Board, square: Square) -> &'static str {
    board.at(square).map_or("", |piece| piece.kind().name())
}

fn mark(kind: &'static str, squares: &[Square]) -> Mark {
    Mark::new(kind, squares.iter().map(|square| square.cell()).collect())
}

fn arrow(kind: &'static str, attack: Move) -> Mark {
    mark(kind, &[attack.from, attack.to])
}

/// The attacks on a side's general.
fn checks(board: &Board, side: Side) -> impl Iterator<Item = Move> {
    let attacks =
        board.pieces_of(1 - side).map(move |(from, _)| Move { from, to: board.general(side) });
    attacks.filter(move |&attack| board.with_turn(1 - side).has_move(attack))
}

impl Played<'_> {
    fn result(&self, win_in: Option<i32>) -> Option<Explanation> {
        let next = self.game.after(self.choice);
        let reason = match (next.ending, next.outcome(), win_in) {
            (Some(Ending::Checkmate), ..) => Reason::new("xiangqi.mate"),
            (Some(Ending::Stalemate), ..) => Reason::new("xiangqi.stalemate"),
            (_, Some(Outcome::Draw), _) => Reason::new("xiangqi.draw"),
            (_, Some(Outcome::Win(side)), _) if side == self.side => Reason::new("xiangqi.ruling"),
            (_, Some(_), _) => Reason::new("xiangqi.forfeit"),
            (.., Some(plies @ 1..)) => {
                Reason::new("xiangqi.mate-in").with("count", (plies + 1) / 2)
            }
            (.., Some(plies)) => Reason::new("xiangqi.mated-in").with("count", -plies / 2),
            _ => return None,
        };
        Some((reason, self.checks_given()))
    }

    fn checks_given(&self) -> Vec<Mark> {
        checks(&self.after, 1 - self.side).map(|check| arrow("threat", check)).collect()
    }

    fn capture(&self) -> Option<Explanation> {
        let (board, choice) = (&self.before, self.choice);
        let target = board.at(choice.to)?.kind().name();
        let reason = match tactics::gain(board, choice) {
            _ if self.game.last_capture == Some(choice.to) => Reason::new("xiangqi.recapture"),
            _ if !tactics::can_be_taken(board, choice) => Reason::new("xiangqi.win"),
            LEAST_GAIN.. => Reason::new("xiangqi.win-exchange"),
            gain if gain > -LEAST_GAIN => Reason::new("xiangqi.trade"),
            _ => Reason::new("xiangqi.sacrifice"),
        };
        Some((reason.with("target", target), self.checks_given()))
    }

    /// The threats that a side has after the move, and had not before.
    fn new_threats(&self) -> Vec<Move> {
        let old = tactics::threats(&self.before, self.side);
        let mut threats = tactics::threats(&self.after, self.side);
        threats.retain(|threat| old.iter().all(|old| old.to != threat.to));
        threats
    }

    fn fork(&self) -> Option<Explanation> {
        let from = self.choice.to;
        let attacks = checks(&self.after, 1 - self.side).chain(self.new_threats());
        let [first, second] = attacks
            .filter(|attack| attack.from == from)
            .take(2)
            .collect::<Vec<_>>()
            .try_into()
            .ok()?;
        let is_safe = self
            .after
            .captures(1 - self.side)
            .into_iter()
            .all(|reply| reply.to != from || tactics::gain(&self.after, reply) <= -LEAST_GAIN);
        let reason = Reason::new("xiangqi.fork")
            .with("target", name(&self.after, first.to))
            .with("other", name(&self.after, second.to));
        is_safe.then(|| (reason, vec![arrow("threat", first), arrow("threat", second)]))
    }

    fn answer_to_check(&self) -> Option<Explanation> {
        let marks: Vec<_> =
            checks(&self.before, self.side).map(|check| arrow("danger", check)).collect();
        (!marks.is_empty()).then(|| (Reason::new("xiangqi.parry-check"), marks))
    }

    /// The next plies of the expected line capture one enemy piece, and lose none.
    fn later_gain(&self, line: &[Move]) -> Option<Explanation> {
        let (mut board, mut won) = (self.before, None);
        for (ply, &choice) in line.get(..PLIES_TO_WIN)?.iter().enumerate() {
            let gain = worth_at(&board, choice.to);
            if gain > 0 && (board.turn != self.side || won.is_some() || gain == Kind::Pawn.value())
            {
                return None;
            } else if gain > 0 {
                // Back to where that piece stands now.
                let earlier = line[..ply].iter().rev();
                won = Some(
                    earlier.fold(choice.to, |at, each| if each.to == at { each.from } else { at }),
                );
            }
            board.play(choice);
        }
        let reason = Reason::new("xiangqi.win-later").with("target", name(&self.after, won?));
        Some((reason, vec![mark("target", &[won?])]))
    }

    fn check_or_mate(&self) -> Option<Explanation> {
        let enemy = 1 - self.side;
        let reason = if self.after.is_in_check(enemy) {
            Reason::new("xiangqi.check")
        } else if tactics::has_mate(&self.after, enemy) {
            return None;
        } else if tactics::has_mate(&self.before, enemy) {
            Reason::new("xiangqi.stop-mate")
        } else if tactics::has_mate(&self.after, self.side) {
            Reason::new("xiangqi.threaten-mate")
        } else {
            return None;
        };
        Some((reason, self.checks_given()))
    }

    fn rescue(&self) -> Option<Explanation> {
        let [old, new] =
            [&self.before, &self.after].map(|board| tactics::threats(board, 1 - self.side));
        let follow = |square| if square == self.choice.from { self.choice.to } else { square };
        let answered = old.into_iter().filter(|old| new.iter().all(|new| new.to != follow(old.to)));
        let attack = answered.max_by_key(|attack| worth_at(&self.before, attack.to))?;
        let reason = match attack.to == self.choice.from {
            true => Reason::new("xiangqi.escape"),
            false => Reason::new("xiangqi.defend").with("target", name(&self.before, attack.to)),
        };
        Some((reason.with("other", name(&self.before, attack.from)), vec![arrow("danger", attack)]))
    }

    fn pin(&self) -> Option<Explanation> {
        let pin @ [shield, behind] = tactics::pin(&self.after, self.choice.to)?;
        let reason = Reason::new("xiangqi.pin")
            .with("target", name(&self.after, shield))
            .with("other", name(&self.after, behind));
        let is_new = tactics::pin(&self.before, self.choice.from) != Some(pin);
        is_new.then(|| (reason, vec![mark("pin", &[self.choice.to, shield, behind])]))
    }

    fn threat(&self) -> Option<Explanation> {
        let threat =
            self.new_threats().into_iter().max_by_key(|each| worth_at(&self.after, each.to))?;
        let reason = Reason::new("xiangqi.attack")
            .with("target", name(&self.after, threat.to))
            .with("other", name(&self.after, threat.from));
        Some((reason, vec![arrow("threat", threat)]))
    }
}

/// Where a move goes, if it does nothing more.
pub fn quiet(board: &Board, choice: Move) -> Reason {
    let (piece, side) = (board.mover(choice), board.turn);
    let [from, to] = [choice.from, choice.to].map(|square| square.seen_by(side));
    let is_home =
        |square| fen::read(fen::START).is_ok_and(|start| start.board.at(square) == Some(piece));
    let reason = match piece.kind() {
        _ if choice.from.is_in_half_of(side) && !choice.to.is_in_half_of(side) => {
            Reason::new("xiangqi.cross")
        }
        Kind::Cannon | Kind::Chariot if to.x() == 4 && from.x() != 4 => {
            Reason::new("xiangqi.centre")
        }
        Kind::Advisor | Kind::Elephant if to.x() == 4 => Reason::new("xiangqi.guard"),
        Kind::Horse | Kind::Cannon | Kind::Chariot
            if is_home(choice.from) && to.y() <= from.y() =>
        {
            Reason::new("xiangqi.develop")
        }
        _ if to.y() < from.y() => Reason::new("xiangqi.advance"),
        _ if to.y() > from.y() => Reason::new("xiangqi.retreat"),
        _ => Reason::new("xiangqi.shift"),
    };
    reason.with("piece", piece.kind().name())
}
