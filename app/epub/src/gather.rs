//! Collects into a `BTreeMap` or a `BTreeSet` one item at a time. `collect` would sort the items first, and the sort of
//! each type adds some kilobytes to the WASM.

pub trait Gather: Iterator + Sized {
    fn gather<Tree: Default + Extend<Self::Item>>(self) -> Tree {
        let mut tree = Tree::default();
        tree.extend(self);
        tree
    }
}

impl<Items: Iterator> Gather for Items {}
