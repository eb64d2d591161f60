/* A layout cannot hold flags, so the boards that show off the themes get theirs here. */
for (const game of document.querySelectorAll('#themes mine-sweeper')) {
  game.mark(1, 2);
  game.mark(2, 3);
  game.mark(4, 5);
}
