//! Colours, in sRGB with straight alpha.

/// Red, green, blue and alpha, each 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const CLEAR: Self = Self([0; 4]);

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// The same colour with its opacity multiplied by `alpha`, 0 to 1.
    pub fn alpha(mut self, alpha: f64) -> Self {
        self.0[3] = (f64::from(self.0[3]) * alpha.clamp(0.0, 1.0) + 0.5) as u8;
        self
    }

    /// This colour at `amount` 0 and `other` at 1.
    pub fn mix(self, other: Self, amount: f64) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let channel = |i: usize| f64::from(self.0[i]) * (1.0 - amount) + f64::from(other.0[i]) * amount;
        Self(std::array::from_fn(|i| (channel(i) + 0.5) as u8))
    }

    /// Lighter or darker by a factor, and no greyer.
    pub fn times(self, factor: f64) -> Self {
        let [r, g, b] = [0, 1, 2].map(|i| (f64::from(self.0[i]) * factor) as u8);
        Self([r, g, b, self.0[3]])
    }

    /// How bright it looks, 0 to 1.
    pub fn brightness(self) -> f64 {
        let [r, g, b, _] = self.0.map(f64::from);
        (0.299 * r + 0.587 * g + 0.114 * b) / 255.0
    }

    /// The nearest tint or shade that can be read where text of colour `text` can.
    pub fn legible_like(self, text: Self) -> Self {
        let brightness = self.brightness();
        if text.brightness() < 0.5 {
            // Deepened before it is darkened, so that yellow turns amber and not mud.
            let deep = Self(self.0.map(|channel| (f64::from(channel).powi(2) / 255.0) as u8));
            let rich = self.mix(deep, if brightness > 0.4 { 0.8 } else { 0.0 });
            rich.times((0.4 / rich.brightness().max(0.01)).min(1.0))
        } else {
            self.mix(Self::WHITE, (0.64 - brightness) / (1.01 - brightness))
        }
    }

    pub(super) fn premultiplied(self) -> u32 {
        let [r, g, b, a] = self.0.map(u32::from);
        (r * a / 255) | (g * a / 255) << 8 | (b * a / 255) << 16 | a << 24
    }
}
