"""Compiles the C listings of a page, so that the manual cannot drift from the code."""

load("//tools/rules:pal.bzl", "pal_library", "pal_test")

def _extract(name, page, condition):
    native.genrule(
        name = name + "_source",
        srcs = [page],
        outs = [name + ".c"],
        cmd = "awk '/^```/ { inside = $$0 == \"```c\"; first = \"\"; next } " +
              "inside && !first { first = $$0 } inside && %s' $< >$@ && test -s $@" % condition,
    )
    return [name + ".c"]

def listing_test(name, page):
    """Runs the listing that begins with the comment // NAME.c, which is a whole program."""
    pal_test(name = name, srcs = _extract(name, page, 'first == "// %s.c"' % name), deps = ["//pal"])

def listings_library(name, page):
    """Compiles all of a page's listings as one file."""
    pal_library(name = name, srcs = _extract(name, page, "1"), deps = ["//pal:algorithms"])
