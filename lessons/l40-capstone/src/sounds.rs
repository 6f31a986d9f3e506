//! A sound for each cue, and the music for each screen.

use ng64::math::{clamp, move_towards};
use ng64::prelude::*;
use rules::{Cue, Event, Game, Screen};

/// The music's volume, which leaves room for the effects.
const MUSIC: f32 = 0.7;
/// Coins that follow each other within so many seconds climb this scale.
const STREAK_TIME: f32 = 1.0;
const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];

pub struct Sounds {
    audio: Audio,
    effects: [(Event, Sound); 10],
    volume: f32,
    /// How many coins there have been in a row, and the seconds since the last.
    streak: (usize, f32),
}

impl Sounds {
    pub fn start(n64: &mut Console) -> Self {
        let effects = [
            (Event::Chose, sound!("common/sounds/blip.wav")),
            (Event::Jumped, sound!("common/sounds/jump.wav")),
            (Event::Landed, sound!("common/sounds/land.wav")),
            (Event::Sprang, sound!("common/sounds/spring.wav")),
            (Event::Coin, sound!("common/sounds/coin.wav")),
            (Event::Ember, sound!("common/sounds/gem.wav")),
            (Event::Stomped, sound!("common/sounds/stomp.wav")),
            (Event::Pinched, sound!("common/sounds/hurt.wav")),
            (Event::Splashed, sound!("common/sounds/splash.wav")),
            (Event::Won, sound!("common/sounds/win.wav")),
        ];
        let effects = effects.map(|(event, sound)| (event, sound.load()));
        let (tune, mut audio) = (music!("common/sounds/island.xm").load(), n64.audio());
        audio.set_music_volume(0.0);
        audio.play_music(&tune);
        Self { audio, effects, volume: 0.0, streak: (0, STREAK_TIME) }
    }

    pub fn react(&mut self, Cue { event, at }: Cue, camera: &Camera) {
        let Some((_, sound)) = self.effects.iter().find(|effect| effect.0 == event) else { return };
        let mut style = SoundStyle::PLAIN;
        match event {
            Event::Coin => {
                let count = if self.streak.1 < STREAK_TIME { self.streak.0 + 1 } else { 0 };
                self.streak = (count, 0.0);
                let side = camera.pose().to_view(at).x;
                style = style.pitch(SCALE[count.min(SCALE.len() - 1)]).pan(clamp(
                    side / 3.0,
                    -1.0,
                    1.0,
                ));
            }
            // These come all the time, so they are kept quiet.
            Event::Jumped | Event::Landed => style = style.volume(0.6),
            _ => {}
        }
        self.audio.play_with(sound, style);
    }

    pub fn update(&mut self, game: &Game, delta: f32) {
        self.streak.1 += delta;
        let wanted = match game.screen {
            Screen::Paused(_) => 0.3 * MUSIC,
            // The fanfare has the stage to itself.
            Screen::Ending(_) if game.age < Game::RESULT_AFTER => 0.0,
            _ => MUSIC,
        };
        if self.volume != wanted {
            self.volume = move_towards(self.volume, wanted, 2.0 * delta);
            self.audio.set_music_volume(self.volume);
        }
    }
}
