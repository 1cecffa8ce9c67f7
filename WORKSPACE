workspace(name = "pal")

load("//tools/rules:repositories.bzl", "pal_repositories", "program_repositories")

pal_repositories()

program_repositories()
