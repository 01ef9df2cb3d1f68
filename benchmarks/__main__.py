import sys

from benchmarks import (
    authoring,
    fairness,
    frames,
    generating,
    latency,
    media,
    refusals,
    rules,
    saving,
    skills,
    zaz,
)

_PARTS = {
    "frames": frames.report,
    "latency": latency.report,
    "rules": rules.report,
    "saving": saving.report,
    "refusals": refusals.report,
    "authoring": authoring.report,
    "media": media.report,
    "generating": generating.report,
}
# These need another game installed, or measure no speed and take many minutes.
_ONLY_IF_NAMED = {
    "zaz": zaz.report,
    "difficulties": generating.report_difficulties,
    "skills": skills.report,
    "fairness": fairness.report,
}
_ALL = _PARTS | _ONLY_IF_NAMED

if unknown := set(sys.argv[1:]) - _ALL.keys():
    sys.exit(f"There is no benchmark named {unknown.pop()}; choose from {', '.join(_ALL)}.")
for name in sys.argv[1:] or _PARTS:
    _ALL[name]()
