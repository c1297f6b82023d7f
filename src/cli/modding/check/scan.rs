//! Reads a script without running it, and follows which variable holds what: `game`, a hook's `self`
//! and `event`, and the objects that come from them. What it cannot follow it leaves alone, so
//! whatever it reports would go wrong if that line ran.

use super::Lookups;
use super::tokens::{Sort, Token};
use crate::cli::modding::problems::Problem;
use crate::hook::*;
use crate::lua;
use rustc_hash::FxHashMap;

/// The problems of one file that are worth reading.
const MAX_PROBLEMS: usize = 100;

/// What an expression is known to be.
#[derive(Clone, Copy)]
pub enum Known<'a> {
    Nothing,
    Game,
    This(&'a Def),
    Object(Class),
    List(Class),
    /// The value of a declared field.
    Field(&'static Field),
}

/// A function that is written as a hook.
#[derive(Clone, Copy)]
pub struct Within<'a> {
    pub hook: Hook,
    pub def: Option<&'a Def>,
    start: usize,
}

#[derive(Clone, Copy)]
struct Local<'a> {
    known: Known<'a>,
    /// The place from which it is in scope.
    from: usize,
}

/// An open bracket or block.
struct Block<'a> {
    opener: &'a str,
    end: usize,
    locals: Vec<&'a str>,
    /// For a table: the definition that it makes or patches.
    def: Option<&'a Def>,
    within: Option<Within<'a>>,
}

/// See the module.
pub struct Scan<'a> {
    pub lookups: &'a Lookups<'a>,
    file: &'a str,
    pub tokens: &'a [Token<'a>],
    blocks: Vec<Block<'a>>,
    /// The locals of each name, innermost last.
    locals: FxHashMap<&'a str, Vec<Local<'a>>>,
    /// Loop variables that wait for their `do`.
    looping: Vec<(&'a str, Known<'a>)>,
    problems: Vec<Problem>,
}

pub fn scan<'a>(lookups: &'a Lookups<'a>, file: &'a str, tokens: &'a [Token<'a>]) -> Vec<Problem> {
    let top = Block { opener: "", end: usize::MAX, locals: vec![], def: None, within: None };
    let mut scan = Scan {
        lookups,
        file,
        tokens,
        blocks: vec![top],
        locals: FxHashMap::default(),
        looping: vec![],
        problems: vec![],
    };
    let mut at = 0;
    while at < tokens.len() && scan.problems.len() < MAX_PROBLEMS {
        at = scan.visit(at);
    }
    scan.problems
}

impl<'a> Scan<'a> {
    /// The text at a place, or nothing past either end.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn is(&self, at: usize, sort: Sort) -> bool {
        self.tokens.get(at).is_some_and(|token| token.sort == sort)
    }

    /// The constant at a place, if it is a whole operand of a comparison or an assignment.
    pub fn constant(&self, at: usize) -> Option<Value> {
        self.tokens.get(at)?.constant().filter(|_| !self.continues(at + 1))
    }

    /// Whether an operator that binds tighter than `and` is at this place.
    fn continues(&self, at: usize) -> bool {
        [
            "+", "-", "*", "/", "//", "%", "^", "..", "==", "~=", "<", ">", "<=", ">=", "&", "|", "~", "<<",
            ">>",
        ]
        .contains(&self.text(at))
    }

    pub fn ends_expression(&self, at: usize) -> bool {
        !self.continues(at) && !["and", "or"].contains(&self.text(at))
    }

    pub fn within(&self) -> Option<Within<'a>> {
        self.blocks.last()?.within
    }

    pub fn report(&mut self, at: usize, make: fn(Fault) -> Problem, message: String) {
        let def = self.within().and_then(|within| within.def);
        let source = def.map_or(self.lookups.source.id(), |def| def.id.as_str()).into();
        let line = self.tokens.get(at).map_or(0, |token| token.line);
        let fault = Fault { source, file: self.file.into(), line, message, runaway: false };
        self.problems.push(make(fault).within(self.lookups.source.id()));
    }

    pub fn require(&mut self, at: usize, outcome: Result<(), String>) {
        outcome.unwrap_or_else(|message| self.report(at, Problem::error, message));
    }

    /// Takes in the token at a place, and gives the place of the next to look at.
    fn visit(&mut self, at: usize) -> usize {
        while self.blocks.last().is_some_and(|block| block.end < at) {
            self.forget();
            self.blocks.pop();
        }
        match self.text(at) {
            // The locals of a `repeat` reach into its condition, so they stay with the outer block.
            "(" | "[" | "if" => self.open(at, None, self.within()),
            "{" => {
                let def = self.defined(at);
                def.inspect(|def| self.definition(at, def));
                self.open(at, def, self.within());
            }
            "return" => {
                let function = self.blocks.iter().rfind(|block| block.opener == "function");
                let own = self
                    .within()
                    .filter(|within| function.is_some_and(|it| it.end == self.tokens[within.start].end));
                own.inspect(|within| self.result(at, within.hook));
            }
            "else" | "elseif" => self.forget(),
            "do" => {
                self.open(at, None, self.within());
                std::mem::take(&mut self.looping)
                    .into_iter()
                    .for_each(|(name, known)| self.declare(name, known, at));
            }
            "function" => return self.function(at),
            "local" => return self.local(at),
            "for" => return self.each(at),
            _ if self.is(at, Sort::Name) => self.name(at),
            _ => {}
        }
        at + 1
    }

    fn open(&mut self, at: usize, def: Option<&'a Def>, within: Option<Within<'a>>) {
        self.blocks.push(Block {
            opener: self.text(at),
            end: self.tokens[at].end,
            locals: vec![],
            def,
            within,
        });
    }

    /// Ends the scope of the innermost block's locals.
    fn forget(&mut self) {
        for name in self.blocks.last_mut().into_iter().flat_map(|block| block.locals.drain(..)) {
            self.locals.entry(name).or_default().pop();
        }
    }

    fn declare(&mut self, name: &'a str, known: Known<'a>, from: usize) {
        self.locals.entry(name).or_default().push(Local { known, from });
        self.blocks.last_mut().into_iter().for_each(|block| block.locals.push(name));
    }

    fn find(&mut self, at: usize) -> Option<&mut Local<'a>> {
        let name = self.text(at);
        self.locals.get_mut(name)?.iter_mut().rfind(|local| local.from <= at)
    }

    /// What the variable at a place holds.
    pub fn variable(&mut self, at: usize) -> Known<'a> {
        let global = if self.text(at) == "game" { Known::Game } else { Known::Nothing };
        self.find(at).map_or(global, |local| local.known)
    }

    /// The definition that the table at a place makes or patches, if its id is written out.
    fn defined(&self, at: usize) -> Option<&'a Def> {
        let before = |steps| self.text(at.wrapping_sub(steps));
        let id = if (before(4), before(3), before(1)) == ("patch", "(", ",") {
            self.constant(at - 2)?
        } else {
            Kind::from_name(if before(1) == "(" { before(2) } else { before(1) })?;
            let entry = self
                .entries(at)
                .into_iter()
                .find(|entry| (self.text(entry.start), self.text(entry.start + 1)) == ("id", "="))?;
            self.constant(entry.start + 2).filter(|_| entry.len() == 3)?
        };
        self.lookups.catalog.resolve(id.as_str()?, self.lookups.source.id(), Kind::ALL).ok()
    }

    /// The places of each argument, or each entry of a table, within the bracket at a place.
    pub fn entries(&self, bracket: usize) -> Vec<std::ops::Range<usize>> {
        let (end, mut entries) = (self.tokens[bracket].end, vec![]);
        let (mut start, mut at) = (bracket + 1, bracket + 1);
        while at <= end {
            if at == end || [",", ";"].contains(&self.text(at)) {
                entries.extend((start < at).then_some(start..at));
                start = at + 1;
            }
            at = self.tokens[at].end + 1;
        }
        entries
    }

    fn function(&mut self, at: usize) -> usize {
        let Some(bracket) = (at..self.tokens[at].end).find(|&place| self.text(place) == "(") else {
            return at + 1;
        };
        let table =
            self.blocks.last().filter(|block| block.opener == "{" && self.text(at.wrapping_sub(1)) == "=");
        let hook = table.and_then(|table| {
            let hook = Hook::from_name(self.text(at.wrapping_sub(2)))?;
            // Outside a definition, only its looks say that it is one.
            let is_alike = hook.name().starts_with("on_") && self.text(bracket + 3) == "event";
            (table.def.is_some() || is_alike).then_some(Within { hook, def: table.def, start: at })
        });
        self.open(at, None, hook.or(self.within()));
        self.signature(at, bracket, hook.is_some_and(|hook| hook.def.is_some()));
        if self.text(bracket.wrapping_sub(2)) == ":" {
            self.declare("self", Known::Nothing, at);
        }
        for (place, param) in self.entries(bracket).into_iter().enumerate() {
            let known = match (place, hook) {
                (0, Some(Within { def: Some(def), .. })) => Known::This(def),
                (1, Some(within)) => Known::Object(within.hook.argument().class),
                _ => Known::Nothing,
            };
            self.declare(self.text(param.start), known, at);
        }
        self.tokens[bracket].end + 1
    }

    /// The names from a place on, and the place after them.
    fn names(&self, mut at: usize) -> (Vec<&'a str>, usize) {
        let mut names = vec![];
        loop {
            names.push(self.text(at));
            at += if self.text(at + 1) == "<" { 4 } else { 1 };
            if self.text(at) != "," {
                return (names, at);
            }
            at += 1;
        }
    }

    fn local(&mut self, at: usize) -> usize {
        if self.text(at + 1) == "function" {
            self.declare(self.text(at + 2), Known::Nothing, at);
            return at + 1;
        }
        let (names, after) = self.names(at + 1);
        let (mut next, mut values) = (after, vec![]);
        while self.text(next) == if next == after { "=" } else { "," } && self.is(next + 1, Sort::Name) {
            let (known, end) = self.peek(next + 1);
            values.push(if self.ends_expression(end) { known } else { Known::Nothing });
            next = end;
        }
        // In `local item = item.def + item.slot`, where the old `item` ends is not worth finding.
        let is_plain = self.ends_expression(next) && self.text(next) != ",";
        for (place, name) in names.into_iter().enumerate() {
            let known =
                values.get(place).copied().filter(|known| is_plain && !matches!(known, Known::Field(_)));
            self.declare(name, known.unwrap_or(Known::Nothing), if is_plain { next } else { after });
        }
        after
    }

    fn each(&mut self, at: usize) -> usize {
        let (names, after) = self.names(at + 1);
        let is_list = ["ipairs", "pairs"].contains(&self.text(after + 1))
            && self.text(after + 2) == "("
            && self.is(after + 3, Sort::Name);
        let entry = match is_list.then(|| self.peek(after + 3)) {
            Some((Known::List(class), end)) if self.text(end) == ")" => Known::Object(class),
            _ => Known::Nothing,
        };
        self.looping.extend(
            names
                .into_iter()
                .enumerate()
                .map(|(place, name)| (name, if place == 1 { entry } else { Known::Nothing })),
        );
        after
    }

    /// What a chain gives and where it ends. It reports nothing, as the chain's own turn will come.
    fn peek(&mut self, at: usize) -> (Known<'a>, usize) {
        let reported = self.problems.len();
        let found = self.chain(at);
        self.problems.truncate(reported);
        found
    }

    fn name(&mut self, at: usize) {
        let (name, before, after) = (self.text(at), self.text(at.wrapping_sub(1)), self.text(at + 1));
        let in_table = self.blocks.last().is_some_and(|block| block.opener == "{");
        if [".", ":", "::", "goto"].contains(&before) && (before != "::" || after == "::")
            || (in_table && after == "=")
        {
            return;
        }
        let hook_start = self.within().map(|within| within.start);
        if after == "=" {
            let local = self
                .find(at)
                .map(|local| std::mem::replace(local, Local { known: Known::Nothing, ..*local }));
            if hook_start.is_some_and(|start| local.is_none_or(|local| local.from < start)) {
                let message = format!(
                    "a hook cannot assign `{name}`, which lives outside it; keep it in `state`, or declare it `local` in the hook"
                );
                self.report(at, Problem::error, message);
            }
        } else if self.find(at).is_some()
            || self.lookups.globals.binary_search_by(|global| global.as_str().cmp(name)).is_ok()
        {
            self.chain(at);
        } else if hook_start.is_some() {
            self.unknown_global(at);
        }
    }

    fn unknown_global(&mut self, at: usize) {
        let (name, def) = (self.text(at), self.within().and_then(|within| within.def));
        let mut locals: Vec<_> =
            self.locals.iter().filter(|(_, scopes)| !scopes.is_empty()).map(|(name, _)| *name).collect();
        locals.sort_unstable();
        let mend = match def {
            Some(def) if def.params.get(name).or(def.state.get(name)).is_some() => {
                format!("; did you mean `self.{name}`?")
            }
            _ if ["self", "event", "rules"].contains(&name) => "; name it among the hook's parameters".into(),
            _ => {
                did_you_mean(name, locals.into_iter().chain(self.lookups.globals.iter().map(String::as_str)))
            }
        };
        // In a mod that did not load whole, it may be defined in the part that is missing.
        if self.lookups.is_whole || !mend.is_empty() {
            let make = if [".", ":", "(", "{", "["].contains(&self.text(at + 1)) {
                Problem::error
            } else {
                Problem::warning
            };
            self.report(
                at,
                make,
                lua::left_out(name).unwrap_or(format!("`{name}` is not defined, so it is nil{mend}")),
            );
        }
    }
}
