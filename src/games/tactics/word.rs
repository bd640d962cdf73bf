//! Enums whose values are written as words in scenarios, positions and states.

pub trait Word: Copy + 'static {
    const ALL: &'static [Self];
    /// In the order of [`Word::ALL`].
    const WORDS: &'static [&'static str];

    fn word(self) -> &'static str;

    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().position(|&word| word == text).map(|index| Self::ALL[index])
    }
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(export, export_to = "tactics.ts"))]
        pub enum $name {
            $($(#[$note])* #[cfg_attr(test, ts(rename = $word), schemars(rename = $word))] $variant),+
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::games::tactics::word::Word::word(*self))
            }
        }

        impl $crate::games::tactics::word::Word for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const WORDS: &'static [&'static str] = &[$($word),+];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

pub(super) use words;
