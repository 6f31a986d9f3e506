//! Finding what touches what, and moving things so that they never pass through.
//!
//! All of it rests on one question, asked of a [`Convex`] shape: how far is it from this
//! [`Capsule`], and in which direction? Lengths are meant as metres.

mod body;
mod bytes;
mod character;
mod follow;
mod index;
mod mesh;
mod nearby;
mod nearest;
mod platform;
mod shapes;
mod slide;
mod sweep;
mod world;

pub use character::{Character, Events, Intent, Tuning};
pub use follow::FollowCamera;
pub use mesh::CollisionMesh;
pub use platform::Platform;
pub use shapes::{Capsule, Contact, Convex, Sphere, Triangle};
pub use sweep::{Hit, SKIN};
pub use world::World;
