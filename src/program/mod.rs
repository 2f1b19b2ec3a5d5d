//! Runs a learner's program.
