cafe-title = For cafés
cafe-pitch = The game explains itself
cafe-step-print = Enter your house rules, and print a card for each table.
cafe-step-scan = Guests scan it and learn the game.
cafe-step-score = They look up rules and keep score by themselves.
cafe-print = Print
cafe-rules-detail = To look things up, with pictures

## The films on a screen

cafe-loop = Films for a tablet or TV
cafe-loop-detail = Both games are explained over and over, with your table card's code in a corner
cafe-loop-one = This game's film alone
cafe-loop-one-detail = Over and over, for a tablet or TV
cafe-loop-scan = Scan to learn at your table

## The script and the player aid

cafe-script = Host's script
cafe-script-detail = To read aloud, in 3 or 10 minutes
cafe-script-title = { $game } in { $minutes } minutes
cafe-script-length = Length
cafe-minutes = { $minutes } minutes
cafe-script-how = Read the words aloud, and lay out the cards in the pictures as you go.
cafe-aid = Player aid
cafe-aid-detail = One A4 page to keep in the box
cafe-aid-title = { $game } player aid
cafe-aid-how = One A4 page, in this page's language.
cafe-aid-footer = Hanpan: learn, play and score

## Making the table card

cafe-card = Table card
cafe-card-detail = Your name, greeting and house rules in a QR code, to stand on each table
cafe-card-how = Print on A4 and fold along the line. Scan it with a phone once before you print more.
cafe-name = Café name
cafe-name-example = Moonlight Board Games
cafe-greeting = Greeting
cafe-greeting-example = Ring the bell if you need us.
cafe-by-the-book = By the book
cafe-own-rules = Other house rules
cafe-own-rules-example = The losers put the cards away.
cafe-own-rules-detail = Guests read these as you write them.
cafe-own-notes = Notes for the host's script
cafe-own-notes-example = The box is on shelf 3.
cafe-own-notes-detail = Guests can open the script too.
cafe-part-profile = 1. Your café
cafe-other-card = This is the card that you scanned last. It differs from the one that was made on this device, and changing it here replaces that one.
cafe-own-form = Go back to this device’s card
cafe-part-preview = 2. What guests will see
cafe-part-print = 3. Print the card
cafe-try = Try it as a guest
cafe-copy = Copy the link
cafe-room = All of this travels in the QR code, which is { $percent }% full. A shorter text scans more easily.
cafe-too-long = That is too much text for a code that scans easily. Take out about { $letters } Korean letters, or { $latin } Latin ones.
cafe-save = Print or save as PDF
cafe-pdf-how = For a PDF, choose “Save as PDF” as the printer, or on an iPhone the Share button. After any change, print new cards.
cafe-address = Address of the site
cafe-address-server = If this address changes, the card must be printed again.
cafe-address-tunnel = This address ends when the server is stopped, so the card is good for today only.
cafe-address-static = The code works for as long as the site stays at this address.
cafe-address-bad = That is not a web address. Write it like example.com/games.
cafe-address-loopback = This address works only on this computer. Start the server with “hanpan serve --lan”, or type the address that guests use.
cafe-address-loopback-static = This address works only on this computer. Type the address at which you publish the site.
cafe-wifi = Wi-Fi code
cafe-wifi-detail = Guests need it if the server is in your café.
cafe-wifi-name = Wi-Fi name
cafe-wifi-password = Wi-Fi password
cafe-wifi-hidden = Hidden network
cafe-wifi-open = The code is for an open network.
cafe-wifi-none = This Wi-Fi has no password
cafe-wifi-no-password = Type the Wi-Fi password. It is never saved, so this page needs it each time.
cafe-wifi-private = The password is printed on the card. It is not saved or sent anywhere.
cafe-wifi-no-name = Type the Wi-Fi name exactly as phones show it.
cafe-wifi-long-name = That is too long for a Wi-Fi name: 32 Latin letters at most, or 10 Korean ones.
cafe-wifi-bad-password = A Wi-Fi password has 8 to 63 characters.

## The table card has a side in each language, so both catalogues hold both

tent-welcome-en = Fancy a game?
tent-welcome-ko = 한 판 하실래요?
tent-lead-en =
    New to Tichu or Parade?
    Learn in minutes.
tent-lead-ko =
    티츄, 퍼레이드가 처음이세요?
    몇 분이면 배워요.
tent-detail-en =
    Lessons, rules and a score pad on your phone.
    No app, no account.
tent-detail-ko =
    게임 설명부터 점수 계산까지 폰으로 해요.
    설치도 가입도 필요 없어요.
tent-wifi-en = Join the Wi-Fi
tent-wifi-ko = 와이파이 연결
tent-scan-en = Scan to start
tent-scan-ko = 카메라로 찍고 시작
