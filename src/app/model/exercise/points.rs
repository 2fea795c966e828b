//! What a maze is worth.

use std::{fmt, iter::Sum};

use serde::{Deserialize, Serialize, Serializer};

const HUNDREDTHS: f64 = 100.0;
const MOST: f64 = 1e6;

/// A number of hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points(u64);

impl Points {
    pub const ONE: Self = Self(HUNDREDTHS as u64);

    fn value(self) -> f64 {
        self.0 as f64 / HUNDREDTHS
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        let hundredths = (value * HUNDREDTHS).round();
        ((0.0..=MOST).contains(&value) && (hundredths / HUNDREDTHS - value).abs() < 1e-9)
            .then_some(Self(hundredths as u64))
            .ok_or("points are from 0 to a million, with at most two decimals")
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|it| it.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(out)
    }
}

/// Whole points have no decimal point.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % Self::ONE.0 {
            0 => serializer.serialize_u64(self.0 / Self::ONE.0),
            _ => serializer.serialize_f64(self.value()),
        }
    }
}
