"""Makes the weights and the fitted decisions in models/. docs/develop/training.md has the steps."""
