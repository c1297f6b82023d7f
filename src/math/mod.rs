//! Vectors, aims and random streams that give the same bits on every CPU.
//!
//! Only `+ - * /` and `sqrt` come from the hardware; everything else comes from `libm`.

mod aim;
mod stream;
mod vec2;

pub use aim::Aim;
pub use stream::Stream;
pub use vec2::Vec2;

/// The largest magnitude that a score reaches.
pub const SCORE_LIMIT: f64 = 1e308;

/// Keeps the result of adding or multiplying two finite scores finite.
pub fn saturate(score: f64) -> f64 {
    score.clamp(-SCORE_LIMIT, SCORE_LIMIT)
}
