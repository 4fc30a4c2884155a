//! A handout as one HTML file, made of the very scripts and styles that `serve` gives to phones.

use super::Handout;
use crate::print::escaped;
use crate::words::say;

macro_rules! web {
    ($($path:literal)*) => {
        [$(($path, include_str!(concat!("../../../web/", $path)))),*]
    };
}

/// Each comes after those that it imports. They are joined into one module, since a build with
/// Rust alone has no bundler, and so no two may use one name at the top.
const SCRIPTS: [(&str, &str); 13] = web! {
    "shared/dom.js" "shared/memory.js" "shared/awake.js" "shared/words.js" "shared/deck-look.js"
    "shared/fit.js" "shared/picture.js" "shared/card.js" "shared/goal.js"
    "play/marks.js" "play/hand.js" "card/player.js" "card/file.js"
};
const STYLES: [(&str, &str); 4] =
    web!("shared/style.css" "shared/game.css" "play/play.css" "card/card.css");

/// The file may load nothing, and no text in it can become markup.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
    img-src data: blob:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

impl Handout {
    pub(crate) fn page(&self) -> String {
        let lines = SCRIPTS.iter().flat_map(|(_, script)| script.lines());
        let lines = lines.filter(|line| !line.starts_with("import "));
        let script =
            Vec::from_iter(lines.map(|line| line.trim_start_matches("export "))).join("\n");
        let style = STYLES.map(|(_, style)| style).concat();
        // Without a `<`, nothing in it can end its element.
        let cards = serde_json::to_string(&self.whole_view());
        let cards = cards.unwrap_or_default().replace('<', "\\u003c");
        let (language, preview) = (self.words.tag(), say!(self.words, "cards-preview"));
        let (title, preview) = (escaped(&self.title), escaped(&preview));
        format!(
            r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body class="dark">
<main id="player"><h1 dir="auto">{title}</h1><p>{preview}</p></main>
<script type="application/json" id="handout">{cards}</script>
<script type="module">{script}</script>
</body>
</html>
"#
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_script_imports_only_from_those_before_it_and_none_ends_its_element() {
        let name = |path: &'static str| path.rsplit('/').next().unwrap();
        for (at, (path, script)) in SCRIPTS.into_iter().enumerate() {
            for line in script.lines().filter(|line| line.starts_with("import ")) {
                let from = name(line.split('"').nth(1).expect(line));
                assert!(SCRIPTS[..at].iter().any(|(it, _)| name(it) == from), "{path}: {line}");
                assert!(!line.contains(" as "), "{path}: {line}");
            }
            assert!(!script.contains("</") && !script.contains("<!--"), "{path}");
        }
    }
}
