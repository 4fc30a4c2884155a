### What cubingo's players read and hear, in Fluent: https://projectfluent.org
### Translate what follows each "=". Keep the ids before it, and the names that start with "$".

## The language

# Its tag, such as nl or pt-BR. Plurals, hyphens and the voice follow it.
language = en
language-name = English
# What GROUPED() puts between thousands.
digit-separator = ,
page-of = Page { $page } of { $pages }

## Lists

list-separator = ,{ " " }
list-last = { $others } and { $last }
# The last item of a list that is cut short.
list-more = { GROUPED($count) } more
