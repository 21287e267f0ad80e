"""The parts for a search that is written by hand, beside SimpleAI's own."""

import pickle
import random

import pytest
from diepath.search import SearchProblem, models, utils
from simpleai.search import models as their_models
from simpleai.search import utils as their_utils


class Count(SearchProblem):
    def actions(self, state):
        return [1, 3, 4]

    def result(self, state, action):
        return (state + action) % 11

    def cost(self, state, action, state2):
        return action * action

    def heuristic(self, state):
        return 3 * (11 - state)

    def value(self, state):
        return state % 4


@pytest.mark.parametrize("order", ["Cost", "Value", "Heuristic", "Star"])
@pytest.mark.parametrize("local_search", [False, True])
def test_nodes_expand_compare_and_order_as_simpleais_do(order, local_search):
    def facts(module):
        root = getattr(module, f"SearchNode{order}Ordered")(state=0, problem=Count())
        nodes = [grandchild for child in root.expand() for grandchild in child.expand(local_search=local_search)]
        assert all(type(node) is type(root) and node.problem is root.problem for node in nodes)
        own = [(node.path(), node.cost, node.depth, repr(node), node.action_representation()) for node in nodes]
        return own, [(one < other, one == other) for one in nodes for other in nodes]

    assert facts(models) == facts(their_models)


def test_equal_nodes_are_one_key_and_a_copy_keeps_its_class():
    nodes = [models.SearchNodeCostOrdered(state, cost=cost) for state in (1, [2]) for cost in (0, 1)]
    assert len(set(nodes)) == 2 and pickle.loads(pickle.dumps(nodes[0])) < nodes[1]


@pytest.mark.parametrize(
    "name, arguments",
    [("FifoList", ()), ("LifoList", ()), ("BoundedPriorityQueue", ()), ("BoundedPriorityQueue", (3,))],
)
def test_fringes_give_their_items_in_simpleais_order(name, arguments):
    def history(module):
        fringe, draw, seen = getattr(module, name)(*arguments), random.Random(1), []
        for _ in range(200):
            if len(fringe) and draw.random() < 0.5:
                seen.append(fringe.pop())
            else:
                fringe.extend([draw.random()])
            seen.append(fringe.sorted())
        return seen

    assert history(utils) == history(their_utils)
