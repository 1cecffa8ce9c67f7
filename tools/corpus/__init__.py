"""The conformance runner. It needs only Python's standard library."""
