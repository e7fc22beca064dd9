//! Deductions, probabilities, hints and a bot.
