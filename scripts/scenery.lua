-- Kinds of peg that never score: they shape a board, and the guide runs on past them.

peg {
  id = "wall",
  text = "Solid. It never scores or pops.",
  icon = "brick-wall",
  symbol = "",
  color = "#6b7699",
  look = "metal",
  scores = "never",
  bounce = 0.6,
}

peg {
  id = "bumper",
  text = "Kicks the ball away, for +{points} points.",
  icon = "round-star",
  color = "#ff9f43",
  scores = "never",
  radius = 26,
  bounce = 1.2,
  params = { points = 10 },
  on_touch = function(self) game.add_points(self.points) end,
}

peg {
  id = "portal",
  text = "Has two ends. A ball that enters one comes out of the other.",
  icon = "portal",
  symbol = "",
  color = "#9d7bff",
  look = "ring",
  scores = "never",
  solid = false,
  radius = 22,
}

peg {
  id = "cup",
  name = "Free Ball",
  text = "One more drop, if it catches a ball. It works once a round.",
  icon = "trophy-cup",
  color = "#3ddc84",
  look = "cup",
  scores = "never",
  solid = false,
  radius = 8,
  on_touch = function(_, event)
    game.say("Free ball!")
    game.add_drops(1)
    game.pop_peg(event.peg)
  end,
}

peg {
  id = "guard",
  text = "A paddle, which bats the ball away.",
  icon = "ping-pong-bat",
  color = "#ff6b57",
  look = "metal",
  scores = "never",
  radius = 8,
  bounce = 1,
}
