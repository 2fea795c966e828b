"""Runs a Python program unchanged, and writes what it does as a mazestep recording."""
