## hanpan script

script-game = tichu or parade.
script-minutes = How long it takes to read aloud.
script-bad-minutes = --minutes takes 3 or 10, not { $minutes }.
script-heading = { $game } in { $minutes } minutes
script-brackets = {"["}Lines in brackets are for you, not for reading aloud.]
script-show = Show: { $cards }

## hanpan export

export-site = Write a static site that works on any web host, under any path.
export-folder = The folder to write. Files in it that an export did not write are left alone.
export-server = Your Hanpan server, to which “Play with friends” then leads.
export-no-folder = Name the folder to write, as in: hanpan export site my-site
export-done =
    Wrote { $count } files to { $path }.
    Upload the folder to a web host, open it there, and print the table card from its page for cafés.
refusal-export_not_folder = { $path } is a file. Name a folder for the site.
refusal-export_bad_server = “{ $text }” is not a web address. Write the server’s like https://hanpan.example.org.
refusal-export_into_client = { $path } is part of Hanpan itself. Name another folder.
refusal-export_in_the_way = { $path } is in the way: an export did not write it, or it has been edited since. Nothing was changed. Move it, or name another folder.
refusal-export_list_unreadable = { $path }, the list of exported files, is damaged or from a newer Hanpan. Nothing was changed. Export to an empty folder.
refusal-export_no_client = The pages are not built. In a checkout, run “npm run build” in web/ first.
