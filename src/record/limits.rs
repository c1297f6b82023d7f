//! What a save or a replay may hold. Each limit is far above real use.

/// Bytes in a file. A whole run takes about a two-hundredth of it.
pub const FILE: u64 = 32 << 20;
/// Bytes in one chunk, once inflated.
pub const CHUNK: u64 = 16 << 20;
/// Bytes in a whole journal, once inflated.
pub const JOURNAL: u64 = 512 << 20;
/// Steps from one entry of a journal to the next: 19 hours.
pub const WAIT: u64 = 1 << 24;
