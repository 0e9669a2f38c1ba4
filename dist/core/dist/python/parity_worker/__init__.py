"""Loads a target, converts its inputs, calls it and says what happened. Every decision is the controller's."""
