//! Who hears what a long request says on the way to its answer.

use super::Notes;
use crate::{Message, Result};

pub enum Listener<'a> {
    /// Someone who waits for the answer, and wants to know how it is going.
    Person(Notes<'a>),
    /// A program, which hears only what was assumed on its behalf.
    Program(Notes<'a>),
}

impl Listener<'_> {
    /// Tells of a choice that the caller did not make.
    pub(super) fn note(&mut self, message: Message) {
        match self {
            Self::Person(notes) | Self::Program(notes) => notes(message),
        }
    }

    /// Tells a person how it is going.
    pub(super) fn aside(&mut self, message: Message) {
        if let Self::Person(notes) = self {
            notes(message);
        }
    }

    /// Tells a person how long it will take. A forecast takes seconds, so no other gets one.
    pub(super) fn forecast(
        &mut self,
        forecast: impl FnOnce() -> Result<Option<Message>>,
    ) -> Result<()> {
        if let Self::Person(notes) = self
            && let Some(message) = forecast()?
        {
            notes(message);
        }
        Ok(())
    }
}
