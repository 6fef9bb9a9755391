"""One bidder serves all the threads of the table's server."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bridge.bidding import Bidder, load_system
from bridge.bidding.engine import turn as turn_module
from bridge.bidding.inference.knowledge import knowledge_of
from bridge.bidding.language import expr
from bridge.model import Game

THREADS = 3


@pytest.fixture
def restless():
    """Threads take turns so often that a check followed by a set is soon split."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


def in_each_thread(work):
    with ThreadPoolExecutor(THREADS) as pool:
        return [each.result() for each in [pool.submit(work) for _ in range(THREADS)]]


def meeting_inside(monkeypatch, owner, name):
    """Every thread is made to wait inside this function until all are, as in the worst race."""
    function, barrier = getattr(owner, name), threading.Barrier(THREADS, timeout=60)

    def waiting(*arguments):
        barrier.wait()
        return function(*arguments)

    monkeypatch.setattr(owner, name, waiting)


def all_that_is_said(bidder):
    said = []
    for number in range(1, 41):
        game = Game.dealt(number, seed=21)
        auction = game.auction
        while not auction.is_over:
            own = bidder.choose(game.deal[auction.turn], auction)
            auction = auction.call(own.call)
            said.append((own.to_json(), bidder.explain(auction).to_json(), bidder.denials(auction)))
    return said


def test_threads_that_share_a_bidder_say_what_one_alone_does(restless):
    shared = Bidder("sayc")
    together = in_each_thread(lambda: all_that_is_said(shared))
    assert together == [all_that_is_said(Bidder("sayc"))] * THREADS


def test_threads_that_find_the_options_at_once_get_the_same_ones(monkeypatch):
    turn = Bidder("standard").turn("1S P")
    meeting_inside(monkeypatch, turn_module, "options_at")
    assert len({id(options) for options in in_each_thread(lambda: turn.options)}) == 1


def test_threads_that_make_an_expression_at_once_get_the_same_one(monkeypatch):
    meeting_inside(monkeypatch, expr, "_new")
    assert len(set(in_each_thread(lambda: expr.make("number", data=987_654)))) == 1


def test_a_call_that_tells_nothing_leaves_the_same_knowledge_whatever_was_cached():
    known = Bidder("standard").knowledge("1NT", "N")
    knowledge_of.cache_clear()
    assert known.updated(known.cells, known.honours) is known


def test_the_two_tables_of_a_match_share_their_rulebooks():
    one, other = load_system("standard"), load_system("acol")
    here, there = Bidder(one, other), Bidder(other, one)
    assert here.turn("").we.book is there.turn("").they.book
    assert [table.call("K92.Q43.KQ52.K64", "").pretty for table in (here, there)] == ["1♦", "1NT"]
