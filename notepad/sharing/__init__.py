"""The record of a shared table: its operations, and the game that is computed from them."""
