//! What a script may not do, in the words that both a failing call and `mod check` use.

use crate::hook::{Class, Def, Field, Hook, did_you_mean};

/// The fields of an object, as `hook` sees it.
pub fn fields_in(class: Class, hook: Hook) -> &'static [Field] {
    if class == Class::Event { hook.info().fields } else { super::fields(class) }
}

#[cold]
pub fn undeclared(def: &Def, hook: Option<Hook>, field: &str) -> String {
    let argument = hook.map_or(&[][..], |hook| fields_in(hook.argument().class, hook));
    let mend = match did_you_mean(field, def.params.names().chain(def.state.names())) {
        _ if ["params", "state"].contains(&field) => {
            "; their fields are on `self` itself, as `self.name`".into()
        }
        near if !near.is_empty() => near,
        _ if argument.iter().any(|known| known.name == field) => {
            "; it is a field of the hook's second parameter, as in `function(self, event)`".into()
        }
        _ => "; a field that starts empty is declared as `false`, not nil".into(),
    };
    format!("`self.{field}` is not declared in `params` or `state`{mend}")
}

#[cold]
pub fn no_field(class: Class, hook: Hook, field: &str) -> String {
    let mut fields: Vec<_> = fields_in(class, hook).iter().map(|field| field.name).collect();
    fields.sort_unstable();
    let methods = super::functions().filter(|function| function.owner == Some(class));
    let mend = match did_you_mean(field, fields.iter().copied().chain(methods.map(|method| method.name))) {
        none if none.is_empty() && !fields.is_empty() => format!("; it has {}", fields.join(", ")),
        near => near,
    };
    match class {
        Class::Event => format!("the event of `{}` has no field `{field}`{mend}", hook.name()),
        class => format!("`{}` has no field `{field}`{mend}", class.name()),
    }
}

#[cold]
pub fn no_function(name: &str) -> String {
    let known = super::functions().filter(|function| function.owner.is_none()).map(|function| function.name);
    format!("`game` has no function `{name:.100}`{}", did_you_mean(name, known))
}

#[cold]
pub fn read_only(class: Class, field: &str) -> String {
    format!(
        "`{}.{field}` is read-only; change the game with a `game` function, and keep your own values in `state`",
        class.name()
    )
}

#[inline]
pub fn require_state(def: &Def, field: &str) -> Result<(), String> {
    if def.state.get(field).is_some() {
        return Ok(());
    }
    Err(match def.params.get(field) {
        Some(_) => {
            format!("`self.{field}` is a param, and params are constants; declare it in `state` to change it")
        }
        None => undeclared(def, None, field),
    })
}

#[inline]
pub fn forbid_in_question(hook: Hook, what: &str) -> Result<(), String> {
    if hook.is_question() {
        let name = hook.name();
        return Err(format!(
            "`{name}` is a question and may not {what}; do that in an `on_` hook, and keep the result in `state`"
        ));
    }
    Ok(())
}

pub fn require_rules_hook(hook: Hook) -> Result<(), String> {
    if hook != Hook::Rules {
        return Err("rules change only in a `rules` hook; keep what it needs in `state`".into());
    }
    Ok(())
}

/// For the `game` functions that belong to one hook.
pub fn require_own_hook(function: &str, hook: Hook) -> Result<(), String> {
    let own = match function {
        "offer" => Hook::Stock,
        "plan_round" | "offer_skip" => Hook::Plan,
        _ => hook,
    };
    if hook == own { Ok(()) } else { Err(format!("it works only in `{}`", own.name())) }
}
