### Spanish. Model-translated, and not checked by a native speaker.

## The language

language = es
language-name = Español
digit-separator = .
page-of = Página { $page } de { $pages }

## Lists

list-separator = ,{ " " }
list-last = { $others } y { $last }
list-more = { GROUPED($count) } más
