//! The two sounds, made with Web Audio. A browser that won't play them stays silent.

use std::{cell::LazyCell, time::Duration};

use js_sys::Reflect;
use leptos::prelude::{set_timeout, window};
use oracle_study::Volume;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

pub struct Sound {
    shape: OscillatorType,
    /// How long each note takes to die away, in seconds.
    ring: f64,
    /// When each note starts, in seconds, and its pitch in hertz.
    notes: &'static [(f64, f32)],
    /// Whether it sounds on an iPhone that is switched to silent.
    is_urgent: bool,
}

/// A rising major chord.
pub const COMPLETION: &Sound = &Sound {
    shape: OscillatorType::Sine,
    ring: 0.6,
    notes: &[(0.0, 523.25), (0.08, 659.26), (0.16, 783.99)],
    is_urgent: false,
};

/// Two bursts of three.
pub const ALARM: &Sound = &Sound {
    shape: OscillatorType::Triangle,
    ring: 0.25,
    notes: &[(0.0, 880.0), (0.15, 880.0), (0.3, 880.0), (0.7, 880.0), (0.85, 880.0), (1.0, 880.0)],
    is_urgent: true,
};

/// Three notes that overlap at this level still don't clip.
const FULL_GAIN: f32 = 0.33;

/// Longer than the alarm, with time for the loudspeaker to wake.
const URGENT_FOR: Duration = Duration::from_secs(3);

thread_local! {
    static CONTEXT: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Browsers let sound start only at a click or a key, so call this at one for a sound that comes later.
pub fn wake() -> Option<AudioContext> {
    let context = CONTEXT.with(|context| (**context).clone())?;
    drop(context.resume());
    Some(context)
}

pub fn play(sound: &Sound, volume: Volume) {
    // The ear hears the square as an even scale.
    let gain = FULL_GAIN * (f32::from(volume.percent()) / 100.0).powi(2);
    if sound.is_urgent && gain > 0.0 {
        // Use "playback" only while the sound lasts, since it stops the player's music and blocks the microphone.
        set_audio_session("playback");
        set_timeout(|| set_audio_session("auto"), URGENT_FOR);
    }
    if let Some(context) = wake().filter(|_| gain > 0.0) {
        schedule(&context, sound, gain).ok();
    }
}

/// Only Safari has `navigator.audioSession`.
fn set_audio_session(kind: &str) {
    if let Ok(session) = Reflect::get(&window().navigator(), &"audioSession".into())
        && session.is_object()
    {
        Reflect::set(&session, &"type".into(), &kind.into()).ok();
    }
}

fn schedule(context: &AudioContext, sound: &Sound, gain: f32) -> Result<(), JsValue> {
    let now = context.current_time();
    for &(delay, pitch) in sound.notes {
        let (start, end) = (now + delay, now + delay + sound.ring);
        let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
        tone.set_type(sound.shape);
        tone.frequency().set_value(pitch);
        // A note that began or ended at full strength would click.
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(gain, start + 0.01)?;
        envelope.gain().exponential_ramp_to_value_at_time(gain / 500.0, end)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
    }
    Ok(())
}
