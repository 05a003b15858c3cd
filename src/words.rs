//! Enums whose variants stand for texts. All the texts of one are joined in a single string, which
//! is far smaller on the 8086 than a `match` on text or an array of `&str`.

/// Declares an enum of words that users type.
///
/// ```
/// pilota_programs::keywords! {
///     enum Verb { Show = "show", Undo = "undo" }
/// }
/// assert_eq!(Verb::find(b"UNDO"), Some(Verb::Undo));
/// assert_eq!(Verb::Show.word(), b"show");
/// ```
#[macro_export]
macro_rules! keywords {
    ($(#[$about:meta])* $visibility:vis enum $name:ident {
        $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$note])* $variant),+
        }

        #[allow(dead_code, reason = "not every enum is read in both directions")]
        impl $name {
            const WORDS: &'static str = $crate::joined!(" ", $($word),+);

            /// Every variant, in order.
            $visibility const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The variant that `word` names, in any case.
            #[inline(always)]
            $visibility fn find(word: &[u8]) -> Option<Self> {
                // The comparisons fold away, since each variant is its own position.
                let position = ::pilota::base::parse::keyword(word, Self::WORDS)?;
                $(if position == Self::$variant as u8 {
                    return Some(Self::$variant);
                })+
                None
            }

            /// The word as it is declared.
            #[inline(always)]
            $visibility fn word(self) -> &'static [u8] {
                ::pilota::base::parse::item(
                    $crate::joined!("|", $($word),+).as_bytes(),
                    self as u8,
                )
            }
        }
    };
}

/// Declares an enum of things to say. The texts are turned into code page 437 while compiling.
///
/// ```
/// pilota_programs::messages! {
///     enum Verdict { Mate = "Checkmate", Draw = "Draw, ½ each" }
/// }
/// assert_eq!(Verdict::Draw.text(), b"Draw, \xAB each");
/// ```
#[macro_export]
macro_rules! messages {
    ($(#[$about:meta])* $visibility:vis enum $name:ident {
        $($(#[$note:meta])* $variant:ident = $text:literal),+ $(,)?
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$note])* $variant),+
        }

        #[allow(dead_code, reason = "not every enum is listed")]
        impl $name {
            /// Every variant, in order.
            $visibility const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// What to say.
            #[inline(always)]
            $visibility fn text(self) -> &'static [u8] {
                const TEXTS: &[u8] = ::pilota::cp437!($crate::joined!("|", $($text),+));
                ::pilota::base::parse::item(TEXTS, self as u8)
            }
        }
    };
}

/// Joins texts with a separator of one byte. A text that holds the separator is a compile error,
/// since it would shift all that follow.
#[doc(hidden)]
#[macro_export]
macro_rules! joined {
    ($separator:literal, $first:literal $(, $rest:literal)*) => {
        const {
            let contents = concat!($first $(, $rest)*).as_bytes();
            let mut at = 0;
            while at < contents.len() {
                assert!(contents[at] != $separator.as_bytes()[0], "a text holds the separator");
                at += 1;
            }
            concat!($first $(, $separator, $rest)*)
        }
    };
}
