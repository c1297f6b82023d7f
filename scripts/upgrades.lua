local pegs = require("pegs")

upgrade {
  id = "ruby_vein",
  text = "Every board has {count} more Ruby pegs.",
  params = { count = 4 },
  on_round_start = function(self) pegs.sprinkle("ruby", self.count) end,
}
