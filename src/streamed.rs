//! A list that is serialised as its items come.

use std::cell::RefCell;

use serde::ser::{Error, Serialize, SerializeSeq, Serializer};

/// It can be serialised once. If the items end early, that is an error, and the list stays open.
pub struct Streamed<I> {
    length: usize,
    items: RefCell<I>,
}

impl<I> Streamed<I> {
    pub fn new(length: usize, items: I) -> Self {
        Self {
            length,
            items: RefCell::new(items),
        }
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut items = self.items.borrow_mut();
        let mut list = serializer.serialize_seq(Some(self.length))?;
        for _ in 0..self.length {
            let item = items
                .next()
                .ok_or_else(|| S::Error::custom("the list was cut short"))?;
            list.serialize_element(&item)?;
        }
        list.end()
    }
}
