"""Each language is one data file: the words that can be typed, and then its sentences."""
