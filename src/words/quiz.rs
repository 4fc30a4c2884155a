//! A quiz's questions, and the remarks of its key.

use super::{Words, say};
use crate::net::{Fault, Task};

impl Words {
    pub(crate) fn prompt(&self, task: &Task) -> String {
        match task {
            Task::Folds { .. } => say!(self, "quiz-folds"),
            Task::Opposite { face, .. } => say!(self, "quiz-opposite", face = face.to_string()),
            Task::Edge { .. } => say!(self, "quiz-edge"),
            Task::Same { .. } => say!(self, "quiz-same"),
            Task::Cube { .. } => say!(self, "quiz-cube"),
        }
    }

    /// Why an option is wrong, in a few words.
    pub(crate) fn fault(&self, fault: Fault) -> String {
        let of_faces = |id, [one, other]: [char; 2]| {
            say!(self, id, one = one.to_string(), other = other.to_string())
        };
        match fault {
            Fault::Overlap(_) => say!(self, "fault-overlap"),
            Fault::Adjacent(faces) => of_faces("fault-adjacent", faces),
            Fault::Opposite(faces) => of_faces("fault-opposite", faces),
            Fault::MadeOpposite(faces) => of_faces("fault-made-opposite", faces),
            Fault::Mirrored => say!(self, "fault-mirrored"),
            Fault::OtherSeam => say!(self, "fault-other-seam"),
        }
    }
}
