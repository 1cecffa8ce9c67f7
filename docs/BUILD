exports_files(["parameters.md"])
