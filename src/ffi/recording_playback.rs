//! recording_playback
