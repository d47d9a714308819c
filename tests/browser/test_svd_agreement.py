"""The browser's SVD against NumPy's."""

from itertools import pairwise, product

import numpy as np
import pytest

SVD = "/web/maths/svd.js"
ALONG_A_DRAG = """path => {
    const lineage = {};
    return path.map(([columns, rank]) => m.svdOf({ columns, rank, lineage }));
}"""


def every_shape_and_rank():
    chance = np.random.default_rng(0)
    for n, k in product(range(1, 13), range(1, 7)):
        for rank in range(min(n, k) + 1):
            U, V = (np.linalg.qr(chance.normal(size=(size, size)))[0][:, :rank] for size in (n, k))
            for sigma in (chance.uniform(0.1, 9, rank), np.logspace(0, -6, rank), np.full(rank, 2)):
                yield U * sigma @ V.T, chance.normal(size=n), rank


def test_the_preview_svd_agrees_with_numpy(run):
    cases = list(every_shape_and_rank())
    script = """([columns, b, rank]) => {
        const svd = m.svdOf({ columns, rank });
        return { ...svd, weights: m.termWeights(svd, b) };
    }"""
    previews = run(SVD, script, [[A.T.tolist(), b.tolist(), rank] for A, b, rank in cases])
    for (A, b, rank), preview in zip(cases, previews, strict=True):
        n, k = A.shape
        left = np.array(preview["U"] + preview["leftNullSpace"]).T
        right = np.array(preview["V"] + preview["nullSpace"]).T
        U, V = left[:, :rank], right[:, :rank]
        true_U, sigma, true_Vt = np.linalg.svd(A)
        assert preview["sigma"] == pytest.approx(sigma[:rank], rel=1e-8), A
        assert left.T @ left == pytest.approx(np.eye(n), abs=1e-12), A
        assert right.T @ right == pytest.approx(np.eye(k), abs=1e-12), A
        assert U * preview["sigma"] @ V.T == pytest.approx(A, abs=1e-12), A
        shortest = np.linalg.pinv(A, rcond=1e-10) @ b
        assert V @ preview["weights"] == pytest.approx(shortest, abs=1e-8 * np.linalg.norm(shortest)), A
        assert all(v[abs(v) > 1e-9][0] > 0 for v in V.T), A
        if not np.isclose(sigma[0], sigma[rank - 1]) or rank == 1:
            signs = np.sign(np.diag(true_Vt[:rank] @ V))
            assert V * signs == pytest.approx(true_Vt[:rank].T, abs=1e-8), A
            assert U * signs == pytest.approx(true_U[:, :rank], abs=1e-8), A


def test_a_tiny_singular_value_keeps_its_digits(run):
    [svd] = run(SVD, "columns => m.svdOf({ columns, rank: 2 })", [[[1, 1e-12, 0], [1, 0, 1e-12]]])
    assert svd["sigma"] == pytest.approx([2**0.5, 1e-12], rel=1e-12, abs=0)


def test_no_vector_flips_as_a_column_goes_round(run):
    path = [[[[1, 0, 0], [2 * np.cos(t), 2 * np.sin(t), 0.5]], 2] for t in np.linspace(0, 13, 300).tolist()]
    [svds] = run(SVD, ALONG_A_DRAG, [path])
    for before, after in pairwise(svds):
        for name in ("U", "V", "leftNullSpace"):
            assert np.sum(np.multiply(before[name], after[name]), axis=1).min() > 0.95


def test_the_pair_stands_still_through_equal_singular_values(run):
    V = np.array([[0.6, 0.8], [0.8, -0.6]])
    [(before, equal, after)] = run(SVD, ALONG_A_DRAG, [[[(V * [s, 1]).tolist(), 2] for s in (1.1, 1, 0.9)]])
    for name in "UV":
        assert equal[name] == pytest.approx(np.array(before[name]))
        assert after[name][::-1] == pytest.approx(np.array(before[name]))
