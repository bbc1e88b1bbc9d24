train-game = tichu or parade.
train-folder = Where the run is kept. A run that is already there is resumed.
train-rounds = How many rounds of self-play in all. The default is that of the shipped weights.
train-seed = The same seed gives the same run.
train-progress = Training
train-done = The results are in { $folder }.
train-needs-extra = Training needs { $name }. In Hanpan's folder, run: pip install ".[train]"
train-cannot-write = The run cannot be kept in { $folder } ({ $cause }).
