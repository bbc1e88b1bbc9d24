# Words that every page shares.

app-name = Hanpan
ui-help = Help
ui-round-help = Help during play
ui-learn = Learn
ui-play = Play
ui-score = Score
ui-home = Home
ui-back = Back
ui-next = Next
ui-close = Close
ui-cancel = Cancel
ui-confirm = Confirm
ui-done = Done
ui-save = Save
ui-delete = Delete
ui-undo = Undo
ui-retry = Try again
ui-ask-rules = Ask about the rules
ui-menu = Menu
ui-share = Share
ui-copy = Copy
ui-copied = Copied
ui-copy-by-hand = Select this and copy it
ui-loading = Loading…
ui-show-more = Show { $count } more
ui-theme-light = Light theme
ui-theme-dark = Dark theme

reload-banner = The site was updated. Tap to reload
offline-banner = No connection. Reconnecting…
offline-banner-tunnel = No connection. If it lasts, ask for a new link
error-offline = There is no connection. Check the Wi-Fi and try again.
error-unknown = That did not work ({ $code }). Please try again.
engine-downloading = Downloading the bots and the referee…
engine-starting = Starting…
engine-once = About 6 MB. They then run on this device.
page-missing = Page not found
page-missing-detail = There is nothing at this address. The link may have been cut short.
page-broken = This page failed
page-broken-detail = What was saved is still there. If reloading does not help, update your browser, or show this message to whoever runs the site.
page-reload = Reload
page-unreachable = No connection
page-unreachable-detail = This page will open by itself as soon as the connection is back.

ui-level-random = Random
ui-level-beginner = Beginner
ui-level-casual = Casual
ui-level-strong = Strong
ui-level-expert = Expert
ui-partner = Bot partner
ui-partner-summary =
    { $conventions ->
        [off] No signals
       *[on] Signals
    } · { $calls ->
        [careful] careful calls
        [bold] bold calls
       *[usual] usual calls
    }
ui-partner-conventions = Use the usual signals
ui-partner-conventions-detail = With a weak hand, give your partner your best card. Give the opponent on your left an even card, and the one on your right an odd one. Your partner does so, and expects it of you.
ui-partner-calls = Calls Tichu
ui-partner-calls-careful = Carefully
ui-partner-calls-usual = As usual
ui-partner-calls-bold = Boldly
ui-guest-name = Guest { $number }
ui-pace = Pace
ui-pace-slow = Slow
ui-pace-human = Normal
ui-pace-quick = Quick
ui-pace-instant = Instant
ui-practice = Practice
ui-bot-name =
    { $number ->
        [1] Maru
        [2] Bori
        [3] Hodu
        [4] Yuja
        [5] Nabi
       *[6] Duri
    }
ui-bot-named = Bot { $name }

outside-offer = Inside an app? Open this in your usual browser
outside-title = Your usual browser
outside-no-files = This app cannot save files
outside-open = Open in my browser
outside-by-hand = Copy the link, and paste it into Safari, Chrome or whichever browser you use.
outside-copy-link = Copy the link
outside-carries-nothing = Games and score pads that you made in this app stay here. To take them along, use Backup on the home page.
outside-carries-backup = To move everything, open this page in your usual browser. Then copy the backup here as text, and paste it there.
outside-carries-seat = Your seat at this table moves with you to your usual browser. Your other games and score pads stay in this app.
outside-carries-pad = To open this score pad in your usual browser, it is shared and kept on the server. Your other games and score pads stay in this app.
outside-picture = Or close this, and press and hold the picture or take a screenshot.
outside-text = Or copy what is in the file, and paste it into a note or a chat.
outside-copy = Copy as text
