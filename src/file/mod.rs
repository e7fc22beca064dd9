//! Opening whatever a user hands over: boards, a game ID, a save or a replay.
