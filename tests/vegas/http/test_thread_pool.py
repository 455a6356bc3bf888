import asyncio
import threading

import pytest

from vegas.http.thread_pool import ThreadPool


def test_calls_past_its_size_wait_in_order_and_a_failure_frees_its_thread():
    async def run():
        pool, order = ThreadPool(1), []
        failing = pool.run(int, "no number")
        await asyncio.gather(*(pool.run(order.append, number) for number in range(20)))
        with pytest.raises(ValueError, match="no number"):
            await failing
        return order

    assert asyncio.run(run()) == list(range(20))


def test_its_threads_work_at_once_and_a_quiet_spell_needs_only_one():
    async def run():
        pool, all_there = ThreadPool(3), threading.Barrier(3, timeout=60)
        await asyncio.gather(*(pool.run(all_there.wait) for _ in range(3)))
        return {await pool.run(threading.get_ident) for _ in range(10)}

    assert len(asyncio.run(run())) == 1
