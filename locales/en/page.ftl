### What only the web page says.

page-description = { game-title } for two people, with an opponent and a coach.
page-needs-script = This game needs JavaScript. Turn it on, and load the page again.
page-needs-host = A browser can't run { game-title } from a folder. Copy the whole folder to a web host, and open it there.
page-old-browser = This browser is too old for { game-title }. Update it, or open this link in another. Safari 16.5, Chrome 114, Firefox 115 and all later ones will do.
page-cannot-start = The game could not start. Check the connection, and load the page again. It needs a browser that allows WebAssembly.
page-waiting = Waiting for an answer…

# The $cause of a paste or a file that fails.
importer-not-downloaded = the part of the game that reads it has not been downloaded yet; check the connection, and try again

## When the server closes the connection

page-reconnecting = The server does not answer, so no disc can drop. Your game goes on when it is back.
page-reconnecting-timed = The server does not answer, so no disc can drop. The clock runs on, unless the server is down.
page-reconnecting-tournament = The server does not answer. This page keeps trying.
page-server-full = The server has as many visitors as it takes. This page keeps trying.
page-not-understood = The server did not understand this page. Load it again.
page-long-message = A message was larger than the server takes.

## The browser's storage

page-storage-full = This browser's storage is full, so the game is not kept. You can play on, and save it to a file under Games.
page-storage-forbidden = This browser does not allow storage, so the game is not kept. You can play on, and save it to a file under Games.
page-backup-loaded = The backup is loaded. All that was here before is kept too.
page-dismiss = OK

## For a screen reader

page-board = Board
page-moves = Moves
