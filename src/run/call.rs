//! One call of one hook: what the script may read, and the reply that it builds. The run does not
//! change until the reply is committed.

use super::api::misuse;
use super::turn::Listener;
use super::{CallRecord, Dice, Event, Run, Spent, api, limits};
use crate::hook::*;
use crate::math::Stream;
use smol_str::SmolStr;

/// Effects, or stored values, that cost a thousand instructions' worth of a definition's budget.
const EFFECTS_PER_FUEL: usize = 16;
const VALUES_PER_FUEL: usize = 64;

/// See the module.
pub(super) struct Call<'a> {
    pub run: &'a Run,
    pub catalog: &'a Catalog,
    pub def: &'a Def,
    pub source: Source,
    pub cue: &'a Cue,
    /// The rules being derived, or else those in force.
    pub rules: &'a Rules,
    pub reply: &'a mut Reply,
    /// What this call has asked for so far, to hold against the limits.
    pub pending: Pending,
    state: &'a Table,
    log: Option<&'a mut Vec<Event>>,
    /// The call's stream and its first position, once it has rolled.
    stream: Option<(Stream, u32)>,
    ran_away: bool,
    /// See [`Context::swap_home`].
    home: Option<SmolStr>,
}

#[derive(Default)]
pub(super) struct Pending {
    pub pegs: usize,
    pub balls: usize,
    pub items: usize,
    pub timers: usize,
    pub follow_ons: u32,
}

impl Run {
    /// Makes one call and logs it. Gives false, with no call, if the listener has left the game.
    #[inline]
    pub(super) fn call(
        &self,
        scripts: &dyn Scripts,
        listener: &Listener,
        (cue, rules): (&Cue, &Rules),
        reply: &mut Reply,
        log: Option<&mut Vec<Event>>,
    ) -> bool {
        let Some(state) = listener.state(self) else { return false };
        let (def, source, hook) = (listener.def, listener.source, cue.hook());
        reply.clear();
        let mut call =
            Call { log, ..Call::new(self, scripts.catalog(), (def, source, state), (cue, rules), reply) };
        let outcome = scripts.call(def, hook, &mut call);
        let Call { reply, log, ran_away, .. } = call;
        if let Err(mut fault) = outcome {
            fault.runaway |= ran_away;
            *reply = Reply { fuel: reply.fuel, watch: reply.watch, fault: Some(fault), ..Reply::default() };
        }
        if let Some(log) = log {
            log.push(Event::Call(CallRecord {
                step: self.step,
                hook,
                source,
                id: def.id,
                reply: reply.clone(),
            }));
        }
        true
    }

    /// Lets a test use the game as a hook of `def` would. Nothing is committed.
    pub fn inspect<T>(
        &self,
        catalog: &Catalog,
        (def, source): (&Def, Source),
        look: impl FnOnce(&mut dyn Context) -> T,
    ) -> (T, Reply) {
        let state = self.source(source).map_or(const { &Table::EMPTY }, |(_, state)| state);
        let (cue, mut reply) = (Cue::Press {}, Reply::default());
        let found =
            look(&mut Call::new(self, catalog, (def, source, state), (&cue, &self.rules), &mut reply));
        (found, reply)
    }

    pub(super) fn spent(&self, id: Id) -> Spent {
        self.spent.iter().copied().find(|spent| spent.id == id).unwrap_or(Spent {
            id,
            fuel: 0,
            follow_ons: 0,
        })
    }

    /// Whether a handle names something in the game.
    #[inline]
    pub fn holds(&self, object: Object, catalog: &Catalog) -> bool {
        let index = object.index as usize;
        match object.class {
            Class::Peg => index < self.board.pegs.len(),
            Class::Bucket => index < self.board.buckets.len(),
            Class::Ball => object.index < self.drop.balls,
            Class::Item => self.item(ItemRef(object.index)).is_some(),
            Class::Def => index < catalog.defs().len(),
            _ => true,
        }
    }
}

impl<'a> Call<'a> {
    #[inline]
    fn new(
        run: &'a Run,
        catalog: &'a Catalog,
        (def, source, state): (&'a Def, Source, &'a Table),
        (cue, rules): (&'a Cue, &'a Rules),
        reply: &'a mut Reply,
    ) -> Self {
        let (pending, log, stream) = (Pending::default(), None, None);
        Self {
            run,
            catalog,
            def,
            source,
            cue,
            rules,
            reply,
            pending,
            state,
            log,
            stream,
            ran_away: false,
            home: None,
        }
    }

    /// Runs `read` with the scope of this call's arguments.
    #[inline]
    pub fn scoped<T>(&self, read: impl FnOnce(&Scope) -> T) -> T {
        let exists = |object| self.run.holds(object, self.catalog);
        let home = self.home.as_deref().unwrap_or_else(|| self.def.home(self.cue.hook()));
        read(&Scope { catalog: self.catalog, home, exists: &exists })
    }

    /// Notes how changeable something read was, if it is the rules that read it.
    #[inline]
    pub fn watch(&mut self, watch: Watch) {
        if self.cue.hook() == Hook::Rules {
            self.reply.watch = self.reply.watch.max(watch);
        }
    }

    /// The call's next draw, as a stream and a place in it. `None` with the dice off.
    pub fn draw(&mut self) -> Result<Option<(Stream, u64)>, String> {
        misuse::forbid_in_question(self.cue.hook(), "roll")?;
        let (run, id, hook) = (self.run, self.def.id, self.cue.hook());
        if run.dice == Dice::Off {
            return Ok(None);
        }
        let (stream, first) = *self.stream.get_or_insert_with(|| {
            let root = match run.dice {
                Dice::Own(number) => Stream::new("").named("preview").numbered(number.into()),
                _ => Stream::new(&run.seed),
            };
            let stream = root.named(id.as_str()).named(hook.name()).numbered(run.place_in_run());
            (
                stream,
                run.rolls.iter().find(|rolls| (rolls.0, rolls.1) == (id, hook)).map_or(0, |rolls| rolls.2),
            )
        });
        self.reply.rolls += 1;
        Ok(Some((stream, u64::from(first) + u64::from(self.reply.rolls))))
    }

    /// A whole number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> Result<i64, String> {
        if low > high {
            return Err(format!("the range from {low} to {high} is empty"));
        }
        let middle = low.saturating_add_unsigned(high.abs_diff(low) / 2);
        Ok(self.draw()?.map_or(middle, |(stream, nth)| stream.between(nth, low, high)))
    }

    /// Fails as a runaway if `count` is past `limit`.
    #[inline]
    pub fn within(&mut self, count: usize, limit: usize, what: &str) -> Result<(), String> {
        if count <= limit {
            return Ok(());
        }
        self.ran_away = true;
        Err(format!("more than {limit} {what}; is something looping?"))
    }

    /// Charges for work in proportion to a number of values.
    pub fn spend_on(&mut self, values: usize) -> Result<(), String> {
        self.spend((values / VALUES_PER_FUEL) as u32)
    }

    /// A rule as this call sees it, its own assignments included.
    pub fn rule(&self, wanted: Rule) -> Value {
        let assigned = self.reply.effects.iter().rev().find_map(|effect| match effect {
            Effect::SetRule { rule, value } if *rule == wanted => Some(value.clone()),
            _ => None,
        });
        assigned.unwrap_or_else(|| self.rules.get(wanted))
    }

    #[inline]
    fn push(&mut self, effect: Effect) -> Result<(), String> {
        self.admit(&effect)?;
        self.reply.effects.push(effect);
        if self.reply.effects.len().is_multiple_of(EFFECTS_PER_FUEL) {
            self.within(self.reply.effects.len(), limits::EFFECTS, "effects from one call")?;
            self.spend(1)?;
        }
        Ok(())
    }

    #[inline]
    fn own(&self, field: &str) -> Option<&Value> {
        if let Some(param) = self.def.params.get(field) {
            return Some(param);
        }
        let written = self.reply.writes.iter().find(|(name, _)| name == field).map(|(_, value)| value);
        written.or_else(|| self.state.get(field)).or_else(|| self.def.state.get(field))
    }

    fn write(&mut self, field: &str, value: Value) -> Result<(), String> {
        misuse::require_state(self.def, field)?;
        // A table that was only read comes back unchanged, even from a question.
        if matches!(value, Value::Table(_)) && self.own(field) == Some(&value) {
            return Ok(());
        }
        misuse::forbid_in_question(self.cue.hook(), "write state")?;
        if value.is_nil() {
            return Err(format!("`self.{field}` cannot be nil; use `false` for an empty `state` field"));
        }
        let size = value.storable().map_err(|problem| format!("`self.{field}` {problem}"))?;
        self.spend_on(size)?;
        match self.reply.writes.iter_mut().find(|(name, _)| name == field) {
            Some((_, written)) => *written = value,
            None => self.reply.writes.push((field.into(), value)),
        }
        Ok(())
    }
}

impl Context for Call<'_> {
    #[inline]
    fn get(&mut self, object: Object, field: &str) -> Result<Value, String> {
        let found = match object.class {
            Class::This => {
                return self
                    .own(field)
                    .cloned()
                    .ok_or_else(|| misuse::undeclared(self.def, Some(self.cue.hook()), field));
            }
            Class::Event => self.cue.get(field),
            Class::Rules => Rule::from_name(field).map(|rule| self.rule(rule)),
            _ if !self.run.holds(object, self.catalog) => {
                return Err(format!("that {} is no longer in the game", object.class.name()));
            }
            _ => api::field(self, object, field),
        };
        found.ok_or_else(|| misuse::no_field(object.class, self.cue.hook(), field))
    }

    fn set(&mut self, object: Object, field: &str, value: Value) -> Result<(), String> {
        match object.class {
            Class::This => self.write(field, value),
            Class::Rules => {
                let rule = Rule::from_name(field)
                    .ok_or_else(|| misuse::no_field(object.class, self.cue.hook(), field))?;
                misuse::require_rules_hook(self.cue.hook())?;
                let value = self.scoped(|scope| rule.accept(&value, scope));
                let value = value.map_err(|problem| format!("`rules.{field}` {problem}"))?;
                self.push(Effect::SetRule { rule, value })
            }
            class => Err(misuse::read_only(class, field)),
        }
    }

    fn fields(&mut self, object: Object) -> Vec<SmolStr> {
        let declared = misuse::fields_in(object.class, self.cue.hook());
        let mut names: Vec<SmolStr> = declared.iter().map(|field| field.name.into()).collect();
        if object.class == Class::This {
            names.extend(self.def.params.names().chain(self.def.state.names()).map(SmolStr::new));
        }
        names.sort();
        names
    }

    #[inline]
    fn invoke(&mut self, function: &Function, args: &[Value]) -> Result<Value, String> {
        let result = match (function.body, function.owner) {
            (Body::Read(place), _) => api::read(place, self, args),
            (Body::Effect(make), None) => (misuse::forbid_in_question(self.cue.hook(), "change the game"))
                .and_then(|()| self.scoped(|scope| make(args, scope)))
                .and_then(|effect| self.push(effect).map(|()| Value::Nil)),
            (Body::Effect(make), Some(class)) => (misuse::require_rules_hook(self.cue.hook()))
                .and_then(|()| api::receiver(class, args))
                .and_then(|(_, args)| self.scoped(|scope| make(args, scope)))
                .and_then(|effect| self.push(effect).map(|()| Value::Nil)),
        };
        result.map_err(|problem| match function.owner {
            None => format!("game.{}: {problem}", function.name),
            Some(class) => format!("{}:{}: {problem}", class.name(), function.name),
        })
    }

    fn answer(&mut self, value: Value) -> Result<(), String> {
        let hook = self.cue.hook();
        // `condition and answer` gives false for no answer.
        let value = if value == Value::Bool(false) { Value::Nil } else { value };
        let answer = self.scoped(|scope| hook.accept(&value, scope));
        self.reply.answer = answer.map_err(|problem| format!("what `{}` returns {problem}", hook.name()))?;
        Ok(())
    }

    fn swap_home(&mut self, home: Option<SmolStr>) -> Option<SmolStr> {
        std::mem::replace(&mut self.home, home)
    }

    fn print(&mut self, text: &str) {
        if let Some(log) = &mut self.log {
            log.push(Event::Print { id: self.def.id, text: text.into() });
        }
    }

    #[inline]
    fn spend(&mut self, thousands: u32) -> Result<(), String> {
        if thousands == 0 {
            return Ok(());
        }
        self.reply.fuel = self.reply.fuel.saturating_add(thousands);
        let total = self.run.spent(self.def.id).fuel.saturating_add(self.reply.fuel);
        self.within(total as usize, limits::FUEL as usize, "thousand instructions in one drop")
    }

    fn ran_away(&self) -> bool {
        self.ran_away
    }

    fn place(&self) -> (u64, Source) {
        (self.run.step, self.source)
    }

    fn reply(&mut self) -> &mut Reply {
        self.reply
    }
}
