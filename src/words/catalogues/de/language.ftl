### German. Model-translated, and not checked by a native speaker.

## The language

language = de
language-name = Deutsch
digit-separator = .
page-of = Seite { $page } von { $pages }

## Lists

list-separator = ,{ " " }
list-last = { $others } und { $last }
list-more = { GROUPED($count) } weitere
