refusal-other_parade_run = { $file } is not from a Parade run with these --rounds and --seed. Choose another folder, so that it is not overwritten.
