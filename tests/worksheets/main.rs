//! `net print`, `net quiz` and the poster of `net list`.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod boxes;
mod marking;
mod page;
mod polyhedra;
mod poster;
mod quiz;
mod solid_quizzes;
mod solids;
mod space;
mod template;
mod turning;
