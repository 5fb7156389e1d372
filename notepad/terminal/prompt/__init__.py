"""The prompt of `clue play`."""
