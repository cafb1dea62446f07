"""Drives the product for the benchmarks. The tests and the training use it too."""
