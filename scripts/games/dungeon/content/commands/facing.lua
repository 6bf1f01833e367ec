-- For the commands that take a DIRECTION.
local IS_DIRECTION = { north = true, east = true, south = true, west = true }

local facing = {}

---@param word? string
---@return DirectionName? direction
function facing.directionOf(word)
    local direction = word and word:lower()
    return IS_DIRECTION[direction] and direction or nil
end

---Makes a command's `perform`. It takes the turn if she is stunned, and otherwise if `act` does.
---@param act fun(player: Player, tile: Tile): boolean? given her neighbor in that direction
---@return fun(run: GameRunner, word?: string): boolean?
function facing.performer(act)
    return function(run, word)
        local player, direction = run.player, facing.directionOf(word)
        if not direction then
            return run:say("Give a direction: north, east, south or west.", "quiet")
        elseif player:hasStatus("stunned") then
            run:say("{hero} is seeing stars.", "bad")
            return true
        end
        return act(player, player:tile():neighbor(direction))
    end
end

return facing
