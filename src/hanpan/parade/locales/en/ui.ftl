ui-parade = Parade
