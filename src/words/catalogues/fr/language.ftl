### French. Model-translated, and not checked by a native speaker.

## The language

language = fr
language-name = Français
digit-separator = { "\u00A0" }
page-of = Page { $page } sur { $pages }
