ball { id = "marble", order = 0, color = "#f2f4ff", text = "An honest ball." }

ball {
  id = "boulder",
  color = "#b7a58f",
  text = "Twice as wide.",
  rules = function(_, rules) rules.ball_radius = rules.ball_radius * 2 end,
}
