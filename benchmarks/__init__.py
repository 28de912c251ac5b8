"""Measurements, run by hand: `make benchmarks`."""
