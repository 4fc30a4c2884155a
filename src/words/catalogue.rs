//! One language's messages, with English behind them.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumberType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::syntax::parsed;
use crate::bingo::{Language, Look};
use crate::prose::{grouped, listed, shortened};

/// In bytes. Messages can quote each other, so a short catalogue could say something endless.
const LONGEST_SAYING: usize = 20_000;

/// A language that is built in.
pub(crate) struct BuiltIn {
    pub code: &'static str,
    pub english_name: &'static str,
    /// All of its files, as one catalogue.
    pub text: &'static str,
}

macro_rules! files {
    ($code:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("catalogues/", $code, "/", $file, ".ftl")), "\n"),*)
    };
}
pub(super) use files;

macro_rules! built_in {
    ($($code:literal $name:literal),*) => {
        [$(BuiltIn {
            code: $code,
            english_name: $name,
            text: files!($code: "language" "bingo" "paper" "evening" "nets" "reasons" "refusals"
                "cards" "screens" "setup" "lessons" "guide"),
        }),*]
    };
}

pub(crate) static BUILT_IN: [BuiltIn; 6] = built_in!(
    "en" "English", "es" "Spanish", "fr" "French", "de" "German", "pt" "Portuguese", "it" "Italian"
);

/// Why a catalogue was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CatalogueError {
    message: String,
    /// The bytes of the text that are at fault.
    pub span: Option<Range<usize>>,
}

impl CatalogueError {
    pub(super) fn new(message: impl Into<String>, span: Option<Range<usize>>) -> Self {
        Self { message: message.into(), span }
    }

    pub(crate) fn unknown(name: &str) -> Self {
        let (name, codes) = (shortened(name, 40), listed(BUILT_IN.iter().map(|one| one.code)));
        Self::new(format!("there is no language `{name}`; those built in are {codes}"), None)
    }
}

/// A message with its variables filled in: `say!(words, "page-of", page = 1, pages = 2)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// What players read and hear, in one language. A clone is cheap.
#[derive(Clone)]
pub(crate) struct Words(pub(super) Arc<Catalogue>);

pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Those for cards, for the screens, which every phone asks for, and for all the pages.
    pub phrases: [OnceLock<super::Phrases>; 3],
}

impl Words {
    pub(crate) fn english() -> &'static Self {
        Self::built_in(0)
    }

    /// The words of a deck with this look.
    pub(crate) fn of(look: &Look) -> Result<Self, CatalogueError> {
        match &look.language {
            None => Ok(Self::english().clone()),
            Some(Language::Code(code)) => {
                Self::named(code).cloned().ok_or_else(|| CatalogueError::unknown(code))
            }
            Some(Language::Catalogue(text)) => Ok(Self::read(text)?.0),
        }
    }

    /// The built-in language that is called `es`, `es-MX`, `Spanish` or `español`.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().to_lowercase();
        if name.is_empty() {
            return None;
        }
        let code = match name.split_once(['-', '_']) {
            Some((code, region)) if region.chars().all(char::is_alphanumeric) => code,
            _ => &name,
        };
        let by_english = BUILT_IN.iter().position(|language| {
            language.code == code || language.english_name.eq_ignore_ascii_case(&name)
        });
        let by_own = || Self::all().find(|words| words.name().to_lowercase() == name);
        by_english.map(Self::built_in).or_else(by_own)
    }

    /// In the order of [`BUILT_IN`].
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        (0..BUILT_IN.len()).map(Self::built_in)
    }

    fn built_in(index: usize) -> &'static Self {
        static PARSED: [OnceLock<Words>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        PARSED[index].get_or_init(|| {
            let BuiltIn { code, text, .. } = BUILT_IN[index];
            Self::new(code, parsed(text)).expect("its code is a language tag")
        })
    }

    /// `None` if `tag` is no language tag.
    pub(super) fn new(tag: &str, messages: FluentResource) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().ok()?]);
        // Paper and speech have no use for the marks that isolate a variable's direction.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(messages);
        let separator = format(&bundle, "digit-separator", &FluentArgs::new());
        let separator = separator.unwrap_or_else(|| ",".into());
        let with_separators = bundle.add_function("GROUPED", move |values, _| match values {
            [FluentValue::Number(number)] => grouped(number.value).replace(',', &separator).into(),
            [other] => other.clone(),
            _ => FluentValue::Error,
        });
        // Fluent's own `NUMBER` also pads to any length that a catalogue asks for.
        let for_choosing = bundle.add_function("NUMBER", |values, options| {
            let mut value = values.first().cloned().unwrap_or(FluentValue::Error);
            if let FluentValue::Number(number) = &mut value
                && options.get("type") == Some(&"ordinal".into())
            {
                number.options.r#type = FluentNumberType::Ordinal;
            }
            value
        });
        with_separators.and(for_choosing).ok()?;
        Some(Self(Arc::new(Catalogue { bundle, phrases: Default::default() })))
    }

    /// Such as `es` or `nl-BE`.
    pub(crate) fn tag(&self) -> String {
        self.0.bundle.locales[0].to_string()
    }

    /// What the language calls itself.
    pub(crate) fn name(&self) -> String {
        say!(self, "language-name")
    }

    /// Use [`say!`].
    pub(crate) fn say<'a>(
        &self,
        id: &str,
        variables: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let variables = variables.into_iter().collect();
        let own =
            format(&self.0.bundle, id, &variables).filter(|text| text.len() <= LONGEST_SAYING);
        let said = own.or_else(|| format(&Self::english().0.bundle, id, &variables));
        debug_assert!(said.is_some(), "English cannot say {id} with {variables:?}");
        said.unwrap_or_else(|| id.into())
    }

    /// Without the help of English.
    #[cfg(test)]
    pub(super) fn can_say<'a>(
        &self,
        id: &str,
        variables: impl Iterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> bool {
        format(&self.0.bundle, id, &variables.collect()).is_some()
    }
}

/// On one line, however the catalogue wraps it.
fn format(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    variables: &FluentArgs<'_>,
) -> Option<String> {
    let mut errors = Vec::new();
    let text =
        bundle.format_pattern(bundle.get_message(id)?.value()?, Some(variables), &mut errors);
    errors.is_empty().then(|| text.replace(char::is_control, " "))
}
