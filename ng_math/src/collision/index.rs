//! A tree of boxes within boxes, which finds the few triangles that matter.
//!
//! The boxes are rounded to a grid over the mesh. Then a corner's three numbers fit side by side in
//! one word, and two subtractions do the work of six comparisons of floats.

use alloc::vec::Vec;

use super::Triangle;
use crate::scalar::can_divide_by;
use crate::{Aabb, Vec3, max, min, sqrt};

/// The most triangles in a box that is not divided further.
const LEAF: usize = 4;
/// The bits of each of a corner's numbers. The top one is spare, for a subtraction to borrow from.
const LANE: u32 = 15;
const LAST_CELL: u64 = (1 << (LANE - 1)) - 1;
const SPARE: u64 = (LAST_CELL + 1) * (1 + (1 << LANE) + (1 << (2 * LANE)));
/// Where a word has room for a number that is not part of the corner.
const REST: u32 = 3 * LANE;
/// The most stretches that a long move is cut into.
const MOST_STRETCHES: f32 = 64.0;

/// A box of the tree, or the box around one triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(16))]
pub(super) struct Node {
    /// The least corner, under one more than the triangle's number, or under 0.
    pub low: u64,
    /// The greatest corner with its spare bits set, under [`Self::after`].
    pub high: u64,
}

impl Node {
    #[inline]
    pub fn triangle(self) -> Option<usize> {
        ((self.low >> REST) as usize).checked_sub(1)
    }

    /// The first node that is not inside this one: where a search goes on if it misses this box.
    #[inline]
    pub fn after(self) -> usize {
        (self.high >> REST) as usize
    }

    #[inline]
    fn touches(self, other: Self) -> bool {
        // A number that is less than the one taken from it borrows its spare bit.
        self.high.wrapping_sub(other.low) & other.high.wrapping_sub(self.low) & SPARE == SPARE
    }
}

/// The tree. Each box comes just before the boxes inside it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Index {
    pub bounds: Aabb,
    pub nodes: Vec<Node>,
    /// Cells of the grid in one unit, along each axis.
    scale: Vec3,
    /// The cells that one stretch of a long move may cross: about one triangle's worth.
    stretch: f32,
}

impl Default for Index {
    fn default() -> Self {
        Self::of(&mut [])
    }
}

impl Index {
    /// Puts triangles in order, and indexes them.
    pub fn of(triangles: &mut [Triangle]) -> Self {
        let bounds = around(triangles).unwrap_or(Aabb::new(Vec3::ZERO, Vec3::ZERO));
        let mut index = Self::new(bounds, Vec::new(), triangles.len());
        index.divide(triangles, 0, f32::INFINITY);
        index.nodes.shrink_to_fit();
        index
    }

    pub fn new(bounds: Aabb, nodes: Vec<Node>, triangles: usize) -> Self {
        const CELLS: f32 = LAST_CELL as f32;
        let scale = bounds.size().to_array().map(|size| CELLS / max(size, 1e-3));
        let stretch = 1.25 * CELLS / sqrt(1.0 + triangles as f32);
        Self { bounds, nodes, scale: scale.into(), stretch }
    }

    /// A box on the grid. Rounding keeps numbers in order, so boxes that touched still do.
    #[inline(always)]
    fn node(&self, region: &Aabb) -> Node {
        /// From here up floats are whole, and count up with their bits.
        const WHOLE: f32 = (1 << 23) as f32;
        let cell = |place: f32| {
            let cell = u64::from((place + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits()));
            if cell <= LAST_CELL { cell } else { LAST_CELL * u64::from(place.is_sign_positive()) }
        };
        let corner = |point: Vec3| {
            let Vec3 { x, y, z } = (point - self.bounds.min) * self.scale;
            cell(x) << (2 * LANE) | cell(y) << LANE | cell(z)
        };
        Node { low: corner(region.min), high: corner(region.max) | SPARE }
    }

    /// Adds a box around `triangles`, which start at `first` in the whole list, and all inside it.
    /// `outer` is the surface of the box that they are in already.
    fn divide(&mut self, triangles: &mut [Triangle], first: usize, outer: f32) {
        let Some(bounds) = around(triangles) else { return };
        let (place, count) = (self.nodes.len(), triangles.len());
        // A search that gets this far would seldom miss a box nearly as large, so leave that out.
        let is_useful = count == 1 || (count > 2 && surface(&bounds) < 0.6 * outer);
        let outer = if is_useful { surface(&bounds) } else { outer };
        if is_useful {
            self.nodes.push(self.node(&bounds));
        }
        match count {
            1 => self.nodes[place].low |= (first as u64 + 1) << REST,
            ..=LEAF => {
                (0..count).for_each(|at| self.divide(&mut triangles[at..=at], first + at, outer));
            }
            _ => {
                let axis = best_axis(triangles);
                let along = |triangle: &Triangle| middle(triangle).dot(axis);
                triangles.select_nth_unstable_by(count / 2, |a, b| along(a).total_cmp(&along(b)));
                let (low, high) = triangles.split_at_mut(count / 2);
                self.divide(low, first, outer);
                self.divide(high, first + count / 2, outer);
            }
        }
        if is_useful {
            self.nodes[place].high |= (self.nodes.len() as u64) << REST;
        }
    }

    /// Visits each triangle whose box touches `region`, and some that just miss it.
    #[inline(always)]
    pub fn near(&self, region: &Aabb, mut visit: impl FnMut(usize)) {
        self.search(self.node(region), |_, triangle| visit(triangle));
    }

    #[inline(always)]
    fn search(&self, region: Node, mut visit: impl FnMut(Node, usize)) {
        let (nodes, mut next) = (self.nodes.as_slice(), 0);
        while let Some(&node) = nodes.get(next) {
            if !node.touches(region) {
                next = node.after();
                continue;
            }
            if let Some(triangle) = node.triangle() {
                visit(node, triangle);
            }
            next += 1;
        }
    }

    /// Visits the triangles near a box on a straight move. `visit` gives the
    /// share of the move that is free so far, and what lies beyond that may be left out.
    #[inline(always)]
    pub fn along(&self, start: &Aabb, motion: Vec3, mut visit: impl FnMut(usize) -> f32) {
        let (mut from, last, step) = self.stretches(start, motion);
        let (mut near, mut free, mut before) = (motion * from, last, None);
        while from <= free {
            let to = min(from + step, last);
            let far = motion * to;
            let region = Aabb { min: start.min + near.min(far), max: start.max + near.max(far) };
            let region = self.node(&region);
            self.search(region, |node, triangle| {
                if before.is_none_or(|before| !node.touches(before)) {
                    free = min(visit(triangle), last);
                }
            });
            if to >= last {
                break;
            }
            (from, near, before) = (to, far, Some(region));
        }
    }

    /// The box around a long slanting move is mostly empty, so such a move is taken in stretches.
    /// This gives the shares of it at which they begin and end, and the share that each takes.
    #[inline(always)]
    fn stretches(&self, start: &Aabb, motion: Vec3) -> (f32, f32, f32) {
        let Vec3 { x, y, z } = (motion * self.scale).abs();
        let slant = max(min(x, y), min(max(x, y), z));
        if slant <= 2.0 * self.stretch {
            return (0.0, 1.0, 1.0);
        }
        // Only the part inside the box around the mesh counts.
        let (low, high) = (self.bounds.min - start.max, self.bounds.max - start.min);
        let (mut enters, mut leaves) = (0.0, 1.0);
        let mut narrow = |low: f32, high: f32, speed: f32| {
            if can_divide_by(speed) {
                let (first, second) =
                    if speed.is_sign_positive() { (low, high) } else { (high, low) };
                let pace = 1.0 / speed;
                (enters, leaves) = (max(enters, first * pace), min(leaves, second * pace));
            }
        };
        narrow(low.x, high.x, motion.x);
        narrow(low.y, high.y, motion.y);
        narrow(low.z, high.z, motion.z);
        let least = (leaves - enters) * (1.0 / MOST_STRETCHES) + f32::EPSILON;
        (enters, leaves, max(self.stretch / slant, least))
    }
}

fn around(triangles: &[Triangle]) -> Option<Aabb> {
    triangles.iter().map(Triangle::bounds).reduce(|a, b| a.union(&b))
}

fn middle(triangle: &Triangle) -> Vec3 {
    triangle.bounds().center()
}

/// Half of a box's area. The chance that a search touches it goes with this.
fn surface(bounds: &Aabb) -> f32 {
    let Vec3 { x, y, z } = bounds.size();
    x * z + y * (x + z)
}

/// The axis across which a cut through their middle leaves triangles in the smallest boxes.
fn best_axis(triangles: &[Triangle]) -> Vec3 {
    let cut = triangles.iter().map(middle).sum::<Vec3>() / triangles.len() as f32;
    let cost = |axis: Vec3| {
        let mut sides = [(Aabb { min: cut, max: cut }, 0.0); 2];
        for triangle in triangles {
            let (bounds, count) = &mut sides[usize::from((middle(triangle) - cut).dot(axis) > 0.0)];
            (*bounds, *count) = (bounds.union(&triangle.bounds()), *count + 1.0);
        }
        sides.iter().map(|(bounds, count)| surface(bounds) * count).sum::<f32>()
    };
    let costs = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| (cost(axis), axis));
    costs.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec3::X, |best| best.1)
}
