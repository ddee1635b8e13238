//! The stages that find a failure: first small inputs, then large ones. The last stage makes the failure small.

pub mod growth;
pub mod minimise;
pub mod small_input;
