"""The benchmark suite behind tools/benchmark."""
