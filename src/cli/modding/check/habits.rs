//! Lua that runs with no error and does not do what it seems to: slips, and habits from other games.

use super::scan::Scan;
use super::tokens::Sort;
use crate::cli::modding::problems::Problem;
use crate::hook::{Class, Def, Function, Hook, Value};

impl Scan<'_> {
    /// The table at a place makes or patches `def`.
    pub fn definition(&mut self, at: usize, def: &Def) {
        let mut keys = std::collections::BTreeSet::new();
        for entry in self.entries(at).into_iter().filter(|entry| entry.len() > 2) {
            let (key, value) = (self.text(entry.start), entry.start + 2);
            if self.text(entry.start + 1) != "=" {
                continue;
            }
            let is_lost = Hook::from_name(key).is_some_and(|hook| !def.hooks.has(hook));
            if !keys.insert(key) {
                let message = format!("`{key}` is written twice, and only the last counts; join the two");
                self.report(entry.start, Problem::error, message);
            } else if is_lost && self.lookups.is_whole && entry.len() == 3 && self.is(value, Sort::Name) {
                let message =
                    format!("`{}` is still nil here; define it above this definition", self.text(value));
                self.report(value, Problem::error, message);
            }
        }
    }

    /// The `function` at a place has its parameters in `bracket`, and is the hook of a definition or not.
    pub fn signature(&mut self, at: usize, bracket: usize, is_hook: bool) {
        let (name, first) = (self.text(at + 1), self.text(bracket + 1));
        let is_global = bracket == at + 2 && self.text(at.wrapping_sub(1)) != "local";
        if is_hook && ["event", "rules"].contains(&first) {
            let message = format!("a hook's first parameter is `self`; write `function(self, {first})`");
            self.report(at, Problem::error, message);
        } else if is_global
            && name.starts_with("on_")
            && Hook::from_name(name).is_some()
            && self.uses(name) == 1
        {
            let message = format!(
                "nothing calls this; a hook is a field of a definition: `{name} = function(self, event)`"
            );
            self.report(at, Problem::warning, message);
        }
    }

    fn uses(&self, name: &str) -> usize {
        self.tokens.windows(2).filter(|pair| pair[0].text == name && pair[1].text != "=").count()
    }

    /// The `return` at a place leaves `hook` itself.
    pub fn result(&mut self, at: usize, hook: Hook) {
        if !hook.is_question() && (self.text(at + 1) == "{" || self.is(at + 1, Sort::Number)) {
            let message = format!(
                "what `{}` returns is ignored; act with a call such as `game.add_mult(4)`",
                hook.name()
            );
            self.report(at, Problem::warning, message);
        }
    }

    /// The name of an API function is at a place, with no arguments after it.
    pub fn uncalled(&mut self, function: &Function, at: usize) {
        if self.text(at + 1) == "then" || !self.ends_expression(at + 1) {
            let message = format!("`{0}` is a function; call it, as `{0}()`", function.name);
            self.report(at, Problem::error, message);
        }
    }

    /// An object of `class` is compared with what is at a place.
    pub fn compared(&mut self, class: Class, at: usize) {
        let field = match class {
            Class::Peg | Class::Ball | Class::Bucket => "kind",
            Class::Item | Class::Def => "id",
            _ => return,
        };
        if let Some(Value::Str(_)) = self.constant(at) {
            let message = format!("a {} is never a string; compare its `.{field}`", class.name());
            self.report(at, Problem::error, message);
        }
    }

    /// `game.chance` is given this constant at a place.
    pub fn odds(&mut self, at: usize, chance: f64) {
        if chance > 1.0 {
            let message = format!("a chance runs from 0 to 1; for {chance}%, write {}", chance / 100.0);
            self.report(at, Problem::warning, message);
        }
    }
}
