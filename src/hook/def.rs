//! Definitions: the data of a trinket, boss, ball or anything else that a script defines.

use super::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

choice! {
    /// The definers, in the order in which their hooks are called.
    Kind {
        Mode = "mode", Shop = "shop", Difficulty = "difficulty", Kit = "kit", Board = "board", Peg = "peg",
        Bucket = "bucket", Ball = "ball", Boss = "boss", Upgrade = "upgrade", Perk = "perk", Trinket = "trinket",
    }
}
choice! {
    /// How seldom the shop offers something.
    Rarity { Common = "common", Uncommon = "uncommon", Rare = "rare", Legendary = "legendary" }
}
choice! {
    /// How often in a drop a kind of peg scores.
    Scores { Once = "once", Always = "always", Never = "never" }
}

impl Kind {
    /// Whether a player can own, buy and lose it.
    pub fn is_goods(self) -> bool {
        matches!(self, Self::Trinket | Self::Ball | Self::Perk | Self::Upgrade)
    }

    /// The doc text of its definer.
    pub fn doc(self) -> &'static str {
        match self {
            Self::Mode => {
                "Defines a game: its rounds, its payouts and its end. It appears on the title screen."
            }
            Self::Shop => "Defines the shop's stock and prices. Runs use the shop that loads last.",
            Self::Difficulty => "Defines a difficulty level. A run also has every level of lower `order`.",
            Self::Kit => "Defines what a run starts with.",
            Self::Board => "Defines a layout of pegs.",
            Self::Peg => "Defines a kind of peg. Each peg on the board has its own state.",
            Self::Bucket => "Defines a kind of bucket. Each bucket on the board has its own state.",
            Self::Ball => {
                "Defines a ball for the player's bag. Its drop hooks and `rules` run while it is in hand."
            }
            Self::Boss => "Defines a boss, which is active for one round.",
            Self::Upgrade => "Defines a lasting change to which pegs appear. It takes no slot.",
            Self::Perk => "Defines a lasting bonus. It takes no slot.",
            Self::Trinket => {
                "Defines a trinket. It takes a slot, and the slots act in order, from the top of the rack down."
            }
        }
    }
}

/// The declaration of a data field of a definition.
#[derive(Debug)]
pub struct DefField {
    pub field: Field,
    /// The definers that take it; all of them if empty.
    pub kinds: &'static [Kind],
}

impl DefField {
    pub fn suits(&self, kind: Kind) -> bool {
        self.kinds.is_empty() || self.kinds.contains(&kind)
    }
}

macro_rules! def {
    ($($(#[doc = $doc:literal])* [$($kind:ident),*] $name:ident: $type:ty = $default:expr;)*) => {
        /// Everything about a definition but its code.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Def {
            pub id: Id,
            pub kind: Kind,
            pub hooks: HookSet,
            /// Hooks that another mod's `patch` wrote, and that mod.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub patched: Vec<(Hook, SmolStr)>,
            $($(#[doc = $doc])* #[serde(skip_serializing_if = "Typed::is_absent")] pub $name: $type,)*
        }

        impl Default for Def {
            fn default() -> Self {
                Self { id: Id::new(""), kind: Kind::Trinket, hooks: HookSet::default(), patched: vec![], $($name: $default),* }
            }
        }

        impl Def {
            /// Every data field but `id`.
            pub const FIELDS: &[DefField] = &[$(DefField {
                field: crate::field!(stringify!($name), $type $(, $doc)*),
                kinds: &[$(Kind::$kind),*],
            }),*];

            /// A data field, as scripts see it.
            pub fn get(&self, name: &str) -> Option<Value> {
                match name { $(stringify!($name) => Some(self.$name.value()),)* _ => None }
            }

            fn assign(&mut self, name: &str, value: &Value, scope: &Scope) -> Result<(), String> {
                match name { $(stringify!($name) => self.$name = Typed::read(value, scope)?,)* _ => {} }
                Ok(())
            }
        }
    };
}

def! {
    /// The name on its card; by default made from its id.
    [] name: SmolStr = SmolStr::default();
    /// What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
    [] text: SmolStr = SmolStr::default();
    /// Constants, read through `self` and tunable in the Workshop.
    [] params: Table = Table::EMPTY;
    /// Saved values, read and written through `self`. A field that starts empty is declared as `false`.
    [] state: Table = Table::EMPTY;
    /// The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
    [] icon: Option<SmolStr> = None;
    /// Its colour, such as `"#ff8800"`.
    [] color: Option<Color> = None;
    /// Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
    [] sound: Option<SmolStr> = None;
    /// Words that other scripts can ask for with `def:has_tag`.
    [] tags: Vec<SmolStr> = vec![];
    /// Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and
    /// kind of peg are the defaults.
    [] order: i64 = 100;
    /// Whether to keep it out of shops, random picks and menus. Scripts can still name it.
    [] hidden: bool = false;
    /// How seldom it is offered; `common` by default.
    [Trinket, Ball, Perk, Upgrade, Boss, Peg] rarity: Rarity = Rarity::Common;
    /// Its price. By default the shop goes by its rarity.
    [Trinket, Ball, Perk, Upgrade, Boss, Peg] cost: Option<i64> = None;
    /// A flag that must be set before it is offered or picked.
    [Trinket, Ball, Perk, Upgrade, Boss, Board] needs: Option<SmolStr> = None;
    /// The first ante in which it is offered or picked; 1 by default.
    [Trinket, Ball, Perk, Upgrade, Boss, Board] min_ante: u32 = 1;
    /// Whether it is kept for the last ante.
    [Boss] finale: bool = false;
    /// The runs that a player must have won to choose it.
    [Kit] unlock_wins: u32 = 0;
    /// The ante that a player must have reached to choose it.
    [Kit] unlock_ante: u32 = 0;
    /// The share of its speed into the peg that a ball keeps; 0.7 by default.
    [Peg] bounce: f64 = 0.7;
    /// Its radius in pixels, unless the board gives one; 11 by default.
    [Peg] radius: f64 = 11.0;
    /// `once` a drop (the default), `always`, or `never`. A kind that never scores is part of the
    /// scenery: it gets `on_touch`, never lights, and does not end the guide.
    [Peg] scores: Scores = Scores::Once;
    /// Hits that it absorbs before it can score, unless the board says otherwise; 0 by default.
    [Peg] armor: u32 = 0;
    /// Whether it pops at the end of a drop that lit it; true by default.
    [Peg] pops: bool = true;
    /// Whether balls bounce off it; true by default.
    [Peg] solid: bool = true;
    /// Whether its own movement adds to a bounce; true by default.
    [Peg] carries: bool = true;
    /// The name of an icon drawn small on a peg, ball or bucket, so that colour is not its only sign.
    [Peg, Ball, Bucket] symbol: Option<SmolStr> = None;
    /// How it is drawn. Pegs: `gem`, `metal`, `rock`, `ring` or `cup`. Modes: `space`.
    [Peg, Mode] look: Option<SmolStr> = None;
    /// The antes to win; 1 by default.
    [Mode] antes: u32 = 1;
    /// The names of an ante's rounds.
    [Mode] rounds: Vec<SmolStr> = vec![];
    /// Whether it is played in real time: the player steers, and there is no kit, shop or choice of round.
    [Mode] arcade: bool = false;
}

impl Def {
    /// A definition with every default. `bare` is the id without the mod.
    pub fn new(kind: Kind, mod_id: &str, bare: &str) -> Result<Self, String> {
        let allowed = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        if bare.is_empty() || bare.len() > 100 || !bare.chars().all(allowed) {
            return Err(format!("the id \"{bare:.100}\" must be 1 to 100 letters, digits, `_` or `-`"));
        }
        let capital = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
        };
        let name = bare.split(['_', '-']).map(capital).collect::<Vec<_>>().join(" ").into();
        Ok(Self { id: Id::new(&format!("{mod_id}:{bare}")), kind, name, ..Self::default() })
    }

    /// Sets a data field. `params` and `state` are merged key by key into what is there.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        if Hook::from_name(name).is_some() {
            return Err(format!("`{name}` must be a function, not {}", value.describe()));
        }
        if !self.field_names().any(|known| known == name) {
            return Err(self.unknown(name));
        }
        let (params, state) = (self.params.clone(), self.state.clone());
        let scope = Scope { catalog: &Catalog::default(), home: "", exists: &|_| false };
        self.assign(name, value, &scope).map_err(|problem| format!("`{name}` {problem}"))?;
        match name {
            "params" => self.params = params.merged(&self.params),
            "state" => self.state = state.merged(&self.state),
            _ => return Ok(()),
        }
        match self.params.names().find(|name| self.state.get(name).is_some()) {
            Some(both) => Err(format!("`{both}` is in both `params` and `state`; keep it in one")),
            None => Ok(()),
        }
    }

    /// Notes that `writer`, a mod, gave or removed a hook.
    pub fn set_hook(&mut self, name: &str, present: bool, writer: &str) -> Result<Hook, String> {
        if self.field_names().any(|known| known == name) {
            return Err(format!("`{name}` must be a value, not a function"));
        }
        let hook = Hook::from_name(name).ok_or_else(|| self.unknown(name))?;
        if !hook.suits(self.kind) {
            return Err(format!("`{name}` is never called on a {}; remove it", self.kind.name()));
        }
        self.hooks.set(hook, present);
        self.patched.retain(|(other, _)| *other != hook);
        if present && writer != self.id.mod_id() {
            self.patched.push((hook, writer.into()));
        }
        Ok(hook)
    }

    /// The mod in which a bare id in this hook is looked up first.
    #[inline]
    pub fn home(&self, hook: Hook) -> &str {
        self.patched.iter().find(|(other, _)| *other == hook).map_or(self.id.mod_id(), |(_, home)| home)
    }

    fn field_names(&self) -> impl Iterator<Item = &'static str> {
        Self::FIELDS.iter().filter(|field| field.suits(self.kind)).map(|field| field.field.name)
    }

    fn unknown(&self, name: &str) -> String {
        let hooks = Hook::ALL.iter().filter(|info| info.hook.suits(self.kind)).map(|info| info.name);
        let mend = match did_you_mean(name, self.field_names().chain(hooks)) {
            _ if ["description", "desc"].contains(&name) => "; a card's words are its `text`".into(),
            none if none.is_empty() => "; put your own values in `params` or `state`".into(),
            suggestion => suggestion,
        };
        format!("a {} has no field or hook `{name}`{mend}", self.kind.name())
    }
}
