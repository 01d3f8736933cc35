"""Requests about accounts, other people, clubs and moderation. Each `get-` is answered by a `page`."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from barbu.protocol.commands import Request
from barbu.protocol.options import OptionChanges

Reach = Literal["friends", "known", "anyone"]
Role = Literal["moderator", "host"]
Penalty = Literal["mute", "ban", "ban-address"]

Number = Annotated[int, Meta(ge=0, lt=2**31)]
Id = Annotated[str, Meta(pattern=r"^[a-z0-9]*$", max_length=32)]
"""A player's, a club's or a device's."""


class GetHome(Request, frozen=True):
    """What waits for you, your friends and your clubs. An `invitation` is filled into the form for an account."""

    invitation: str = ""


class GetServerRules(Request, frozen=True):
    pass


class GetAccount(Request, frozen=True):
    """Your privacy, your devices and your data. Guests have this page too."""


class CreateAccount(Request, frozen=True):
    """Keeps a name with a password. You stay the same player."""

    name: str
    password: str
    invitation: str = ""
    """Needed where the server is for members only."""


class SignIn(Request, frozen=True):
    name: str
    password: str
    merge: bool = True
    """What you played as this guest goes to the account."""


class Recover(Request, frozen=True):
    """Signs in by a recovery code, sets a new password, and signs every other device out."""

    name: str
    code: str
    password: str


class ChangePassword(Request, frozen=True):
    """Signs every other device out too."""

    password: str
    new_password: str


class ReplaceRecoveryCode(Request, frozen=True):
    password: str


class SignOut(Request, frozen=True):
    """By default this device; or one that your account's page lists; or, with `others`, all but this one."""

    device: Id = ""


class SetPrivacy(Request, frozen=True):
    invisible: bool
    reach: Reach
    """Who may write to you and invite you. `known` is friends, your clubs' members and people at your tables."""


class SaveSettings(Request, frozen=True):
    """Keeps these with your account, beside any others. They come back in every `welcome`."""

    settings: dict[Annotated[str, Meta(pattern=r"^[A-Za-z]{1,30}$")], Any]


class DownloadData(Request, frozen=True):
    """Asks for all that the server holds about you, as a `file`."""


class EraseMe(Request, frozen=True):
    """Erases you for good. A guest needs no password."""

    password: str = ""


class GetOnline(Request, frozen=True):
    """Who is online or, with a `search`, the people whose name begins so."""

    search: str = ""


class GetFriends(Request, frozen=True):
    """Friends, requests, people you have played with, and those you have blocked."""


class GetInvitees(Request, frozen=True):
    """Whom you could invite just now."""


class GetPerson(Request, frozen=True):
    player: Id


class Befriend(Request, frozen=True):
    """Asks for a friendship, or accepts one. Give a `player` or a `name`."""

    player: Id = ""
    name: str = ""


class Unfriend(Request, frozen=True):
    """Ends a friendship, or a request from either side."""

    player: Id


class Block(Request, frozen=True):
    player: Id
    on: bool = True


class Invite(Request, frozen=True):
    """Invites a `player`, or a `name`, to your table. If you are at none, the answer is a new one's `update`."""

    player: Id = ""
    name: str = ""


class DeclineInvitation(Request, frozen=True):
    code: str


class GetMessages(Request, frozen=True):
    """Your conversations or, with a `player`, the one with them, which then counts as read."""

    player: Id = ""


class Write(Request, frozen=True):
    """A private message to a `player` or a `name`. If the text begins with `@` and a name, it goes to that person."""

    text: str
    player: Id = ""
    name: str = ""


class MarkRead(Request, frozen=True):
    message: Annotated[int, Meta(ge=0, lt=2**62)]


class FoundClub(Request, frozen=True):
    name: str


class GetClubDoor(Request, frozen=True):
    """What a club's link shows. Give the link, or the code in it."""

    link: str


class JoinClub(Request, frozen=True):
    link: str


class GetClub(Request, frozen=True):
    club: Id


class GetMembers(Request, frozen=True):
    club: Id


class GetStandings(Request, frozen=True):
    club: Id
    season: Number = 0
    """By default the latest."""


class DownloadStandings(Request, frozen=True):
    """Asks for a season's standings as a `file` of CSV."""

    club: Id
    season: Number = 0


class CallClub(Request, frozen=True):
    """Takes you to the club's next table, and calls its members there."""

    club: Id


class SayInClub(Request, frozen=True):
    """If the text begins with `@` and a name, it goes to that person alone."""

    club: Id
    text: str


class QuietClub(Request, frozen=True):
    """Stops a club's chat from coming to you as `news`."""

    club: Id
    on: bool = True


class LeaveClub(Request, frozen=True):
    """The last member's leaving closes the club."""

    club: Id


class EditClub(Request, frozen=True):
    """Owner."""

    club: Id
    name: str
    about: str


class SetClubGame(Request, frozen=True):
    """Owner: what the club's tables open with. The fields are those of `open`; an empty one keeps what was there."""

    club: Id
    options: OptionChanges = OptionChanges()
    house: str = ""
    list: str = ""


class SetMember(Request, frozen=True):
    """Owner: makes somebody an owner too or a plain member, or removes them. The link does not let them back in."""

    club: Id
    player: Id
    role: Literal["owner", "member", "removed"]


class ReplaceClubLink(Request, frozen=True):
    """Owner."""

    club: Id


class StartSeason(Request, frozen=True):
    """Owner."""

    club: Id
    name: str = ""


class Report(Request, frozen=True):
    """Complains to the moderators. The server adds what this player has lately said to you."""

    player: Id
    reason: str


class GetModeration(Request, frozen=True):
    """Moderator."""


class GetReport(Request, frozen=True):
    """Moderator."""

    report: Number


class CloseReport(Request, frozen=True):
    """Moderator."""

    report: Number


class GetSanctions(Request, frozen=True):
    """Moderator: the log, the latest first."""

    before: Number = 0


class Sanction(Request, frozen=True):
    """Moderator."""

    player: Id
    penalty: Penalty
    reason: str
    hours: Annotated[int, Meta(ge=0, le=24 * 3650)] = 0
    """0 is until it is lifted."""


class LiftSanctions(Request, frozen=True):
    """Moderator."""

    player: Id


class CloseTable(Request, frozen=True):
    """Moderator: closes a public table."""

    code: str
    reason: str


class Announce(Request, frozen=True):
    """Moderator."""

    text: str


class WithdrawAnnouncement(Request, frozen=True):
    """Moderator."""

    announcement: Number


class IssueInvitation(Request, frozen=True):
    """Moderator: asks for a link that lets so many people create an account on a server for members only."""

    uses: Annotated[int, Meta(ge=1, le=1000)] = 1


class CancelInvitations(Request, frozen=True):
    """Moderator: ends every such link."""


class ConfigureServer(Request, frozen=True):
    """Host."""

    name: str
    welcome: str
    rules: str
    members_only: bool


class Appoint(Request, frozen=True):
    """Host: makes an account a moderator, or ends that."""

    player: Id
    on: bool = True


class IssueRecoveryCode(Request, frozen=True):
    """Host: for somebody who has lost both their password and their code. `password` is your own."""

    player: Id
    password: str


CommunityRequest = (
    GetHome
    | GetServerRules
    | GetAccount
    | CreateAccount
    | SignIn
    | Recover
    | ChangePassword
    | ReplaceRecoveryCode
    | SignOut
    | SetPrivacy
    | SaveSettings
    | DownloadData
    | EraseMe
    | GetOnline
    | GetFriends
    | GetInvitees
    | GetPerson
    | Befriend
    | Unfriend
    | Block
    | Invite
    | DeclineInvitation
    | GetMessages
    | Write
    | MarkRead
    | FoundClub
    | GetClubDoor
    | JoinClub
    | GetClub
    | GetMembers
    | GetStandings
    | DownloadStandings
    | CallClub
    | SayInClub
    | QuietClub
    | LeaveClub
    | EditClub
    | SetClubGame
    | SetMember
    | ReplaceClubLink
    | StartSeason
    | Report
    | GetModeration
    | GetReport
    | CloseReport
    | GetSanctions
    | Sanction
    | LiftSanctions
    | CloseTable
    | Announce
    | WithdrawAnnouncement
    | IssueInvitation
    | CancelInvitations
    | ConfigureServer
    | Appoint
    | IssueRecoveryCode
)
