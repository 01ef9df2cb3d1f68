from benchmarks import rules

rules.report()
