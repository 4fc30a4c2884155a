### French. Model-translated, and not checked by a native speaker.

## The language

language = fr
language-name = Français
digit-separator = { "\u00A0" }
page-of = Page { $page } sur { $pages }

## Lists

list-separator = ,{ " " }
list-last = { $others } et { $last }
list-more = { GROUPED($count) } de plus
