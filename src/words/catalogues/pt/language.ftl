### Portuguese, as in Brazil. Model-translated, and not checked by a native speaker.

## The language

language = pt
language-name = Português
digit-separator = .
page-of = Página { $page } de { $pages }

## Lists

list-separator = ,{ " " }
list-last = { $others } e { $last }
list-more = mais { GROUPED($count) }
