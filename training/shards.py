"""Work in parts, so that a run that was stopped goes on, and several can run side by side."""

import pickle


def make_missing(work, name, count, make):
    """`make` gives a list for a shard's number."""
    work.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        path = work / f"{name}-{number:02}.pickle"
        draft = path.with_suffix(".part")
        if path.exists() or draft.exists():
            continue
        draft.touch()
        try:
            draft.write_bytes(pickle.dumps(make(number)))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        print(path.name, flush=True)


def read(work, name):
    shards = sorted(work.glob(f"{name}-*.pickle"))
    return [item for shard in shards for item in pickle.loads(shard.read_bytes())]
