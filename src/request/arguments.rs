//! Reading the arguments of a request that are not options.

use crate::base::input::{OptionType, Value};
use crate::{Cell, Die, InputError, Size};

macro_rules! arguments {
    ($($type:ty),*) => {$(
        /// Reads it as an option of this type is read.
        impl TryFrom<&Value> for $type {
            type Error = InputError;

            fn try_from(value: &Value) -> Result<$type, InputError> {
                OptionType::read(value)
            }
        }
    )*};
}

arguments!(Cell, Die, Size);
#[cfg(feature = "delivery")]
arguments!(crate::delivery::Position);
