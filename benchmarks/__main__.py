import sys

from benchmarks import authoring, frames, generating, media, rules

_PARTS = {
    "frames": frames.report,
    "rules": rules.report,
    "authoring": authoring.report,
    "media": media.report,
    "generating": generating.report,
    "difficulties": generating.report_difficulties,
}

if unknown := set(sys.argv[1:]) - _PARTS.keys():
    sys.exit(f"There is no benchmark named {unknown.pop()}; choose from {', '.join(_PARTS)}.")
for name in sys.argv[1:] or _PARTS:
    _PARTS[name]()
