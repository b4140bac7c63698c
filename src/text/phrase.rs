//! What a catalogue is asked for: an entry's name, and its arguments.

use std::fmt::Debug;

#[derive(Clone, Debug)]
pub struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(usize),
    /// Chooses the entry's attribute of this name. With no such attribute, its main text serves.
    Case(String),
    /// If true, chooses the attribute that is named after the argument.
    Flag(bool),
    /// Chooses the attribute `no-ARGUMENT`.
    Absent,
    Phrase(Phrase),
    /// With the entry that joins two items.
    List(&'static str, Vec<Value>),
}

pub trait ToValue {
    fn to_value(&self) -> Value;
}

/// A source of example values, for checking the catalogues.
pub trait Samples<T> {
    fn samples() -> Vec<T>;
}

impl Phrase {
    /// The attribute that the arguments choose.
    pub fn case(&self) -> Option<String> {
        self.arguments.iter().find_map(|(name, value)| match value {
            Value::Case(case) => Some(case.clone()),
            Value::Flag(true) => Some((*name).into()),
            Value::Absent => Some(format!("no-{name}")),
            _ => None,
        })
    }
}

impl Value {
    /// Gives a phrase one more argument.
    pub fn with(mut self, name: &'static str, value: impl ToValue) -> Self {
        if let Self::Phrase(phrase) = &mut self {
            phrase.arguments.push((name, value.to_value()));
        }
        self
    }
}

pub fn phrase(id: &'static str) -> Value {
    Value::Phrase(Phrase { id, arguments: Vec::new() })
}

/// The attribute of entry `id` that is named after an enum's variant.
pub fn variant(id: &'static str, of: impl Debug) -> Value {
    phrase(id).with("case", case(of))
}

/// The name of an enum's variant.
pub fn case(of: impl Debug) -> Value {
    Value::Case(format!("{of:?}").chars().take_while(char::is_ascii_alphanumeric).collect())
}

pub fn verbatim(text: &str) -> Value {
    Value::Text(text.into())
}

pub fn list(joiner: &'static str, items: impl IntoIterator<Item = impl ToValue>) -> Value {
    Value::List(joiner, items.into_iter().map(|item| item.to_value()).collect())
}

/// Declares `Message`, and the [`Phrase`] of each of its variants.
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $name:ident $(($($field:ident: $type:ty),+))? $(=> { $($argument:ident: $value:expr),+ $(,)? })?,
    )*) => {
        /// A whole sentence or label. It is an error too, so that a command can fail with one.
        #[derive(Clone, Debug, PartialEq, thiserror::Error)]
        #[error("{self:?}")]
        pub enum Message {
            $($(#[$doc])* $name $(($($type),+))?,)*
        }

        impl Message {
            pub fn phrase(&self) -> super::phrase::Phrase {
                use super::phrase::{Phrase, ToValue};
                match self {
                    $(Self::$name $(($($field),+))? => Phrase {
                        id: stringify!($name),
                        arguments: messages!(@arguments [$($($field)+)?] $($($argument: $value),+)?),
                    },)*
                }
            }

            /// Every message, with every pair of samples of any two of its fields.
            ///
            /// It is generic so that only the tests, which have the samples, compile it.
            pub fn samples<S>() -> Vec<Self>
            where
                $($($(S: super::Samples<$type>,)+)?)*
            {
                let mut all = Vec::new();
                // A function for each message compiles much faster than one for all.
                let adders: &[fn(&mut Vec<Self>)] = &[$(|all| {
                    messages!(@samples 0, [$($($field: $type),+)?] all.push(Self::$name $(($($field.to_owned()),+))?));
                }),*];
                for add in adders {
                    add(&mut all);
                }
                all
            }
        }
    };
    (@arguments [$($field:ident)*]) => { vec![$((stringify!($field), $field.to_value())),*] };
    (@arguments $fields:tt $($argument:ident: $value:expr),+) => {
        vec![$((stringify!($argument), $value.to_value())),+]
    };
    (@samples $varied:expr, [] $add:expr) => { $add };
    (@samples $varied:expr, [$field:ident: $type:ty $(, $others:ident: $types:ty)*] $add:expr) => {
        let samples = <S as super::Samples<$type>>::samples();
        let count = if $varied < 2 { samples.len() } else { 1 };
        for (_place, $field) in samples[..count].iter().enumerate() {
            messages!(@samples $varied + _place.min(1), [$($others: $types),*] $add);
        }
    };
}

pub(super) use messages;
