-- Wet pegs. Being wet is a mark, so a peg of any kind can be wet, and other mods can ask.
local wet = {}

---@param peg pegwright.Peg
---@return boolean
function wet.is(peg) return peg.marks.wet == true end

---@param list pegwright.Peg[]
function wet.soak(list)
  for _, peg in ipairs(list) do
    game.mark_peg(peg, "wet", true)
    game.coat_peg(peg, "#5fd4ff")
  end
end

---The wet pegs among those that a search finds.
---@param search? pegwright.PegSearch
---@return pegwright.Peg[]
function wet.pegs(search)
  local found = {}
  for _, peg in ipairs(game.pegs(search)) do
    if wet.is(peg) then found[#found + 1] = peg end
  end
  return found
end

return wet
