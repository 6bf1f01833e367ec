local dungeon = require("dungeon")
local workings = require("puzzles.workings")

-- How the shipped vaults are written: with a hint, and one legend for all that they share. A path
-- may come in anywhere, so the cells round a vault's edge are kept clear.
local vault = {}

local LEGEND = {
    ["R"] = "reliquary",
    [")"] = { "prize_stand", ware = "weapon" },
    ["["] = { "prize_stand", ware = "kit" },
    ["!"] = { "prize_stand", ware = "supplies" },
    ["$"] = { "prize_stand", ware = "gold" },

    ["="] = "pressure_plate",
    ["8"] = "hourglass",
    ["D"] = "sundial",
    ["F"] = "fern",
    ["G"] = "gong",
    ["H"] = "trial_horn",
    ["M"] = "moonflower",
    ["N"] = "hush_bell",
    ["S"] = "sunflower",
    ["U"] = "cresset",
    ["u"] = "offering_bowl",

    ["Q"] = "boulder",
    ["%"] = "rockfall",
    ["X"] = "barricade",
    ["I"] = "ice_block",
    ["L"] = "sun_lens",
    ["/"] = "swivel_mirror",
    ["\\"] = { "swivel_mirror", isTurned = true },
    ["x"] = "summoning_ring",
    ['"'] = "creaky_board",

    ["&"] = "statue",
    ["0"] = "powder_keg",
    ["O"] = "pit",
    ["^"] = "spikes_up",
    [":"] = "spikes_down",
    ["b"] = "barrel",
    ["g"] = "glowcap",
    ["l"] = "lever",
    ["t"] = "candle_stand",
    ["v"] = "gas_vent",
    ["w"] = "water_barrel",
    ["y"] = "oil_barrel",

    [","] = { element = "grass" },
    ["_"] = { element = "ice" },
    ["o"] = { element = "oil" },
    ["~"] = { element = "water" },
}

---@param kind string
---@return table meaning for a legend
function vault.sleeping(kind)
    return { kind, statuses = { asleep = { turns = 1000000 } } }
end

---@param name string
---@param plan { depths: integer[], hint: string, map: string, legend?: table }
function vault.register(name, plan)
    local legend = {}
    for symbol in plan.map:gmatch("[^%s.#]") do
        legend[symbol] = (plan.legend or {})[symbol] or LEGEND[symbol]
    end
    workings.setHint(name, plan.hint)
    dungeon.register.vault(name, { depths = plan.depths, map = plan.map, legend = legend })
end

return vault
