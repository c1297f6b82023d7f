//! What a script may ask of a run. Each limit is far above real use; passing one is a runaway.

/// Effects from one call.
pub const EFFECTS: usize = 10_000;
/// Follow-on events and timers that one definition may cause in a drop, or in one action.
pub const FOLLOW_ONS: u32 = 20_000;
/// Thousands of instructions that one definition may use in a drop, or in one action.
pub const FUEL: u32 = 30_000;
/// Pegs on a board, popped ones included.
pub const PEGS: usize = 5_000;
/// Balls in flight at once.
pub const BALLS: usize = 500;
/// Balls in the course of one drop.
pub const BALLS_PER_DROP: usize = 2_000;
/// Buckets in a row.
pub const BUCKETS: usize = 12;
/// Items of every kind together.
pub const ITEMS: usize = 300;
/// Timers waiting at once.
pub const TIMERS: usize = 500;
/// Offers in the shop.
pub const OFFERS: usize = 24;
/// Rounds to choose between.
pub const CHOICES: usize = 4;
/// Magnets, banners, meters and other entries that one derivation of the rules may add.
pub const RULE_ENTRIES: usize = 1_000;
/// The most money, owned or owed.
pub const MONEY: i64 = 1_000_000_000_000_000;
/// The longest seed, in bytes.
pub const SEED: usize = 1_000;
