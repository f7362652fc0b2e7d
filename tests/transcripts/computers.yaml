edition: cluedo
players: [Hal=scarlet, Ivy, Cy=plum]
computers: {Hal: sharp, Ivy: fair, Cy: easy}
envelope: [plum, knife, library]
seed: 3
