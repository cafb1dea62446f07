"""Makes the weights and the fitted decisions in models/. docs/training.md has the steps."""
