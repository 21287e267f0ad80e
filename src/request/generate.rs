//! The options that a random maze and a random city share.

use crate::Size;
use crate::base::input::{Share, options::options};
use crate::base::random::USUAL_DENSITY;

pub(super) const USUAL_SIZE: Size = Size { rows: 12, cols: 20 };

options! {
    pub(crate) struct GridOptions {
        /// The number of rows and columns
        "size" "ROWSxCOLS" => size: Size = USUAL_SIZE,
        /// The share of cells that are blocked, as 0.2 or 20%
        "density" "SHARE" => density: Share = USUAL_DENSITY,
        /// Within one version, the same seed gives the same problem on every platform
        "seed" "N" => seed: u64 = "a new one",
    }
}
