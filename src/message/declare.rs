//! How a module declares what it can say.

/// Declares a module's messages, grouped by [`Topic`](crate::Topic), each in English and Chinese.
///
/// ```text
/// messages! {
///     Board {
///         too_wide(most) =
///             "a grid is at most {most} squares wide; give {--from list}",
///             "网格最宽 {most} 格；请选 {--from list}";
///     }
/// }
/// ```
///
/// That makes the function `too_wide(most) -> Message`, the variant `MessageKind::TooWide` for
/// [`Message::is`](crate::Message::is), and a test that both languages have the same slots.
/// `template.rs` describes the slots.
macro_rules! messages {
    ($($topic:ident {
        $($name:ident($($value:ident),*) = $english:literal, $chinese:literal;)*
    })*) => { pastey::paste! {
        /// One variant for each of this module's messages.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "the variants follow the messages' names")]
        pub(crate) enum MessageKind {
            $($([<$name:camel>],)*)*
        }

        $($(
            #[cold]
            pub(crate) fn $name($($value: impl Into<$crate::message::Value>),*) -> $crate::Message {
                static TEMPLATE: $crate::message::Template = $crate::message::Template {
                    kind: &MessageKind::[<$name:camel>],
                    name: stringify!($name),
                    topic: $crate::Topic::$topic,
                    english: $english,
                    chinese: $chinese,
                };
                $crate::Message::new(&TEMPLATE, vec![$((stringify!($value), $value.into())),*])
            }
        )*)*

        #[test]
        fn both_languages_have_the_same_slots() {
            $($(
                $crate::message::Template::assert_sound(
                    $english,
                    $chinese,
                    &[$(stringify!($value)),*],
                );
            )*)*
        }
    }};
}
pub(crate) use messages;
