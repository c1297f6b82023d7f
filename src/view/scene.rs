//! A run as the interface reads it. Looking changes and records nothing.

use super::art::{Card, Scenery};
use crate::hook::{Catalog, Def, Id, Kind, Scripts, Source};
use crate::record::Game;
use crate::run::{Phase, Run};

/// A run, and the scripts that answer questions about it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub run: &'a Run,
    pub scripts: &'a dyn Scripts,
}

impl<'a> From<&'a Game> for Scene<'a> {
    fn from(game: &'a Game) -> Self {
        Self { run: game.run(), scripts: &**game.scripts() }
    }
}

impl<'a> Scene<'a> {
    pub fn catalog(self) -> &'a Catalog {
        self.scripts.catalog()
    }

    pub fn def(self, id: Id) -> Option<&'a Def> {
        self.catalog().get(id)
    }

    /// The definition of something in the game.
    pub fn def_of(self, source: Source) -> Option<&'a Def> {
        self.def(self.run.source(source)?.0)
    }

    /// Something in the game, with its live values and any trouble.
    pub fn card(self, source: Source) -> Option<Card<'a>> {
        let (def, rules) = (self.def_of(source)?, &self.run.rules);
        let trouble = match (self.run.fault(def.id), source) {
            (Some(faulty), _) if faulty.off => {
                Some(("Faulty", "Its script ran away, so it is off for this round."))
            }
            (Some(_), _) => Some(("Faulty", "Its script failed in this round.")),
            (_, Source::Item(item)) if rules.disabled.contains(&item) => Some(("Off", "It is switched off.")),
            _ if rules.void.contains(&def.id) => Some(("Void", "This kind does nothing in this round.")),
            _ => None,
        };
        Some(Card { def, text: self.run.text(def, source, self.scripts), trouble })
    }

    /// A definition as it would be if the player got it now.
    pub fn offer(self, id: Id) -> Option<Card<'a>> {
        let def = self.def(id)?;
        Some(Card { def, text: self.run.text(def, Source::Nobody, self.scripts), trouble: None })
    }

    /// The boss that rules this round.
    pub fn boss(self) -> Option<Card<'a>> {
        self.card(Source::Item(self.run.items_of(Kind::Boss).first()?.uid))
    }

    /// The kind of ball that is in flight or next.
    pub fn hand(self) -> Option<&'a Def> {
        self.def_of(Source::Item(self.run.hand?))
    }

    /// The round's score, with the drop in flight.
    pub fn score(self) -> f64 {
        let flying = if self.run.phase == Phase::Flight { self.run.drop.score() } else { 0.0 };
        crate::math::saturate(self.run.round.score + flying)
    }

    pub fn is_arcade(self) -> bool {
        self.def(self.run.mode).is_some_and(|mode| mode.arcade)
    }

    pub fn scenery(self) -> Scenery {
        match self.def(self.run.mode).and_then(|mode| mode.look.as_deref()) {
            Some("space") => Scenery::SPACE,
            _ => Scenery::of_ante(self.run.ante),
        }
    }
}
