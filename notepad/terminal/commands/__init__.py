"""What each command does. `cli.py` only names the options, and imports a module when it runs."""
