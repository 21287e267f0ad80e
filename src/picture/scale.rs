//! A chart's axis: where values go on it, and its ticks.

/// An axis that is logarithmic when its values span more than two powers of ten.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    logarithmic: bool,
    /// The ends, and the distance between ticks. On a logarithmic axis they are exponents.
    low: f64,
    high: f64,
    step: f64,
}

/// About the most ticks that fit along a panel.
const TICKS: f64 = 5.0;

impl Scale {
    pub(super) fn new(values: impl Iterator<Item = f64> + Clone) -> Scale {
        let most = values.clone().fold(1.0, f64::max);
        let least = values.filter(|&value| value > 0.0).fold(most, f64::min);
        if most > 100.0 * least {
            let (low, high) = ((least.log10() - 0.1).floor(), most.log10().ceil());
            return Scale {
                logarithmic: true,
                low,
                high,
                step: ((high - low) / TICKS).ceil(),
            };
        }
        let power = 10f64.powf((most / TICKS).log10().floor());
        let round_steps = [1.0, 2.0, 5.0].map(|times| times * power);
        let step = round_steps
            .into_iter()
            .find(|step| step * TICKS >= most)
            .unwrap_or(10.0 * power);
        Scale {
            logarithmic: false,
            low: 0.0,
            high: (most / step).ceil() * step,
            step,
        }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub(super) fn share(self, value: f64) -> f64 {
        let place = if self.logarithmic {
            value.log10().max(self.low)
        } else {
            value
        };
        (place - self.low) / (self.high - self.low)
    }

    /// The values that get a line and a label.
    pub(super) fn ticks(self) -> impl Iterator<Item = f64> {
        let count = ((self.high - self.low) / self.step + 1e-9) as u32;
        let places = (0..=count).map(move |tick| self.low + f64::from(tick) * self.step);
        places.map(move |place| {
            if self.logarithmic {
                10f64.powf(place)
            } else {
                place
            }
        })
    }

    pub(super) fn title(self, name: &str) -> String {
        if self.logarithmic {
            format!("{name} (log scale)")
        } else {
            name.into()
        }
    }
}

/// A tick's label, as in 12.5k.
pub(super) fn brief(value: f64) -> String {
    if value >= 1e12 {
        return format!("{value:.1e}");
    }
    let units = [(1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (unit, suffix) = units
        .into_iter()
        .find(|&(unit, _)| value >= unit * 0.999)
        .unwrap_or((1.0, ""));
    format!("{}{suffix}", (value / unit * 1000.0).round() / 1000.0)
}
