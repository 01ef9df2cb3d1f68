import sys

from benchmarks import authoring, frames, generating, media, refusals, rules

_PARTS = {
    "frames": frames.report,
    "rules": rules.report,
    "refusals": refusals.report,
    "authoring": authoring.report,
    "media": media.report,
    "generating": generating.report,
    "difficulties": generating.report_difficulties,
}

if unknown := set(sys.argv[1:]) - _PARTS.keys():
    sys.exit(f"There is no benchmark named {unknown.pop()}; choose from {', '.join(_PARTS)}.")
for name in sys.argv[1:] or [*_PARTS][:-1]:  # The last measures no speed, and takes several minutes.
    _PARTS[name]()
