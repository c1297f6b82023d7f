-- Upgrades: each adds one kind of peg to every board, and they stack.
local pegs = require("pegs")

---Defines an upgrade that adds `count` pegs of `kind`.
---@param card { id: string, kind: string, count: integer, icon: string, color: string, rarity?: string }
local function adds(card)
  upgrade {
    id = card.id,
    text = "Every board has {count} more {kind} pegs.",
    icon = card.icon,
    color = card.color,
    rarity = card.rarity,
    params = { kind = card.kind, count = card.count },
    on_round_start = function(self) pegs.sprinkle(self.kind, self.count) end,
  }
end

adds { id = "ruby_vein", kind = "ruby", count = 5, icon = "minerals", color = "#ff4d5e" }
adds { id = "firing_range", kind = "bullseye", count = 7, icon = "multiple-targets", color = "#c86bff" }
adds { id = "gold_seam", kind = "gold", count = 3, icon = "gold-mine", color = "#ffc53d" }
adds { id = "spring_rain", kind = "refresh", count = 3, icon = "raining", color = "#3ddc84" }
adds { id = "minefield", kind = "bomb", count = 4, icon = "minefield", color = "#ff8a3d" }
adds { id = "live_wires", kind = "spark", count = 3, icon = "wire-coil", color = "#fff066" }
adds { id = "optics", kind = "prism", count = 2, icon = "prism", color = "#5ff2ff", rarity = "uncommon" }
adds {
  id = "fork_in_the_road",
  kind = "splitter",
  count = 2,
  icon = "crossroad",
  color = "#ff7ad9",
  rarity = "uncommon",
}
adds { id = "old_mattress", kind = "spring", count = 6, icon = "bed", color = "#b6f23d" }
adds { id = "quarry", kind = "geode", count = 4, icon = "mining", color = "#a8957d" }
adds { id = "oyster_bed", kind = "pearl", count = 4, icon = "oyster", color = "#f5e9ff" }
adds { id = "iron_ore", kind = "lodestone", count = 4, icon = "ore", color = "#8f9bb8" }
adds { id = "bubble_bath", kind = "bubble", count = 10, icon = "bathtub", color = "#a6e4ff" }
adds {
  id = "grotto",
  kind = "crystal",
  count = 2,
  icon = "crystal-cluster",
  color = "#7dffd6",
  rarity = "uncommon",
}
adds { id = "meadow", kind = "clover", count = 3, icon = "high-grass", color = "#1fae5b" }
adds { id = "belfry", kind = "chime", count = 3, icon = "carillon", color = "#e8b27d" }
