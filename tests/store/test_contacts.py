"""What a list of people costs, counted in the steps of SQLite's own machine."""

from itertools import count

import pytest

from barbu.store import people
from barbu.store.community import accounts, contacts
from barbu.store.community_schema import friends
from barbu.store.engine import database_url
from barbu.store.upgrade import open_engine

LISTS = {
    "circle": (),
    "blocked": (),
    "played_with": (),
    "by_id": (["p1"],),
    "by_name": (["ana1"],),
    "online": (50, []),
    "search": ("ana1", 5),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_of_people_costs_the_same_among_many_accounts_as_among_few(tmp_path, name):
    engine = open_engine(database_url(tmp_path))
    with engine.connect() as connection:

        def steps_among(numbers):
            for number in numbers:
                people.create(connection, f"Ana {number}", f"p{number}")
                accounts.create(connection, f"p{number}", f"Ana {number}", "")
            connection.execute(friends.insert().prefix_with("OR IGNORE"), {"player": "p0", "other": "p1"})
            steps, driver = count(), connection.connection.driver_connection
            driver.set_progress_handler(lambda: next(steps) < 0, 1)
            getattr(contacts, name)(connection, contacts.Viewer("p0", ["node"]), *LISTS[name])
            driver.set_progress_handler(None, 1)
            return next(steps)

        connection.exec_driver_sql("BEGIN")
        few = steps_among(range(20))
        assert steps_among(range(20, 200)) < 1.1 * few
    engine.dispose()
