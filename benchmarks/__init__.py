"""Measures the product. docs/develop/benchmarks.md has the commands and the figures."""
