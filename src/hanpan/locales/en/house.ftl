# What a guest sees of a café whose card they scanned.

house-welcome = Welcome!
house-rules = House rules
house-rules-at = House rules at { $name }
house-rules-of = { $game } house rules
house-mark = House rule
house-book = (The book: { $rule })
house-book-below = The book's rule is below.
house-with-players = With { $players } players: { $rule }
house-guide = Wherever the book or this guide says otherwise, these rules come first.
house-guide-title = First, the house rules
house-lasts = This phone follows the café for { $hours } hours after a scan.
house-leave = Leave this café
house-left = Back to the book's rules. Score pads and games that have begun keep theirs.
house-in-lesson = This lesson follows the book. The house rule here: { $rule }
house-notes = Notes from the café

house-unreadable = This café's link cannot be read
house-damaged = Part of the address is missing or changed. Scan the card again, or ask the staff for a new one.
house-newer = The card was made with a newer Hanpan. Reload this page while you are online.
house-without = Go on with the book's rules
