local dungeon = require("dungeon")

-- Which lessons the hero could take next.
local syllabus = {}

---The same name always draws the same for one hero, and no other dice are touched.
---@param player Player
---@param depth integer
---@param count integer
---@param name string of the stream
---@return table[] lessons that suit her, and that she does not know
function syllabus.draw(player, depth, count, name)
    local random, drawn, isDrawn = player.run:stream(name .. "/" .. player.run.hero), {}, {}
    local function isFresh(lesson)
        return not isDrawn[lesson.id]
    end
    -- What she knows is drawn and passed over, so that learning one leaves the rest in place.
    while #drawn < count do
        local lesson = dungeon.choose("lesson", depth, random, isFresh)
        if not lesson then
            break
        end
        isDrawn[lesson.id] = true
        if not player:knows(lesson.id) and (not lesson.suits or lesson.suits(player)) then
            table.insert(drawn, lesson)
        end
    end
    return drawn
end

return syllabus
