do-report = Report to the moderators
field-complaint = What happened?
field-complaint-note = The moderators also get this person’s latest lines to you, private ones included. The person is not told.
reported = Your report has gone to the moderators. You can also block this person.
do-moderation = Moderation
role-moderator = moderator
role-host = the server’s host
reports-title = Reports
count-reports =
    { $count ->
        [0] No report is waiting.
        [one] One report is waiting.
       *[other] { $count } reports are waiting.
    }
report-title = Report about { $name }
report-lines = What { $name } said
report-no-lines = The server held no line of theirs to the person who reports.
said-in-table-by = At a table
said-in-club-by = In a club
said-in-private-by = In private
do-close-report = Close the report
report-closed = The report is closed.
do-find-player = Find a player
do-sanction = Mute or ban
do-lift = Lift all sanctions
field-penalty = Sanction
penalty-mute = Mute: may play, but not write
penalty-ban = Ban from the server
penalty-ban-address = Ban, with all who share their address
field-duration = Duration
for-hours =
    { $count ->
        [one] for an hour
       *[other] for { $count } hours
    }
for-days =
    { $count ->
        [0] until lifted
        [one] for a day
       *[other] for { $count } days
    }
field-reason = Reason
do-log = Log of sanctions
do-earlier = Earlier
no-sanctions = The log is empty.
log-operator = command line, or a former moderator
log-mute = Muted: { $name }
log-ban = Banned: { $name }
log-ban-address = Banned, with their address: { $name }
log-ban-network = An address was banned
log-lift-network = The ban on an address was lifted
log-lift = Sanctions lifted: { $name }
log-close = Closed a table of { $name }
log-close-any = A table was closed
log-recovery = Recovery code issued for { $name }
log-host = { $name } is now a host of the server
log-moderator = { $name } is now a moderator
log-no-role = { $name } is now an ordinary player
do-appoint = Make a moderator
do-dismiss = End their role as moderator
do-issue-recovery-code = Issue a recovery code
public-tables-title = Public tables
do-close-table = Close the table
close-table-warning = Its game ends for good.
table-closed-by-you = The table is closed.
announcements-title = Announcements
do-announce = Make an announcement
field-announcement = Announcement
field-announcement-note = Everybody who is online hears it at once, and it stays on the home page for a week.
announcement-withdrawn = The announcement is withdrawn.
do-configure-server = Name, rules and who may come in
field-server-name = Server’s name
field-welcome = Welcome
field-server-rules = Server rules
field-members-only = Members only
field-members-only-note = Only accounts can play, and a new one needs an invitation. Guests are shut out at once, and keep their games for when they have an account.
do-issue-invitation = Invite new members
field-uses = How many people
invitation-issued =
    This invitation lets { $count ->
        [one] one person
       *[other] { $count } people
    } create an account within { $days } days. It cannot be shown again.
do-cancel-invitations = Cancel all invitations
cancel-invitations-warning = No invitation that has been given out will work any more.
count-places =
    { $count ->
        [0] No invitation is open.
        [one] Open invitations admit one more person.
       *[other] Open invitations admit { $count } more people.
    }
news-announcement = Announcement: { $text }
news-report = A player has made a report.
news-muted = A moderator has muted you { $duration }. You can play, but not write. The reason: { $text }
error-muted = A moderator has muted you, so you can play but not write.
error-moderators-only = Only a moderator can do that.
error-hosts-only = Only the server’s host can do that.
error-not-against-staff = That cannot be done here to somebody who moderates or hosts the server.
error-address-not-bannable = That address cannot be banned: it is not known, or it is the server’s own or a moderator’s. Ban the player alone.
error-no-such-report = That report has been closed.
ban-terms = The ban lasts { $duration }. The reason: { $text }
