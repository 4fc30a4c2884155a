//! All that a game is played with, but for its cards.

use std::collections::BTreeMap;

use super::{Ball, BallName, Balls, Game, Look, Picture};

/// A dealt deck has one, and so do tickets that were bought.
#[derive(Clone, Debug)]
pub(crate) struct Kit {
    pub game: Game,
    pub balls: Balls,
    /// Otherwise they were only gathered from the cards, and others may be called too.
    pub balls_are_listed: bool,
    pub clues: BTreeMap<Ball, Vec<String>>,
    /// By the names of their balls.
    pub pictures: BTreeMap<String, Picture>,
    /// It was [`Look::checked`] for the game's shape.
    pub look: Box<Look>,
}

impl Kit {
    pub(crate) fn new(game: Game, balls: Balls) -> Self {
        let (clues, pictures, look) = Default::default();
        Self { game, balls, balls_are_listed: true, clues, pictures, look }
    }

    /// The column of a named game in which `ball` belongs.
    pub(crate) fn column_of(&self, ball: Ball) -> Option<usize> {
        match self.balls.name(ball) {
            BallName::Number(number) => self.game.column_of(number),
            BallName::Word(_) => None,
        }
    }

    pub(crate) fn clues(&self, ball: Ball) -> &[String] {
        self.clues.get(&ball).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn nickname(&self, ball: Ball) -> Option<&str> {
        let nicknames = Some(&self.look.nicknames).filter(|all| !all.is_empty())?;
        nicknames.get(&self.balls.name(ball).to_string()).map(String::as_str)
    }

    /// What shows in place of `ball`'s name, in a picture game.
    pub(crate) fn picture(&self, ball: Ball) -> Option<&Picture> {
        match self.balls.name(ball) {
            BallName::Word(name) => self.pictures.get(name),
            BallName::Number(_) => None,
        }
    }
}
