//! The page's program.

fn main() {
    awale::web::start();
}
