-- Counting and picking what a player can own.
local items = {}

---How many of the player's trinkets are of this rarity.
---@param rarity string
---@return integer
function items.count(rarity)
  local count = 0
  for _, item in ipairs(game.trinkets()) do
    if item.def.rarity == rarity then count = count + 1 end
  end
  return count
end

---The id of a random trinket, ball, perk or upgrade that the player does not have, if there is one.
---@param kind "trinket"|"ball"|"perk"|"upgrade"
---@param rarity? string By default, any.
---@return string?
function items.pick_new(kind, rarity)
  local ids = {}
  for _, def in ipairs(game.pool(kind)) do
    if (rarity == nil or def.rarity == rarity) and def.owned == 0 then ids[#ids + 1] = def.id end
  end
  return game.pick(ids)
end

---Gives the player a random new thing, if there is one and there is room for it.
---@param kind "trinket"|"ball"|"perk"|"upgrade"
---@param rarity? string By default, any.
function items.give_new(kind, rarity)
  local id = items.pick_new(kind, rarity)
  if id then game.give(id) end
end

---Destroys the source, with a last word.
---@param word string
function items.expire(word)
  game.say(word)
  game.destroy()
end

return items
