"""The model: a set-up, entries and turns. It knows nothing of how a log is written."""
