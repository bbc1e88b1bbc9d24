home-parade-about = For 2 to 6. Take as few cards from the line as you can.
