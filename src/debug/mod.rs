//! Finds the line where a learner's program goes wrong.
