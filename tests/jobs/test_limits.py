from bot.jobs.limits import queue_limits


def test_every_queue_has_a_place_and_together_they_use_exactly_the_limit():
    for limit in range(3, 2_000):
        limits = queue_limits(limit).values()
        assert all(each.jobs >= 1 and each.calls_per_job >= 1 for each in limits)
        assert sum(each.jobs * each.calls_per_job for each in limits) == max(limit, len(limits))
