//! Results and errors on their way to JavaScript.

use diepath::picture::Picture;
use diepath::request::Value;
use diepath::{InputError, SolveError};
use serde::Serialize;
use serde_json::value::RawValue;
use std::fmt::Display;
use wasm_bindgen::JsValue;

pub(crate) type Reply = Result<String, Failure>;

/// It is thrown as JSON.
#[derive(Serialize)]
pub(crate) struct Failure {
    kind: &'static str,
    message: String,
    details: Box<RawValue>,
}

pub(crate) fn raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("every result is plain data")
}

pub(crate) fn json(value: &impl Serialize) -> Reply {
    Ok(raw(value).get().into())
}

/// A scene is JSON already.
pub(crate) fn scene(picture: Picture) -> Box<RawValue> {
    RawValue::from_string(picture.to_string()).expect("a scene is JSON")
}

/// A result's keys, and the report that the command prints.
#[derive(Serialize)]
pub(crate) struct Report<T> {
    #[serde(flatten)]
    result: T,
    text: String,
}

impl<T: Display> Report<T> {
    pub(crate) fn of(result: T) -> Report<T> {
        Report {
            text: result.to_string(),
            result,
        }
    }
}

impl Failure {
    /// For an argument that the library never saw.
    pub(crate) fn input(message: impl Display) -> Failure {
        Failure {
            kind: "input",
            message: message.to_string(),
            details: raw(&()),
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        Failure {
            details: raw(&error),
            ..Failure::input(&error)
        }
    }
}

impl<T: Display> From<SolveError<T>> for Failure
where
    SolveError<T>: Serialize,
{
    fn from(error: SolveError<T>) -> Failure {
        let kind = match error {
            SolveError::Input(_) => "input",
            SolveError::NoRoute(_) => "no-route",
            _ => "unfinished",
        };
        Failure {
            kind,
            message: error.to_string(),
            details: raw(&error),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Failure {
        // The place is in JSON that the caller never wrote.
        let message = error.to_string();
        Failure::input(
            message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause),
        )
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        raw(&failure).get().into()
    }
}

/// Options cross as a JSON list of each one's name and value.
pub(crate) fn stated(options: &str) -> Result<Vec<(String, Value)>, Failure> {
    Ok(serde_json::from_str(options)?)
}

/// Any other argument crosses as the JSON of its value.
pub(crate) fn argument<T: for<'a> TryFrom<&'a Value, Error = InputError>>(
    json: &str,
) -> Result<T, Failure> {
    Ok(T::try_from(&serde_json::from_str(json)?)?)
}
