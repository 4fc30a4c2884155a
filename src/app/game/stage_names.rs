//! A stage as a request or the log names it: `two-lines`, or a drawing such as `drawn:#.#/.#./#.#`.
//! Commas part several drawings, any one of which wins.

use crate::app::Refusal;
use crate::bingo::{Drawings, Pattern};

pub(super) const DRAWN: &str = "drawn:";

pub(crate) fn stages_named(names: &[String]) -> Result<Vec<Pattern>, Refusal> {
    let stage = |name: &String| {
        let Some(drawings) = name.strip_prefix(DRAWN) else { return Ok(name.parse()?) };
        if !drawings.contains('#') {
            return Err(Refusal::bad("the drawing is empty: click the cells that a winner needs"));
        }
        let drawings: Vec<Vec<&str>> =
            drawings.split(',').map(|rows| rows.split('/').collect()).collect();
        Ok(Pattern::Drawn(Drawings::new(&drawings)?))
    };
    names.iter().map(stage).collect()
}

pub(crate) fn stage_names(stages: &[Pattern]) -> Vec<String> {
    let name = |stage: &Pattern| match stage {
        Pattern::Drawn(drawings) => {
            let drawings = Vec::from_iter(drawings.rows().iter().map(|rows| rows.join("/")));
            format!("{DRAWN}{}", drawings.join(","))
        }
        named => named.name().to_owned(),
    };
    stages.iter().map(name).collect()
}
