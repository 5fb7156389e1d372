"""A game that a table shares: its public record, and how two copies of that are made one."""
