//! Pages for the printer.
