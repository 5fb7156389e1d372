"""Seeded games between policies, in which the advice is measured."""
