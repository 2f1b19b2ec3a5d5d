"""Looks into a learner's program, runs it, traces it, and proposes small edits of it.

It uses the standard library alone, and judges nothing: that is the grader's work.

| module | does |
| --- | --- |
| `server` | answers the requests |
| `survey` | finds how a task gets into a program |
| `run`, with `limits`, `calls` and `sandbox` | runs it |
| `trace`, with `boards` | records its lines, its variables and its board |
| `edits`, with `source`, `expressions`, `statements` and `queens_edits` | proposes mends |
"""
