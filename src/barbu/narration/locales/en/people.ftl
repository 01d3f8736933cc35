guest-name = { $name } (guest)
labelled = { $label }: { $value }
saved = Saved.
home-title = People and clubs
server-title = This server
own-title = You
waiting-title = Waiting for you
waiting-summary = Waiting for you: { $things }.
count-invitations =
    { $count ->
        [one] 1 invitation
       *[other] { $count } invitations
    }
count-unread =
    { $count ->
        [one] 1 unread message
       *[other] { $count } unread messages
    }
count-requests =
    { $count ->
        [one] 1 friend request
       *[other] { $count } friend requests
    }
do-server-rules = Server rules
no-server-rules = The host has written no rules.
do-open = Open
do-join = Join
do-watch = Watch
do-resume = Go back to it
do-accept = Accept
do-decline = Decline
do-withdraw = Withdraw
people-title = People
do-online = Who is online
do-friends = Friends
do-search = Search
field-search = Find somebody by name
found-title = People found
count-found =
    { $count ->
        [0] Nobody has a name that begins so.
        [one] One name begins so.
       *[other] { $count } names begin so.
    }
count-online =
    { $count ->
        [0] Nobody else is online.
        [one] One other person is online.
       *[other] { $count } other people are online.
    }
online-many = These are your friends and the latest to arrive. Search for anybody else.
is-online = online
is-here = at this table
is-friend = among your friends
is-club-mate = in a club of yours
is-blocked = blocked by you
is-asking = wants to be your friend
is-asked = has your friend request
no-friends = Add friends, to hear when they arrive and to invite them to play.
no-friend-online = None of your friends is online.
count-friends =
    { $count ->
        [one] 1 friend
       *[other] { $count } friends
    }, { $online } online.
asking-title = Friend requests
asked-title = Requests you sent
met-title = People you have played with
blocked-title = Blocked
do-befriend = Add as a friend
do-befriend-by-name = Add a friend by name
do-unfriend = End the friendship
unfriend-warning = { $name } will not be told.
do-block = Block
do-unblock = Unblock
block-warning = { $name } will not be able to write to you, invite you or see you online, and will not be told.
friend-asked = Your friend request has gone to { $name }.
now-friends = You and { $name } are now friends.
unfriended = { $name } is no longer among your friends.
request-removed = The friend request with { $name } is removed.
blocked = You have blocked { $name }.
unblocked = You have unblocked { $name }.
invite-title = Invite to play
do-invite = Invite
do-invite-by-name = Invite by name
no-invitees = Your friends will be listed here. Anybody can come by the table’s link.
invited = You have invited { $name }.
invited-away = You have invited { $name }, who is not online. The invitation waits for a day.
invited-by = { $name } invites you to a table
invitation-declined = Invitation declined.
do-messages = Messages
do-read = Read
do-answer = Answer
do-write = Write
do-send = Send
do-new-message = New message
field-to = To
field-message = Message
no-messages = No messages yet. In any chat, a line that begins with @ and a name is private.
conversation-title = Messages with { $name }
from-you = You
message-sent = To { $name } alone: { $text }
message-waits = To { $name }, who will find it on coming back: { $text }
news-message = { $name } says to you alone: { $text }
news-arrived = { $name } has come online.
news-opened-table = { $name } has opened a table.
news-invitation = { $name } invites you to a table.
news-friend-request = { $name } wants to be your friend.
news-new-friend = { $name } has accepted your friend request.
error-text-too-long = The text is too long: the limit is { $limit } characters.
error-too-often = You have done that very often. Try again in a few minutes.
error-nobody-such = There is no such person.
error-nobody-named = Nobody here goes by the name “{ $name }”.
error-addressee-unknown = Not sent. A message that begins with @ is private, and needs somebody’s whole name right after it.
error-addressee-unclear = Nothing has been sent yet. Whom do you mean?
error-unreachable = { $name } takes messages and invitations only from some people. You can send a friend request.
error-you-blocked = You have blocked { $name }.
error-already-here = { $name } is already at this table.
error-too-many-unread = Not sent: { $name } has yet to read your last { $limit } messages.
error-too-many-friends = You can have { $limit } friends and requests at most.
error-too-many-blocks = You can block { $limit } people at most.
turn-waits = It is your turn
count-turns =
    { $count ->
        [one] your turn at 1 table
       *[other] your turn at { $count } tables
    }
server-welcome = Welcome!
do-accept-friend = Accept as a friend
