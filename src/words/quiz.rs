//! A quiz's questions, and the remarks of its key.

use super::{Words, say};
use crate::net::{AreaSlip, Cutout, Fault, Mark, Matching, Misfold, Task};

impl Words {
    pub(crate) fn prompt(&self, task: &Task) -> String {
        let has_marks = |net: &Cutout| Mark::of(net.squares()[0].label).is_some();
        match task {
            Task::Folds { .. } => say!(self, "quiz-folds"),
            Task::Opposite { net, face, .. } => {
                let id = match Mark::of(*face) {
                    None => "quiz-opposite",
                    Some(_) if net.fold_cube().is_ok_and(|cube| cube.is_die()) => "quiz-opposite",
                    Some((Mark::Pips(_), _)) => "quiz-opposite-pips",
                    Some(_) => "quiz-opposite-mark",
                };
                say!(self, id, face = self.face(*face))
            }
            Task::Edge { .. } => say!(self, "quiz-edge"),
            Task::Die { .. } => say!(self, "quiz-die"),
            Task::Same { .. } => say!(self, "quiz-same"),
            Task::Cube { net, .. } if has_marks(net) => say!(self, "quiz-cube-marks"),
            Task::Cube { .. } => say!(self, "quiz-cube"),
            Task::Solid(Matching::Solid { .. }) => say!(self, "quiz-solid"),
            Task::Solid(Matching::Net { .. }) => say!(self, "quiz-net"),
            Task::Area { .. } => say!(self, "quiz-area"),
        }
    }

    /// The lines of the key that lead to the answer, if it is worked out.
    pub(crate) fn working(&self, task: &Task) -> Vec<String> {
        if let Task::Area { net, .. } = task { self.worked_area(net) } else { Vec::new() }
    }

    /// Why an option is wrong, in a few words.
    pub(crate) fn fault(&self, fault: Fault) -> String {
        // The names of marks are nouns, which need other sentences than letters and numbers do.
        let of_faces = |[plain, for_nouns]: [&str; 2], [one, other]: [char; 2]| {
            let is_noun = !matches!(Mark::of(one), None | Some((Mark::Pips(_), _)));
            let id = if is_noun { for_nouns } else { plain };
            say!(self, id, one = self.face(one), other = self.face(other))
        };
        match fault {
            Fault::Overlap(_) => say!(self, "fault-overlap"),
            Fault::Adjacent(faces) => of_faces(["fault-adjacent", "fault-adjacent-marks"], faces),
            Fault::Opposite(faces) => of_faces(["fault-opposite", "fault-opposite-marks"], faces),
            Fault::MadeOpposite(faces) => {
                of_faces(["fault-made-opposite", "fault-made-opposite-marks"], faces)
            }
            Fault::Mirrored => say!(self, "fault-mirrored"),
            Fault::Turned(face) => say!(self, "fault-turned", face = self.face(face)),
            Fault::OtherSeam => say!(self, "fault-other-seam"),
            Fault::Misfolded(Misfold::FaceMissing) => say!(self, "fault-face-missing"),
            Fault::Misfolded(Misfold::FaceSpare) => say!(self, "fault-face-spare"),
            Fault::Misfolded(Misfold::Overlap(_)) => say!(self, "fault-faces-overlap"),
            Fault::Misfolded(Misfold::Mismatch) => say!(self, "fault-mismatch"),
            Fault::Faces(count) => say!(self, "fault-faces", count = count),
            Fault::Triangles(count) => say!(self, "fault-triangles", count = count),
            Fault::Area(AreaSlip::FaceForgotten) => say!(self, "fault-face-forgotten"),
            Fault::Area(AreaSlip::Volume) => say!(self, "fault-volume"),
            Fault::Area(AreaSlip::NotHalved) => say!(self, "fault-not-halved"),
            Fault::Area(AreaSlip::CountedOnce) => say!(self, "fault-counted-once"),
            Fault::Area(AreaSlip::AllAlike) => say!(self, "fault-all-alike"),
        }
    }

    /// What the face with `label` is called.
    fn face(&self, label: char) -> String {
        let id = match Mark::of(label).map(|(mark, _)| mark) {
            None => return label.into(),
            Some(Mark::Pips(count)) => return count.to_string(),
            Some(Mark::Arrow) => "mark-arrow",
            Some(Mark::Bar) => "mark-bar",
            Some(Mark::Half) => "mark-half",
            Some(Mark::Corner) => "mark-corner",
            Some(Mark::Dot) => "mark-dot",
            Some(Mark::Ring) => "mark-ring",
            Some(Mark::Block) => "mark-block",
            Some(Mark::Cross) => "mark-cross",
        };
        say!(self, id)
    }
}
