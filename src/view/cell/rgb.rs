//! A colour, and how to mix and compare colours.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    /// This colour, `percent` of the way to `other`.
    pub fn toward(self, other: Self, percent: u32) -> Self {
        Self(std::array::from_fn(|part| {
            ((u32::from(self.0[part]) * (100 - percent) + u32::from(other.0[part]) * percent) / 100) as u8
        }))
    }

    /// Its approximate relative luminance, from 0 to 1.
    pub fn luminance(self) -> f32 {
        self.0
            .into_iter()
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(part, weight)| weight * (f32::from(part) / 255.0).powf(2.2))
            .sum()
    }

    /// The contrast ratio of the web's accessibility guidelines. 1 is no contrast, and 4.5 is enough for small text.
    pub fn contrast(self, other: Self) -> f32 {
        (self.luminance().max(other.luminance()) + 0.05) / (self.luminance().min(other.luminance()) + 0.05)
    }

    /// Black or white, whichever reads better on it.
    pub fn ink(self) -> Self {
        if self.luminance() > 0.18 { rgb(0x000000) } else { rgb(0xffffff) }
    }
}
