-- Choosing and changing pegs.
local pegs = {}

---Turns up to `count` plain pegs, picked at random, into `kind`.
---@param kind string
---@param count integer
function pegs.sprinkle(kind, count)
  for place, peg in ipairs(game.shuffle(game.pegs { kind = "plain", status = "unlit" })) do
    if place > count then break end
    game.convert_peg(peg, kind)
  end
end

return pegs
