### Italian. Model-translated, and not checked by a native speaker.

## The language

language = it
language-name = Italiano
digit-separator = .
page-of = Pagina { $page } di { $pages }
