### Portuguese, as in Brazil. Model-translated, and not checked by a native speaker.

## The language

language = pt
language-name = Português
digit-separator = .
page-of = Página { $page } de { $pages }
