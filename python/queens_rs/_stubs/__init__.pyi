"""The types of `_native`, with one file for each folder of python/src."""
