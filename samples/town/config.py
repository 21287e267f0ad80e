# A small town with two shops, four customers, a forest and a hill.
configuration = {
    "type": "load",
    "file": "map.txt",
    "delay": 0.2,
    "maxBags": 3,
    "basicTile": "street",
    "agent": {"id": "agent", "marker": "A", "start": [0, 0]},
    "maptiles": {
        "street": {"id": "street", "marker": "T", "attributes": {"cost": 1}},
        "forest": {"id": "forest", "marker": "F", "attributes": {"cost": 1.5}},
        "hill": {"id": "hill", "marker": "H", "attributes": {"cost": 4}},
        "building": {"id": "building", "marker": "X", "attributes": {"blocked": True}},
        "start": {"id": "start", "marker": "W", "attributes": {"cost": 1}},
        "pizza": {"id": "pizza", "marker": "Z", "attributes": {"cost": 1, "load": True}},
        "customer1": {"id": "customer1", "marker": "1", "attributes": {"cost": 1, "unload": True, "objects": 1}},
        "customer2": {"id": "customer2", "marker": "2", "attributes": {"cost": 1, "unload": True, "objects": 2}},
        "customer3": {"id": "customer3", "marker": "3", "attributes": {"cost": 1, "unload": True, "objects": 3}},
    },
}
