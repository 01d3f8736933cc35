"""Who may see a club, and who may change it. To anybody who is not a member, it does not exist."""

from typing import NamedTuple

from barbu.host.community.caller import Caller, CommunityError
from barbu.links import secret_code
from barbu.store.community import clubs, relations
from barbu.store.community.clubs import Club, Member


class Membership(NamedTuple):
    club: Club
    roll: dict[str, Member]
    """With those who were removed."""
    own: Member

    @property
    def members(self) -> list[str]:
        return [player for player, member in self.roll.items() if member.role != "removed"]

    @property
    def is_owner(self) -> bool:
        return self.own.role == "owner"


def as_member(caller: Caller, club: str) -> Membership:
    found, roll = clubs.find(caller.connection, club), clubs.roll(caller.connection, club)
    if found is None or caller.player not in roll or roll[caller.player].role == "removed":
        raise CommunityError("no-such-club")
    return Membership(found, roll, roll[caller.player])


def as_owner(caller: Caller, club: str) -> Membership:
    """For a transaction that writes."""
    clubs.lock(caller.connection, club)
    if not (membership := as_member(caller, club)).is_owner:
        raise CommunityError("owners-only")
    return membership


def by_link(caller: Caller, link: str) -> Club:
    if (club := clubs.by_code(caller.connection, secret_code(link))) is None:
        raise CommunityError("club-link-unknown")
    return club


def listeners(caller: Caller, membership: Membership) -> list[str]:
    """The other members, less those who have blocked the caller."""
    deaf = relations.blockers_of(caller.connection, caller.player) | {caller.player}
    return [player for player in membership.members if player not in deaf]
