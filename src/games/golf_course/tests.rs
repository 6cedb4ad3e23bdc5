pub mod designed;
pub mod drawing;
pub mod random;
mod scene;
