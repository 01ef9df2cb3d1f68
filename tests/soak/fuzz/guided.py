"""One target under atheris, in a process of its own. It keeps one input for each fault, and goes on."""

import signal
import sys
import traceback
import zlib
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["frog"]):
    from tests.soak.fuzz.mutation import Mutator
    from tests.soak.fuzz.targets import TARGETS

_LONGEST = 15  # Seconds of CPU for one input, which runs several times slower here than in the game.
_RAW = 0.15  # Of the mutations, which are libFuzzer's own.


class Hang(BaseException):
    """No `except Exception` in the game can take it for bad input."""


def _interrupt(*_):
    raise Hang


def main(name, finds, corpus, *flags):
    target, folder = TARGETS[name], Path(corpus).parent / "files"
    mutator = Mutator([seed.read_bytes() for seed in sorted(Path(corpus).glob("seed-*"))], target.words)
    folder.mkdir(exist_ok=True)
    signal.signal(signal.SIGPROF, _interrupt)

    def run(data):
        signal.setitimer(signal.ITIMER_PROF, _LONGEST)
        try:
            target.accepts(data, folder)
        except (Exception, Hang) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} {place.filename} {place.lineno}"
            if not (find := Path(finds, f"{name}-{zlib.crc32(fault.encode()):08x}")).exists():
                find.write_bytes(data)
                print(f"{find}\n{traceback.format_exc(limit=-4)}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def mutate(data, longest, seed):
        random = Random(seed)
        return atheris.Mutate(data, longest) if random.random() < _RAW else mutator(data, random)[:longest]

    atheris.Setup([sys.argv[0], corpus, *flags], run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
