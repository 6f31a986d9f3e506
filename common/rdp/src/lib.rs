//! The language of the RDP, the Nintendo 64's rasteriser. Nothing here touches hardware, so all of
//! it is tested on the host.
//!
//! - [`Rasterizer`] lists what can be asked of the RDP. It is the drawing half of the seam between
//!   `ng64` and its back ends.
//! - [`Encoder`] turns those requests into the RDP's 64-bit command words, with the syncs that the
//!   hardware needs.
//! - A [`Recording`] keeps the words of a texture's load, for the next time.
//! - [`Mode`], [`Tile`] and [`Vertex`] describe how to colour pixels, read texels and place corners.

#![no_std]
#![forbid(unsafe_code)]

mod color;
mod command;
mod encoder;
mod listing;
mod mode;
mod rasterizer;
mod recording;
mod texture;
mod triangle;

pub use color::Color;
pub use command::Opcode;
pub use encoder::{Encoder, Sink};
pub use listing::Command;
pub use mode::{Combiner, Depth, EncodedMode, Formula, Input, Mode};
pub use rasterizer::{Area, Rasterizer, Surface};
pub use recording::Recording;
pub use texture::{Axis, Format, TexelWalk, TextureImage, Tile, TileId};
pub use triangle::{Attributes, Vertex};
