"""The scripts that make modules of the rule fixtures, which no build runs."""

import seed_fuzzer
import train_profile


def test_every_case_seeds_the_fuzzer(monkeypatch):
    seeds = {}
    monkeypatch.setattr(seed_fuzzer, "write", lambda folder, name, _: seeds.update({name: folder}))
    seed_fuzzer.main()
    assert {"targets.txt", "assemble.dict", "images-opencl", "images-opencl-1"} <= seeds.keys()


def test_every_fixture_trains_a_profile():
    assert len(set(train_profile.own_modules())) > 100
