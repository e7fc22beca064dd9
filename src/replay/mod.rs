//! Players' replay files, their scores, and the review of a game.
