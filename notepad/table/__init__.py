"""At the table: the prompt of `clue play`, and the stepping replay."""
