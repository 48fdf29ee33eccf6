project('first-game', 'c')

battleship = dependency('libbattleship', version: '>= 1.0')
executable('first-game', 'first-game.c', dependencies: battleship)
