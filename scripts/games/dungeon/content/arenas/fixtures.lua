-- An arena's fixtures are never used up. One that is spent comes back by itself.
local fixtures = {}

local SPENT_GLYPH, ALIGHT_GLYPH = ";", "*"

---@param fixture Entity
---@return boolean
function fixtures.isReady(fixture)
    return not fixture.readyOn
end

---@param fixture Entity
---@param turns integer
---@param sprite string
---@param description string
function fixtures.spend(fixture, turns, sprite, description)
    fixtures.restore(fixture)
    fixture.readyOn = fixture.run.turn + turns
    fixture.sprite, fixture.description, fixture.glyph = sprite, description, SPENT_GLYPH
end

---Puts it back as it was first found.
---@param fixture Entity
function fixtures.restore(fixture)
    fixture.readyOn, fixture.isAlight, fixture.glyph = nil, nil, nil
    fixture.sprite, fixture.description, fixture.light = nil, nil, nil
end

---Walking into one lights it, so that it takes no oil. Any other fire will do as well.
---@param fixture Entity
---@param radius integer
---@param description string
---@return boolean lit false if it was alight already, or is spent
function fixtures.light(fixture, radius, description)
    if fixture.isAlight or not fixtures.isReady(fixture) then
        return false
    end
    fixture.isAlight, fixture.light, fixture.glyph = true, radius, ALIGHT_GLYPH
    fixture.sprite, fixture.description = fixture.kind .. "_lit", description
    fixture.run:sound("flames", fixture:tile())
    return true
end

---Only the first that is alight, so that one blow never undoes all her work.
---@param tiles Tile[]
---@param kind string
function fixtures.blowOut(tiles, kind)
    for _, tile in ipairs(tiles) do
        local fixture = tile:find(kind)
        if fixture and fixture.isAlight then
            fixtures.restore(fixture)
            fixture.run:say("That puts out {name}.", "bad", { name = fixture })
            return
        end
    end
end

return fixtures
