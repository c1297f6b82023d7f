//! What one test sees: a harness, `game` with effects that apply at once, and any source's `self`.

use super::functions::{self, FUNCTIONS};
use super::types::{Named, Start, There, This, Who};
use crate::cli::modding::harness::{Harness, Scene};
use crate::hook::*;
use crate::run::{CallRecord, Dice, Edit, Event, Phase, Setup};
use smol_str::SmolStr;

/// Uses of `t` in one test.
const MAX_MOVES: u32 = 100_000;

/// A definition, and the copy of it that is meant. With [`Source::Nobody`] every copy is.
pub type Subject = (Id, Source);

/// See the module.
pub struct Bench<'a> {
    pub scripts: &'a dyn Scripts,
    /// Stands for the test in the game's eyes.
    def: Def,
    harness: Option<Harness<'a>>,
    /// Those behind the `self` objects given out, whose indexes count from 1.
    subjects: Vec<Subject>,
    /// The thing under test.
    tested: Option<Subject>,
    /// How much of the harness's log has been searched for errors.
    heard: usize,
    /// The first error of a hook, which fails the test even under `pcall`.
    pub fault: Option<Fault>,
    pub printed: Vec<String>,
    moves: u32,
    reply: Reply,
}

impl<'a> Bench<'a> {
    pub fn new(scripts: &'a dyn Scripts, mod_id: &str) -> Self {
        Self {
            scripts,
            def: Def { id: Id::new(&format!("{mod_id}:test")), ..Def::default() },
            harness: None,
            subjects: vec![],
            tested: None,
            heard: 0,
            fault: None,
            printed: vec![],
            moves: 0,
            reply: Reply::default(),
        }
    }

    pub fn start(&mut self, start: Start) -> Result<This, String> {
        let setup = Setup {
            seed: start.seed.unwrap_or("test".into()),
            mode: start.mode.map(|id| id.0),
            kit: start.kit.map(|id| id.0),
            difficulty: start.difficulty.map(|id| id.0),
            give: start.give.iter().flat_map(|goods| &goods.0).map(|id| id.0).collect(),
            ball: start.ball.map(|id| id.0),
            boss: start.boss.map(|id| id.0),
            board: start.board.map(|id| id.0),
            ..Setup::default()
        };
        let Setup { boss, ball, kit, difficulty, board, mode, .. } = setup;
        let named = [setup.give.first().copied(), boss, ball, kit, difficulty, board, mode];
        let Start { money, target, ante, round, .. } = start;
        let (pegs, dice) =
            (start.pegs.map_or(vec![], |pegs| pegs.0), start.luck.map_or(Dice::Run, Dice::Fixed));
        self.harness =
            Some(Harness::new(self.scripts, Scene { setup, pegs, money, target, ante, round, dice })?);
        self.heard = 0;
        // The objects of an earlier run keep their params.
        self.subjects.iter_mut().for_each(|(_, source)| *source = Source::Nobody);
        self.tested = named.into_iter().flatten().next().map(|id| self.first_copy(id));
        Ok(self.tested.map_or(This(Value::Nil), |tested| self.this(tested)))
    }

    /// The harness. A test that has not started one gets the default.
    pub fn harness(&mut self) -> Result<&mut Harness<'a>, String> {
        if self.harness.is_none() {
            self.start(Start::default())?;
        }
        self.harness.as_mut().ok_or_else(String::new)
    }

    pub fn scoped<T>(&self, read: impl FnOnce(&Scope) -> T) -> T {
        let catalog = self.scripts.catalog();
        let exists = |object| self.harness.as_ref().is_some_and(|harness| harness.run.holds(object, catalog));
        read(&Scope { catalog, home: self.def.id.mod_id(), exists: &exists })
    }

    pub fn this(&mut self, subject: Subject) -> This {
        if !self.subjects.contains(&subject) {
            self.subjects.push(subject);
        }
        let index = self.subjects.iter().take_while(|other| **other != subject).count() as u32 + 1;
        This(Value::Object(Object { class: Class::This, index }))
    }

    /// The `self` of the item that `gain` adds, which is the thing under test if there was none.
    pub fn gained(
        &mut self,
        id: Id,
        gain: impl FnOnce(&mut Harness) -> Result<(), String>,
    ) -> Result<This, String> {
        let harness = self.harness()?;
        let newest = harness.run.items.iter().map(|item| item.uid).max();
        gain(harness)?;
        let item = harness.run.items.iter().find(|item| item.id == id && Some(item.uid) > newest);
        let subject = (id, item.map_or(Source::Nobody, |item| Source::Item(item.uid)));
        self.tested.get_or_insert(subject);
        Ok(self.this(subject))
    }

    fn behind(&self, this: u32) -> Result<Subject, String> {
        let subject = self.subjects.get((this as usize).wrapping_sub(1));
        subject.copied().ok_or_else(|| "that `self` belongs to another test".into())
    }

    fn first_copy(&self, id: Id) -> Subject {
        let item = self.harness.iter().flat_map(|harness| &harness.run.items).find(|item| item.id == id);
        (id, item.map_or(Source::Nobody, |item| Source::Item(item.uid)))
    }

    pub fn subject(&mut self, who: Option<Who>) -> Result<Subject, String> {
        self.harness()?;
        let source = match who.map(|who| who.0) {
            None => {
                return self
                    .tested
                    .ok_or("nothing is under test; name an id, or give one in `t.start`".into());
            }
            Some(Named(id)) => return Ok(self.first_copy(id)),
            Some(There(Object { class: Class::This, index })) => return self.behind(index),
            Some(There(Object { class: Class::Peg, index })) => Source::Peg(PegRef(index)),
            Some(There(Object { class: Class::Bucket, index })) => Source::Bucket(BucketRef(index)),
            Some(There(Object { index, .. })) => Source::Item(ItemRef(index)),
        };
        Ok((self.harness()?.run.source(source).ok_or("that is no longer in the game")?.0, source))
    }

    pub fn item(&mut self, who: Option<Who>) -> Result<Option<ItemRef>, String> {
        let Source::Item(item) = self.subject(who)?.1 else { return Ok(None) };
        Ok(self.harness()?.run.item(item).map(|item| item.uid))
    }

    pub fn owned(&mut self, who: Option<Who>) -> Result<ItemRef, String> {
        let id = self.subject(who.clone())?.0;
        self.item(who)?.ok_or_else(|| format!("the player does not have `{id}`"))
    }

    /// A subject's definition, and its source if that is still in the game.
    pub fn live(&mut self, (id, source): Subject) -> Result<(&'a Def, Source), String> {
        let def = self.scripts.catalog().get(id).ok_or_else(|| format!("there is no `{id}`"))?;
        let is_there = self.harness()?.run.source(source).is_some_and(|(now, _)| now == id);
        Ok((def, if is_there { source } else { Source::Nobody }))
    }

    /// What a source caused in the harness's span, each with whether a drop was in flight.
    pub fn effects(&mut self, who: Option<Who>) -> Result<Vec<(Effect, bool)>, String> {
        let (id, wanted) = self.subject(who)?;
        let harness = self.harness()?;
        let (mut effects, mut flying) = (vec![], false);
        for event in &harness.log[harness.span..] {
            match event {
                Event::Phase { phase } => flying = *phase == Phase::Flight,
                Event::Call(CallRecord { source, id: caller, reply, .. })
                    if *source == wanted || (wanted == Source::Nobody && *caller == id) =>
                {
                    effects.extend(reply.effects.iter().map(|effect| (effect.clone(), flying)));
                }
                _ => {}
            }
        }
        Ok(effects)
    }

    /// Fails with the first error that a hook has had.
    pub fn listen(&mut self) -> Result<(), String> {
        let Some(harness) = &self.harness else { return Ok(()) };
        for event in &harness.log[std::mem::replace(&mut self.heard, harness.log.len())..] {
            if let Event::Print { id, text } = event {
                self.printed.push(format!("{id}: {text}"));
            }
            self.fault = self.fault.take().or(event.fault().cloned());
        }
        self.fault.as_ref().map_or(Ok(()), |fault| Err(format!("a hook of `{}` failed", fault.source)))
    }

    /// Uses the game as a hook would, as the subject behind `object` if that is a `self`, and commits.
    fn play<T>(
        &mut self,
        object: Option<Object>,
        look: impl FnOnce(&mut dyn Context) -> Result<T, String>,
    ) -> Result<T, String> {
        let subject = object.filter(|object| object.class == Class::This);
        let subject = subject.map(|object| self.behind(object.index)).transpose()?;
        let (catalog, own) = (self.scripts.catalog(), self.def.clone());
        let (def, source) = subject.map_or(Ok((&own, Source::Nobody)), |subject| self.live(subject))?;
        let harness = self.harness()?;
        let (found, reply) = harness.run.inspect(catalog, (def, source), look);
        for (field, value) in reply.writes {
            if source == Source::Nobody {
                return Err(format!("`{}` is not in the game, so it has no state to write", def.id));
            }
            harness.edit(Edit::Set(source, field, value))?;
        }
        reply.effects.into_iter().try_for_each(|effect| harness.effect(effect))?;
        self.listen().and(found)
    }
}

impl Context for Bench<'_> {
    fn get(&mut self, object: Object, field: &str) -> Result<Value, String> {
        if object.class == Class::This {
            let subject = self.behind(object.index)?;
            let (def, source) = self.live(subject)?;
            if source != subject.1 && def.state.get(field).is_some() {
                return Err(format!("`{}` has left the game, and its `{field}` with it", def.id));
            }
        }
        self.play(Some(object), |game| game.get(object, field))
    }

    fn set(&mut self, object: Object, field: &str, value: Value) -> Result<(), String> {
        self.play(Some(object), |game| game.set(object, field, value))
    }

    fn fields(&mut self, object: Object) -> Vec<SmolStr> {
        self.play(Some(object), |game| Ok(game.fields(object))).unwrap_or_default()
    }

    fn invoke(&mut self, function: &Function, args: &[Value]) -> Result<Value, String> {
        self.moves += u32::from(matches!(function.body, Body::Effect(_)));
        let Some(place) = FUNCTIONS.iter().position(|own| std::ptr::eq(own, function)) else {
            return self.spend(0).and_then(|()| self.play(None, |game| game.invoke(function, args)));
        };
        let result = self.spend(1).and_then(|()| functions::call(place, self, args));
        self.listen().and(result).map_err(|problem| format!("t.{}: {problem}", function.name))
    }

    fn answer(&mut self, _: Value) -> Result<(), String> {
        Ok(())
    }

    fn print(&mut self, text: &str) {
        self.printed.push(text.into());
    }

    fn spend(&mut self, moves: u32) -> Result<(), String> {
        self.moves = self.moves.saturating_add(moves);
        match self.ran_away() {
            true => Err(format!("more than {MAX_MOVES} moves in one test; is something looping?")),
            false => Ok(()),
        }
    }

    fn ran_away(&self) -> bool {
        self.moves > MAX_MOVES
    }

    fn place(&self) -> (u64, Source) {
        (self.harness.as_ref().map_or(0, |harness| harness.run.step), Source::Nobody)
    }

    fn reply(&mut self) -> &mut Reply {
        &mut self.reply
    }
}
