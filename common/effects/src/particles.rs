//! Many small things that fly for a moment.

use heapless::Deque;
use ng_math::{Vec3, floor, lerp, max, min};
use ng64_rdp::Color;

use crate::{Effect, Random, Space};

/// Up to `N` particles of one [`Effect`]. When it is full, a new one replaces the oldest.
///
/// `Particles<64>` lives in a world, and `Particles<64, Vec2>` on the screen.
///
/// ```
/// use ng_math::Vec3;
/// use ng64_effects::{Effect, Particles};
///
/// let mut dust = Particles::<64>::new(Effect::PUFF, 1);
/// dust.burst(Vec3::ZERO, 12);
/// dust.update(0.1);
/// assert_eq!(dust.len(), 12);
/// dust.update(0.6);
/// assert!(dust.is_empty());
/// ```
#[derive(Clone)]
pub struct Particles<const N: usize, V = Vec3> {
    /// What they are like. Change its `direction` before a burst to aim that.
    pub effect: Effect<V>,
    random: Random,
    /// The oldest first.
    alive: Deque<State<V>, N>,
}

#[derive(Clone, Copy)]
struct State<V> {
    position: V,
    velocity: V,
    /// From 0 at birth to 1 at the end.
    age: f32,
    /// How much of its life a second is.
    ageing: f32,
}

/// A particle as it looks now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle<V = Vec3> {
    /// Where its middle is.
    pub position: V,
    /// Its width.
    pub size: f32,
    /// Its colour and opacity.
    pub color: Color,
}

/// A steady source of particles, for [`Particles::emit`]. It remembers the part of a particle that a
/// frame leaves over.
#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    /// Particles a second.
    pub rate: f32,
    owed: f32,
}

impl Emitter {
    /// One that makes `rate` particles a second.
    #[must_use]
    pub const fn new(rate: f32) -> Self {
        Self { rate, owed: 0.0 }
    }
}

impl<const N: usize, V: Space> Particles<N, V> {
    /// None yet. The same `seed` gives the same particles.
    #[must_use]
    pub const fn new(effect: Effect<V>, seed: u32) -> Self {
        Self { effect, random: Random::new(seed), alive: Deque::new() }
    }

    /// Starts `count` particles at once.
    pub fn burst(&mut self, position: V, count: usize) {
        let nozzle = self.effect.direction.nozzle(self.effect.spread);
        for _ in 0..count.min(N) {
            let newborn = self.newborn(position, &nozzle);
            self.add(newborn);
        }
    }

    /// Starts the particles that an emitter has made in the last `seconds`. Call it after
    /// [`Self::update`], in each frame in which the emitter is on.
    pub fn emit(&mut self, emitter: &mut Emitter, position: V, seconds: f32) {
        self.trail(emitter, [position; 2], seconds);
    }

    /// The same, for an emitter that went from one place to another in that time.
    pub fn trail(&mut self, emitter: &mut Emitter, [from, to]: [V; 2], seconds: f32) {
        let made = emitter.rate * seconds;
        if !(seconds > 0.0 && made > 0.0 && made.is_finite()) {
            return;
        }
        let due = floor(emitter.owed + made);
        emitter.owed = emitter.owed + made - due;
        if due == 0.0 {
            return;
        }
        let nozzle = self.effect.direction.nozzle(self.effect.spread);
        // Each was born at its own moment of the frame, and has flown since. Were they all to start
        // now, a slow game would show them in clumps.
        for younger in (0..min(due, N as f32) as usize).rev() {
            let age = (emitter.owed + younger as f32) / emitter.rate;
            let mut newborn = self.newborn(lerp(to, from, age / seconds), &nozzle);
            if Flight::new(&self.effect, age).carry(&mut newborn) {
                self.add(newborn);
            }
        }
    }

    /// Moves them on by `seconds`, and removes those whose life is over.
    pub fn update(&mut self, seconds: f32) {
        if seconds > 0.0 && !self.is_empty() {
            let flight = Flight::new(&self.effect, seconds);
            self.alive.retain_mut(|state| flight.carry(state));
        }
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.alive.clear();
    }

    /// How many are alive.
    #[must_use]
    pub fn len(&self) -> usize {
        self.alive.len()
    }

    /// Whether none is.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.alive.is_empty()
    }

    /// How each looks now, the oldest first. Use it to draw them as sprites or meshes of your own.
    pub fn iter(&self) -> impl Iterator<Item = Particle<V>> {
        looks(&self.effect, self.alive.iter())
    }

    fn newborn(&mut self, position: V, nozzle: impl Fn(&mut Random) -> V) -> State<V> {
        let Self { effect, random, .. } = self;
        let direction = nozzle(random);
        State {
            position: position + direction * effect.radius,
            velocity: direction * random.between(effect.speed[0], effect.speed[1]),
            age: 0.0,
            ageing: 1.0 / max(random.between(effect.life[0], effect.life[1]), 1e-6),
        }
    }

    fn add(&mut self, newborn: State<V>) {
        if self.alive.is_full() {
            self.alive.pop_front();
        }
        // There is room now.
        let _ = self.alive.push_back(newborn);
    }
}

/// Its type does not depend on a system's size, so all sizes share one copy of the code that draws it.
fn looks<'a, V: Space>(
    effect: &'a Effect<V>,
    states: heapless::deque::Iter<'a, State<V>>,
) -> impl Iterator<Item = Particle<V>> {
    states.map(|state| {
        let Effect { size, color, .. } = effect;
        let (half, t) =
            if state.age < 0.5 { (0, 2.0 * state.age) } else { (1, 2.0 * state.age - 1.0) };
        Particle {
            position: state.position,
            size: lerp(size[half], size[half + 1], t),
            color: mix(color[half], color[half + 1], t),
        }
    })
}

/// [`Color::lerp`] in whole numbers, two channels to a multiplication.
#[inline]
fn mix(from: Color, to: Color, t: f32) -> Color {
    const EVERY_OTHER: u32 = 0x00FF_00FF;
    // From 1 to 2, the top of a float's fraction counts 256ths.
    let (from, to, t) =
        (from.to_rgba32(), to.to_rgba32(), (1.0 + t * 0.999).to_bits() >> 15 & 0xFF);
    let pair = |from: u32, to: u32| (from & EVERY_OTHER) * (256 - t) + (to & EVERY_OTHER) * t;
    let mixed = pair(from >> 8, to >> 8) & !EVERY_OTHER | pair(from, to) >> 8 & EVERY_OTHER;
    let [r, g, b, a] = mixed.to_be_bytes();
    Color::rgba(r, g, b, a)
}

/// What gravity and drag do to any particle in a stretch of time. It is the exact answer and not an
/// estimate, so two short flights end where one long one does.
struct Flight<V> {
    seconds: f32,
    /// The share of its velocity that a particle keeps.
    kept: f32,
    /// The seconds' worth of that velocity that it travels.
    coasted: f32,
    /// The velocity that gravity adds.
    gained: V,
    /// The distance that gravity adds.
    fallen: V,
}

impl<V: Space> Flight<V> {
    fn new(effect: &Effect<V>, seconds: f32) -> Self {
        let slowing = max(effect.drag, 0.0) * seconds;
        // Without drag this is a half, as in "half g t squared". With little, the formula would divide
        // nothing by nothing, so the start of its series stands in.
        let share = if slowing < 0.25 {
            0.5 - slowing * (1.0 / 6.0 - slowing * (1.0 / 24.0 - slowing * (1.0 / 120.0)))
        } else {
            (libm::expf(-slowing) - 1.0 + slowing) / (slowing * slowing)
        };
        let coasting = 1.0 - slowing * share;
        Self {
            seconds,
            kept: 1.0 - slowing * coasting,
            coasted: seconds * coasting,
            gained: effect.gravity * (seconds * coasting),
            fallen: effect.gravity * (seconds * seconds * share),
        }
    }

    /// Moves a particle on, and says whether it still lives.
    #[inline]
    fn carry(&self, state: &mut State<V>) -> bool {
        state.position = state.position + state.velocity * self.coasted + self.fallen;
        state.velocity = state.velocity * self.kept + self.gained;
        state.age += state.ageing * self.seconds;
        state.age < 1.0
    }
}
