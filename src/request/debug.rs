//! The request to debug a program.
