from tests.chaos.run import run


async def test_all_that_is_shown_is_true_despite_faults_and_kills(tmp_path):
    faults, _counts = await run(seed=1, kills=4, folder=tmp_path)
    assert faults == []
