-- Boards that are drawn as text. `layout.picture` explains the letters.
local buckets = require("buckets")
local layout = require("layout")

board {
  id = "valentine",
  text = "A heart with a core of Rubies.",
  icon = "hearts",
  color = "#ff6b8a",
  build = function()
    layout.picture {
      "     o o o         o o o     ",
      "  o o o o o o   o o o o o o  ",
      " o o o o o o o o o o o o o o ",
      "o o o o o o R o R o o o o o o",
      " o o o o o R R R R o o o o o ",
      "  o o o o o R R R o o o o o  ",
      "   o o o o o R R o o o o o   ",
      "      o o o o R o o o o      ",
      "       o o o o o o o o       ",
      "o         o o o o o         o",
      " o           o o           o ",
      "o o           o           o o",
    }
  end,
}

board {
  id = "jolly_roger",
  text = "A skull with Bullseye eyes and Gold teeth.",
  icon = "pirate-skull",
  color = "#e8e2d0",
  build = function()
    layout.picture {
      "o o       o o o o o       o o",
      " o o   o o o o o o o o   o o ",
      "      o o o o o o o o o      ",
      "     o o o o o o o o o o     ",
      "    o o     o o o     o o    ",
      "     o   B   o o   B   o     ",
      "    o o     o o o     o o    ",
      "     o o o o     o o o o     ",
      "      o o o o   o o o o      ",
      " o       o o o o o o       o ",
      "o o o     G o G o G     o o o",
      "   o o     o o o o     o o   ",
    }
    buckets.lay("till", "bonus", "jackpot", "bonus", "till")
  end,
}

board {
  id = "butterfly",
  text = "Two wide wings. Choose one.",
  icon = "butterfly",
  color = "#ff9de2",
  build = function()
    layout.picture {
      " o o       o     o       o o ",
      "o o o o     o   o     o o o o",
      " o o o o o         o o o o o ",
      "o o R R o o   G   o o R R o o",
      " o o R o o o     o o o R o o ",
      "  o o o o o o G o o o o o o  ",
      "     o o o o     o o o o     ",
      "        o o o G o o o        ",
      "     o o o o     o o o o     ",
      "    o o B o   o   o B o o    ",
      "   o o o o         o o o o   ",
      "    o o               o o    ",
    }
  end,
}

board {
  id = "whale",
  text = "A whale and its spout, over a row of waves.",
  icon = "sperm-whale",
  color = "#6f9dff",
  build = function()
    layout.picture {
      "   o o   o o                 ",
      "      o o           o o   o o",
      "       F             o o o o ",
      "    o o o o o         o o o  ",
      " o o o o o o o o       o o   ",
      "o o o o o o o o o o   o o    ",
      " o B o o o o o o o o o o o   ",
      "o o o o o o o o o o o o o    ",
      "       o o o o o o o o o     ",
      "  o o o o o o o o o o        ",
      "           o o               ",
      "o o   o o   o o   o o   o o  ",
      "   o     o     o     o     o ",
    }
    buckets.lay("tray", "bonus", "geyser", "jackpot", "bonus", "tray")
  end,
}

board {
  id = "toadstool",
  text = "A spotted cap that sheds the ball to either side.",
  icon = "spotted-mushroom",
  color = "#ff6b57",
  build = function()
    layout.picture {
      "          o o o o o          ",
      "       o o o R R o o o       ",
      "    o o o o o R o o o o o    ",
      "   o R R o o o o o o R R o   ",
      "  o o R o o o o o o o R o o  ",
      " o o o o o o o o o o o o o o ",
      "o o o o               o o o o",
      "           o o o o           ",
      "  o         o o o         o  ",
      " o o       o o o o       o o ",
      "  o       o o o o o       o  ",
      " o o o o o o o o o o o o o o ",
    }
    buckets.lay("nursery", "bonus", "jackpot", "bonus", "tray")
  end,
}
