use std::rc::Rc;

use yew::prelude::*;

/// The properties of a program's root component.
#[derive(Properties)]
pub struct RootProps<R: 'static> {
    pub runtime: Rc<R>,
}

impl<R> PartialEq for RootProps<R> {
    fn eq(&self, other: &RootProps<R>) -> bool {
        Rc::ptr_eq(&self.runtime, &other.runtime)
    }
}
