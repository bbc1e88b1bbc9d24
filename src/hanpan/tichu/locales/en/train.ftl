refusal-bad_checkpoint = { $file } is no checkpoint that this version can read. To start anew, choose another folder.
refusal-checkpoint_seed = The run in { $file } has another seed. To resume it, add --seed { $seed }.
