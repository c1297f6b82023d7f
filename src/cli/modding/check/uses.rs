//! Holds each use of the API that a scan finds against its declaration.

use super::scan::{Known, Scan};
use super::tokens::Sort;
use crate::cli::modding::problems::Problem;
use crate::hook::*;
use crate::run::api::{self, misuse};
use std::ops::Range;

impl<'a> Scan<'a> {
    /// Follows a variable through its fields, calls and indexes. Gives the result, and the place after it.
    pub fn chain(&mut self, start: usize) -> (Known<'a>, usize) {
        let (mut known, mut at) = (self.variable(start), start + 1);
        loop {
            (known, at) = match (self.text(at), known) {
                ("." | ":", _) if self.is(at + 1, Sort::Name) => self.member(known, at + 1),
                ("[", Known::List(class)) => (Known::Object(class), self.tokens[at].end + 1),
                _ if self.text(at) == "[" || self.is_call(at) => (Known::Nothing, self.tokens[at].end + 1),
                ("==" | "~=", Known::Field(field)) => {
                    self.compare(field, at + 1);
                    return (known, at);
                }
                ("==" | "~=", Known::Object(class)) => {
                    self.compared(class, at + 1);
                    return (known, at);
                }
                _ => return (known, at),
            };
        }
    }

    fn is_call(&self, at: usize) -> bool {
        ["(", "{"].contains(&self.text(at)) || self.is(at, Sort::String)
    }

    fn member(&mut self, owner: Known<'a>, at: usize) -> (Known<'a>, usize) {
        let (name, is_assigned) = (self.text(at), self.text(at + 1) == "=");
        let hook = self.within().map(|within| within.hook);
        let class = match owner {
            Known::Game => None,
            Known::Object(class) => Some(class),
            Known::This(def) => {
                let outcome = match hook {
                    Some(hook) if is_assigned => {
                        misuse::require_state(def, name).and(misuse::forbid_in_question(hook, "write state"))
                    }
                    _ => def
                        .params
                        .get(name)
                        .or(def.state.get(name))
                        .map(drop)
                        .ok_or_else(|| misuse::undeclared(def, hook, name)),
                };
                self.require(at, outcome);
                return (Known::Nothing, at + 1);
            }
            _ => return (Known::Nothing, at + 1),
        };
        if let Some(function) =
            api::functions().find(|function| function.owner == class && function.name == name)
        {
            if self.is_call(at + 1) {
                return self.call(function, at);
            }
            self.uncalled(function, at);
            return (Known::Nothing, at + 1);
        }
        let hook = hook.unwrap_or(Hook::Press);
        let field =
            class.and_then(|class| misuse::fields_in(class, hook).iter().find(|field| field.name == name));
        let outcome = match (class, field) {
            (None, _) => Err(misuse::no_function(name)),
            (Some(class), None) => Err(misuse::no_field(class, hook, name)),
            (Some(Class::Rules), Some(field)) if is_assigned => {
                if self.ends_expression(at + 3) {
                    self.value(field, at + 2..at + 3, &format!("`rules.{name}`"));
                }
                self.within().map_or(Ok(()), |within| misuse::require_rules_hook(within.hook))
            }
            (Some(class), _) if is_assigned => Err(misuse::read_only(class, name)),
            _ => Ok(()),
        };
        self.require(at, outcome);
        (
            field.map_or(Known::Nothing, |field| typed(&(field.lua_type)()).unwrap_or(Known::Field(field))),
            at + 1,
        )
    }

    /// `at` is the function's name.
    fn call(&mut self, function: &'static Function, at: usize) -> (Known<'a>, usize) {
        let (name, end) = (function.name, self.tokens[at + 1].end + 1);
        let full = function.owner.map_or(format!("game.{name}"), |class| format!("{}:{name}", class.name()));
        let result = function.returns.and_then(|returns| typed(&returns())).unwrap_or(Known::Nothing);
        match (self.text(at - 1), function.owner) {
            (":", None) => self.report(
                at,
                Problem::error,
                format!("`{name}` is not a method; call it with a dot, as `{full}(...)`"),
            ),
            (".", Some(_)) => self.report(
                at,
                Problem::error,
                format!("`{name}` is a method; call it with a colon, as `{full}(...)`"),
            ),
            _ => self.arguments(function, &full, at + 1),
        }
        if let Some(within) = self.within() {
            let outcome = match (function.body, function.owner) {
                (Body::Effect(_), Some(_)) => misuse::require_rules_hook(within.hook),
                (Body::Effect(_), None) => misuse::forbid_in_question(within.hook, "change the game")
                    .and(misuse::require_own_hook(name, within.hook)),
                _ if ["chance", "random", "fraction"].contains(&name) => {
                    misuse::forbid_in_question(within.hook, "roll")
                }
                _ => Ok(()),
            };
            match (outcome, super::idle::why(name, within.hook, within.def)) {
                (Ok(()), Some(why)) => self.report(at, Problem::warning, why),
                (outcome, _) => self.require(at, outcome.map_err(|problem| format!("{full}: {problem}"))),
            }
        }
        (result, end)
    }

    fn arguments(&mut self, function: &Function, full: &str, at: usize) {
        let whole = at..self.tokens[at].end + 1;
        let args = if self.text(at) == "(" { self.entries(at) } else { Vec::from([whole]) };
        for (param, arg) in function.params.iter().zip(&args) {
            self.value(param, arg.clone(), &format!("{full}: `{}`", param.name));
        }
        match (args.first().and_then(|arg| self.whole(arg)), function.name) {
            (Some(Value::Str(sound)), "play_sound") => self.require(at, self.lookups.sound(&sound)),
            (Some(chance), "chance") => self.odds(at, chance.as_number().unwrap_or(0.0)),
            _ => {}
        }
        // A call at the end may give any number of values.
        let may_be_call = |arg: &Range<usize>| {
            let (first, last) = (arg.start, arg.end - 1);
            self.text(last) == "..."
                || (self.is(first, Sort::Name)
                    && ([")", "}"].contains(&self.text(last)) || self.is(last, Sort::String)))
        };
        if args.last().is_some_and(may_be_call) {
            return;
        }
        if let Some(extra) = args.get(function.params.len()).filter(|extra| self.text(extra.start) != "nil") {
            self.report(
                extra.start,
                Problem::error,
                format!("{full}: too many arguments; it takes {}", function.params.len()),
            );
        }
        if let Some(missing) = function.params.iter().skip(args.len()).find(|param| self.is_required(param)) {
            self.report(at, Problem::error, format!("{full}: `{}` is missing", missing.name));
        }
    }

    fn whole(&self, expression: &Range<usize>) -> Option<Value> {
        self.constant(expression.start).filter(|_| expression.len() == 1)
    }

    fn is_required(&self, field: &Field) -> bool {
        self.lookups.accept(field, &Value::Nil).is_err()
    }

    /// Checks an expression that is a constant, or a table written out, against what takes it.
    fn value(&mut self, field: &Field, expression: Range<usize>, name: &str) {
        if let Some(value) = self.whole(&expression) {
            // A number may be the id of something that only a real game has.
            let is_handle = matches!(value, Value::Int(_)) && typed(&(field.lua_type)()).is_some();
            if let Some(problem) = self
                .lookups
                .accept(field, &value)
                .err()
                .filter(|_| !is_handle && !self.lookups.is_absent(&value))
            {
                self.report(expression.start, Problem::error, format!("{name} {problem}"));
            }
        } else {
            self.table((field.lua_type)().trim_end_matches('?'), expression, name);
        }
    }

    fn table(&mut self, lua_type: &str, Range { start, end }: Range<usize>, name: &str) {
        if self.text(start) != "{" || self.tokens[start].end + 1 != end {
            return;
        }
        let entries = self.entries(start);
        if let Some(entry_type) = lua_type.strip_suffix("[]") {
            return entries.into_iter().for_each(|entry| self.table(entry_type, entry, name));
        }
        let Some(record) = RECORDS.iter().find(|record| record.name == lua_type) else { return };
        for entry in entries.into_iter().filter(|entry| self.tokens[entry.start + 1].text == "=") {
            let key = self.text(entry.start);
            match record.fields.iter().find(|field| field.name == key) {
                Some(field) => {
                    self.value(field, entry.start + 2..entry.end, &format!("{name} field `{key}`"))
                }
                None => {
                    let mend = did_you_mean(key, record.fields.iter().map(|field| field.name));
                    self.report(entry.start, Problem::error, format!("{name} has no field `{key}`{mend}"));
                }
            }
        }
    }

    /// A field that is compared with a string which it can never hold. The game cannot see this.
    fn compare(&mut self, field: &Field, at: usize) {
        let Some(value @ Value::Str(_)) = self.constant(at) else { return };
        let (name, written) = (field.name, self.text(at));
        match self.lookups.accept(field, &value) {
            // The id of a mod that is not loaded is fair to ask about.
            Err(_)
                if written.contains(':') && !written.contains(&format!("{}:", self.lookups.source.id())) => {}
            Err(problem) => {
                self.report(at, Problem::error, format!("`{name}` is never {written}, which {problem}"))
            }
            Ok(Value::Str(real)) if Some(real.as_str()) != value.as_str() => {
                self.report(
                    at,
                    Problem::error,
                    format!("`{name}` is never {written}; the game writes it \"{real}\""),
                );
            }
            Ok(_) => {}
        }
    }
}

/// What a LuaLS type stands for, if it is an object or a list of them.
fn typed(lua_type: &str) -> Option<Known<'static>> {
    let name = lua_type.strip_prefix("pegwright.")?.trim_end_matches('?');
    let class = Class::ALL
        .into_iter()
        .find(|class| class.name().eq_ignore_ascii_case(name.trim_end_matches("[]")))?;
    Some(if name.ends_with("[]") { Known::List(class) } else { Known::Object(class) })
}
