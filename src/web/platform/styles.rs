//! The styles that the first screen does not need, which wait in a template of index.html.

use wasm_bindgen::JsCast;
use web_sys::HtmlTemplateElement;

use super::dom;

/// Only the first call has any effect.
pub fn apply_later_styles() {
    if let Some(template) = dom::element("later-styles") {
        let styles = template.unchecked_ref::<HtmlTemplateElement>().content();
        let _ = template.replace_with_with_node_1(&styles);
    }
}
