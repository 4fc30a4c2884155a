### Italian. Model-translated, and not checked by a native speaker.

## The language

language = it
language-name = Italiano
digit-separator = .
page-of = Pagina { $page } di { $pages }

## Lists

list-separator = ,{ " " }
list-last = { $others } e { $last }
list-more = altri { GROUPED($count) }
