#!/usr/bin/env python3
"""p2z as a user runs it."""

import json
import resource
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import h5py
import numpy as np

PROGRAM = Path("drivers/p2z").resolve()
RESULTS = ["parameters", "covariance", "chi_square", "status"]


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.p2z("simulate", "in.h5", "--events=1", "--tracks=333", "--layers=7")
        self.tracks = self.read("in.h5")

    def p2z(self, *arguments, status=0, **options):
        done = subprocess.run([PROGRAM, *arguments], cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def read(self, name):
        with h5py.File(self.folder / name) as file:
            return {key: file[key][()] for key in file}

    def write(self, datasets, **options):
        with h5py.File(self.folder / "in.h5", "w") as file:
            for key, values in datasets.items():
                if values is not None:
                    file.create_dataset(key, data=values, **options)

    def fit(self, *arguments):
        self.p2z("fit", "in.h5", "out.h5", *arguments)
        results = self.read("out.h5")
        (self.folder / "out.h5").unlink()
        return results

    def assert_refused(self, words, status=2, **options):
        message = self.p2z("fit", "in.h5", "out.h5", status=status, **options)
        self.assertIn(words, message)
        self.assertEqual(len(message.splitlines()), 1)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["in.h5"])

    def test_fitted_tracks_end_at_their_last_hit(self):
        results = self.fit()
        self.assertFalse(results["status"].any())
        np.testing.assert_allclose(results["parameters"][:, :3], self.tracks["hit_position"][:, -1], atol=0.3)
        self.assertAlmostEqual(results["chi_square"].mean(), 14, delta=1.5)
        self.assertGreater(self.fit("--tesla=2")["chi_square"].mean(), 100)

    def test_doubles_compression_and_whole_hit_covariances_change_nothing(self):
        expected = self.fit()
        wide = {key: values.astype(">f8") for key, values in self.tracks.items()}
        wide["hit_covariance"] = np.concatenate([wide["hit_covariance"], np.ones((333, 7, 3))], axis=2)
        self.write(wide | {"charge": self.tracks["charge"].astype("i1")}, compression="gzip")
        np.testing.assert_equal(self.fit(), expected)

    def test_a_file_of_several_pieces_and_one_of_no_tracks(self):
        expected = self.fit()
        for copies in (460, 0):
            self.write({key: np.repeat(values, copies, axis=0) for key, values in self.tracks.items()})
            np.testing.assert_equal(self.fit(), {key: np.repeat(expected[key], copies, axis=0) for key in RESULTS})

    def test_bad_tracks_are_flagged(self):
        self.tracks["hit_position"][5, 2, 0] = np.nan
        self.tracks["hit_covariance"][9, 0, 1] = 1e3
        self.write(self.tracks)
        self.assertEqual({n: value for n, value in enumerate(self.fit()["status"]) if value}, {5: 2, 9: 1})

    def test_malformed_files_are_refused(self):
        for key, values, words in [
            ("charge", None, "has no dataset /charge"),
            ("charge", np.array([b"+"] * 333), "/charge must hold numbers"),
            ("charge", np.ones(332), "/charge must have the shape [333]"),
            ("parameters", np.ones((333, 5)), "/parameters must have the shape [333][6]"),
            ("covariance", np.ones((333, 6, 6)), "/covariance must have the shape [333][21]"),
            ("hit_position", np.ones((333, 0, 3)), "with 1 to 100000 layers"),
            ("hit_position", np.float32(1), "/hit_position must have the shape"),
            ("hit_covariance", np.ones((333, 8, 3)), "/hit_covariance must have the shape [333][7][3]"),
        ]:
            self.write(self.tracks | {key: values})
            self.assert_refused(words)

        with h5py.File(self.folder / "in.h5", "w") as file:
            file.create_dataset("parameters", (2**40, 6), "f4")
        self.assert_refused("/parameters was never written")

        self.write(self.tracks)
        whole = (self.folder / "in.h5").read_bytes()
        for content in (whole[: len(whole) // 2], b"x,y,z\n", b""):
            (self.folder / "in.h5").write_bytes(content)
            self.assert_refused("is not a whole HDF5 file")

    def test_nothing_is_overwritten_or_left_half_written(self):
        self.assertIn("in.h5 exists", self.p2z("fit", "in.h5", "in.h5", status=2))
        np.testing.assert_equal(self.read("in.h5"), self.tracks)
        self.assertIn("No such file", self.p2z("fit", "in.h5", "nowhere/out.h5", status=1))
        self.assert_refused("cannot write out.h5", status=1, preexec_fn=fill_the_disk)

    def test_queues_do_not_change_the_statistics(self):
        small = ["--events=5", "--tracks=77", "--repeats=2"]
        one, three = (self.p2z(*small, f"--queues={count}").splitlines() for count in (1, 3))
        self.assertEqual(one[3:], three[3:])
        self.assertIn("fitted 385, singular 0, not finite 0", one[-1])

    def test_bad_options_are_refused(self):
        for option in ["--events=0", "--tracks=9x", "--layout=tree", "--queues=999", "--tesla=nan", "--fast", "fit"]:
            self.assertIn("p2z: ", self.p2z(option, status=2))
        self.assertIn("past the limit", self.p2z("--events=70000", "--tracks=70000", status=2))

    # With its one hit on its own plane, a track becomes the mean of the two, weighted by inverse variance.
    def test_a_reference_is_matched_only_if_it_is_right(self):
        def covariance(variance):
            return np.diag([variance, variance, 0, 1e-4, 1e-4, 1e-4])[np.tril_indices(6)].tolist()

        track = {"par": [1, 2, 3, 0.5, 1, 1], "cov": covariance(3), "q": 1}
        track["hits"] = [{"pos": [5, 10, 3], "cov": [1, 0, 1]}]
        for x, variance, status in [(4, 0.75, 0), (4.01, 0.75, 1), (4, 0.76, 1)]:
            outputs = {"out_par": [x, 8, 3, 0.5, 1, 1], "out_cov": covariance(variance)}
            (self.folder / "ref.json").write_text(json.dumps({"template": track, "tracks": [track | outputs]}))
            self.p2z("check", "ref.json", status=status)

        # The benchmark multiplies the template's covariance by 100.
        lines = self.p2z("--template=ref.json", "--events=1", "--tracks=50", "--layers=1").splitlines()
        self.assertAlmostEqual(float(lines[4].split()[1]), (300 * 5 + 1) / 301, places=4)
        self.assertIn("only 1 layers", self.p2z("--template=ref.json", status=2))


if __name__ == "__main__":
    unittest.main()
