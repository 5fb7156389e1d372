"""What every package may use: errors, limits, text, and phrases that await a language."""
