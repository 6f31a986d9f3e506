//! The command words, read back as the RDP reads them.

use ng64_rdp::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Default)]
struct Words(Vec<u64>);

impl Sink for Words {
    fn write<const N: usize>(&mut self, words: [u64; N]) {
        self.0.extend(words);
    }
    fn keep_together(&mut self, _: usize) {}
}

fn encode(draw: impl FnOnce(&mut Encoder<Words>)) -> Vec<u64> {
    let mut encoder = Encoder::new(Words::default());
    draw(&mut encoder);
    encoder.sink.0
}

const FLAT: EncodedMode = Mode::standard(Combiner::FLAT).encode();

#[test]
fn only_fill_mode_includes_the_far_edges() {
    let area = Area::new(1, 2, 10, 20);
    let corners = |word: u64| [12, 0, 44, 32].map(|shift| (word >> shift & 0xFFF) / 4);
    let words = encode(|rdp| {
        rdp.set_mode_fill();
        rdp.fill_rectangle(area);
        rdp.set_mode(FLAT);
        rdp.fill_rectangle(area);
    });
    assert_eq!(corners(words[1]), [1, 2, 10, 21]);
    assert_eq!(corners(words[5]), [1, 2, 11, 22]);
}

#[test]
fn syncs_come_only_between_a_use_and_a_change() {
    use Opcode::*;
    let area = Area::new(0, 0, 8, 8);
    let words = encode(|rdp| {
        rdp.set_mode(FLAT);
        rdp.fill_rectangle(area);
        rdp.set_prim_color(Color::WHITE);
        rdp.load_tile(TileId(0), area);
        rdp.set_env_color(Color::WHITE);
        rdp.set_fog_color(Color::WHITE);
        rdp.assume_busy();
        rdp.load_tile(TileId(0), area);
    });
    let expected = [
        [SetOtherModes, SetCombine, FillRectangle, SetPrimColor, LoadTile].as_slice(),
        &[SyncPipe, SetEnvColor, SetFogColor, SyncTile, SyncLoad, LoadTile],
    ];
    let opcodes: Vec<u64> = words.iter().map(|word| word >> 56).collect();
    assert_eq!(opcodes, expected.concat().iter().map(|&op| op as u64).collect::<Vec<_>>());
}

#[test]
fn combiners_match_the_well_known_words() {
    assert_eq!(Mode::standard(Combiner::SHADE).encode().combiner, 0x00FF_FFFF_FFFE_793C);
    assert_eq!(Mode::standard(Combiner::TEX_SHADE).encode().combiner, 0x0012_1824_FF33_FFFF);
}

fn vertex() -> impl Strategy<Value = Vertex> {
    let guard = 4 * Vertex::GUARD_BAND;
    (-guard..2560 + guard, -guard..960 + guard, 0..Vertex::FARTHEST)
        .prop_map(|(x, y, depth)| Vertex { x, y, depth, ..Vertex::default() })
}

/// The left and right edge on a quarter row, with 16 bits of fraction.
fn span(words: &[u64], y: i32) -> Option<(i32, i32)> {
    let row = |shift: u32| ((words.first()? >> shift) as i32).checked_shl(18).map(|y| y >> 18);
    let (top, middle, bottom) = (row(0)?, row(16)?, row(32)?);
    let walk = |word: u64, from: i32| (word >> 32) as i32 + ((word as i32 >> 2) & !1) * (y - from);
    (top..bottom).contains(&y).then(|| {
        let long = walk(words[2], top & !3);
        let short = if y < middle { walk(words[3], top & !3) } else { walk(words[1], middle) };
        if words[0] >> 55 & 1 == 1 { (long, short) } else { (short, long) }
    })
}

fn side(a: &Vertex, b: &Vertex, c: &Vertex) -> i32 {
    (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(64), ..Default::default() })]

    #[test]
    fn neighbours_walk_a_shared_edge_alike(a in vertex(), b in vertex(), c in vertex(), d in vertex()) {
        prop_assume!(side(&a, &b, &c).signum() * side(&a, &b, &d).signum() < 0);
        let one = encode(|rdp| rdp.triangle(Attributes::empty(), [&a, &b, &c]));
        let other = encode(|rdp| rdp.triangle(Attributes::empty(), [&d, &b, &a]));
        for y in a.y.min(b.y)..a.y.max(b.y) {
            let (one, other) = (span(&one, y).unwrap(), span(&other, y).unwrap());
            prop_assert!(one.1 == other.0 || one.0 == other.1, "row {y}: {one:?} {other:?}");
        }
    }

    #[test]
    fn depth_reaches_its_value_at_each_corner(a in vertex(), b in vertex(), c in vertex()) {
        prop_assume!(side(&a, &b, &c).abs() > 20_000);
        let words = encode(|rdp| rdp.triangle(Attributes::DEPTH, [&a, &b, &c]));
        prop_assert_eq!(words.len(), Attributes::DEPTH.command_words());
        let halves = |word: u64| (f64::from((word >> 32) as i32), f64::from(word as i32));
        let ((x, slope), (start, across)) = (halves(words[2]), halves(words[4]));
        let (along_edge, down) = halves(words[5]);
        for corner in [a, b, c] {
            let rows = f64::from(corner.y - (a.y.min(b.y).min(c.y) & !3)) / 4.0;
            let columns = f64::from(corner.x) / 4.0 - x / 65536.0;
            let by_edge = start + along_edge * rows + across * (columns - slope / 65536.0 * rows);
            let by_axes = start + down * rows + across * columns;
            for depth in [by_edge, by_axes] {
                // The start may have wrapped, as the RDP's sums do.
                let error = (depth as i64 - i64::from(corner.depth)) as i32;
                prop_assert!(f64::from(error).abs() < 8192.0 + across.abs() / 64.0, "{error}");
            }
        }
    }

    #[test]
    fn a_triangle_without_area_is_not_sent(a in vertex(), b in vertex()) {
        prop_assert!(encode(|rdp| rdp.triangle(Attributes::all(), [&a, &b, &a])).is_empty());
    }
}

#[test]
fn a_recording_is_as_safe_as_its_requests_would_be_after_any_drawing() {
    const TILE: Tile = Tile::new(Format::I8, 0, 8);
    fn load(rdp: &mut impl Rasterizer) {
        rdp.set_tile(TileId::LOADER, TILE);
        rdp.load_tile(TileId::LOADER, Area::new(0, 0, 8, 8));
    }
    let recording = Recording::of(load);
    let replayed = encode(|rdp| {
        assert!(rdp.replay(&recording));
        rdp.set_tile(TileId::LOADER, TILE);
    });
    let requested = encode(|rdp| {
        rdp.assume_busy();
        load(rdp);
        rdp.set_tile(TileId::LOADER, TILE);
    });
    assert_eq!((replayed.len(), replayed), (6, requested));
}
