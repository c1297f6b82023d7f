board {
  id = "lattice",
  text = "Even rows.",
  build = function()
    for row = 0, 8 do
      local count = 12 - row % 2
      for column = 1, count do
        game.add_peg { x = (column - (count + 1) / 2) * 62, y = 230 + row * 64 }
      end
    end
  end,
}
