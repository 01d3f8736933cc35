launch-ready = Barbu is at { $url } (the link is yours alone; Ctrl+C stops it; every move is saved).
launch-attached = Barbu is already running, at { $url }
windows-keep-open = Barbu is opening in your browser. Leave this window open while you play.
windows-press-enter = Press Enter to close this window.
windows-read-me =
    Extract the whole zip file first: Barbu does not run from inside it.

    Open Barbu to play in your browser, or Barbu Terminal to play in a window of text.
    If Windows says that it protected your PC, choose More info, and then Run anyway.

    Your games are kept apart from this folder, in %LOCALAPPDATA%\barbu, so a newer download finds them.
    To remove Barbu, delete this folder.
launch-shared = Others on your network open { $url }
launch-shared-others = If that does not work for them: { $urls }
error-no-network = This computer is on no local network, so there is nobody to share Barbu with. Connect it, or leave out --lan.
error-running-otherwise = Barbu is already running at { $url } and was not started with this { $flag }. Stop it with Ctrl+C, and try again; no game is lost.
error-running-seeded = Barbu is already running at { $url } with a --seed, and would deal the same cards again. Stop it with Ctrl+C, and try again; no game is lost.
error-running-silent = Another Barbu is using { $folder } and does not answer. Stop it, and try again; no game is lost.
help-launch = Play in the browser. This starts a server for you alone; options about the game set what “Play now” deals.
help-launch-lan = Let others on your local network join, by a link or a QR code.
help-launch-no-browser = Only print the address.
help-launch-port = The port; by default 8652, or the next free one.
