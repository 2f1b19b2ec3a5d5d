//! The kinds of edit that `queens_runner` proposes, and why each would help.

use super::messages as say;
use crate::Message;

#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    Copy,
    SharedRows,
    Division,
    Bracket,
    OffByOne,
    Abs,
    NeedlessAbs,
    TextForNumber,
    Overwritten,
    Operator,
    Comparison,
    OtherDiagonal,
    AndOr,
    Truth,
    Bound,
    OtherName,
    Swapped,
    Jump,
    Assignment,
    ResultDropped,
    ReturnsEarly,
    NeverUndone,
    Needless,
    IndentedTooFar,
    IndentedTooLittle,
    Order,
    NeverEnds,
    NeverMoves,
    Scope,
    SharedDefault,
    NeverReset,
    GivenColumn,
    OnlyNeighbours,
    MissingTest,
}

impl Mistake {
    pub fn why(self) -> Message {
        match self {
            Self::Copy => say::why_copy(),
            Self::SharedRows => say::why_shared_rows(),
            Self::Division => say::why_division(),
            Self::Bracket => say::why_bracket(),
            Self::OffByOne => say::why_off_by_one(),
            Self::Abs => say::why_abs(),
            Self::NeedlessAbs => say::why_needless_abs(),
            Self::TextForNumber => say::why_text_for_number(),
            Self::Overwritten => say::why_overwritten(),
            Self::Operator => say::why_operator(),
            Self::Comparison => say::why_comparison(),
            Self::OtherDiagonal => say::why_other_diagonal(),
            Self::AndOr => say::why_and_or(),
            Self::Truth => say::why_truth(),
            Self::Bound => say::why_bound(),
            Self::OtherName => say::why_other_name(),
            Self::Swapped => say::why_swapped(),
            Self::Jump => say::why_jump(),
            Self::Assignment => say::why_assignment(),
            Self::ResultDropped => say::why_result_dropped(),
            Self::ReturnsEarly => say::why_returns_early(),
            Self::NeverUndone => say::why_never_undone(),
            Self::Needless => say::why_needless(),
            Self::IndentedTooFar => say::why_indented_too_far(),
            Self::IndentedTooLittle => say::why_indented_too_little(),
            Self::Order => say::why_order(),
            Self::NeverEnds => say::why_never_ends(),
            Self::NeverMoves => say::why_never_moves(),
            Self::Scope => say::why_scope(),
            Self::SharedDefault => say::why_shared_default(),
            Self::NeverReset => say::why_never_reset(),
            Self::GivenColumn => say::why_given_column(),
            Self::OnlyNeighbours => say::why_only_neighbours(),
            Self::MissingTest => say::why_missing_test(),
        }
    }
}
