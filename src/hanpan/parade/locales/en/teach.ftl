## hanpan script

script-line = the line, from its front: { $cards }
