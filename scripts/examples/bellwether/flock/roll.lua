-- Who has been found, and where each is now. It is kept on the run, since a level that the hero
-- has left cannot be asked. Sheep are named as they are counted, in the order that they turn up.
local dungeon = require("dungeon")

---@alias Whereabouts "following"|"astray"|"rustled"|"given"|"home"

local SHEEP = {
    { name = "Yan", nature = "Always first, and never knows to what." },
    { name = "Tan", nature = "Agrees with Yan." },
    { name = "Tethera", nature = "Has been stuck in the same hedge eleven times." },
    { name = "Methera", nature = "Afraid of buckets." },
    { name = "Pip", nature = "Believes that she is a dog." },
    { name = "Sethera", nature = "Once ate a summons." },
    { name = "Lethera", nature = "The clever one. It is not a high bar." },
    { name = "Hovera", nature = "Stands just behind you, breathing." },
    { name = "Dovera", nature = "Was only there to fetch the others." },
}

local roll = { SIZE = #SHEEP }

---@param run GameRunner
---@return Whereabouts[] whereabouts By each sheep's number.
function roll.found(run)
    return run.flock or {}
end

---@param number integer
---@return { name: string, nature: string }
function roll.sheep(number)
    return SHEEP[number] or { name = "Somebody Else's", nature = "Nobody has asked." }
end

---@param run GameRunner
---@param number integer? Nil for a sheep that has not been counted yet.
---@param whereabouts Whereabouts
---@return integer number
function roll.mark(run, number, whereabouts)
    run.flock = roll.found(run)
    number = number or #run.flock + 1
    run.flock[number] = whereabouts
    return number
end

---@param run GameRunner
---@param whereabouts Whereabouts
---@return integer[] numbers
function roll.those(run, whereabouts)
    local numbers = {}
    for number, where in ipairs(roll.found(run)) do
        if where == whereabouts then
            numbers[#numbers + 1] = number
        end
    end
    return numbers
end

---@param run GameRunner
---@param whereabouts Whereabouts
---@return integer
function roll.count(run, whereabouts)
    return #roll.those(run, whereabouts)
end

dungeon.register.invariant("no_sheep_in_two_places", {
    check = function(run)
        local seen = {}
        for _, entity in ipairs(run.level:entities()) do
            if entity.sheepNumber then
                assert(not seen[entity.sheepNumber], "one sheep is in two places")
                seen[entity.sheepNumber] = true
            end
        end
    end,
})

return roll
