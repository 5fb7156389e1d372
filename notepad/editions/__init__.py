"""The boxes: each is one data file in `boxes/`, or one of the user's own."""
