-- Messages are templates with named arguments, such as "{name} is no more."
local texts = require("engine.base.texts")

local template = {}

---A name with a capital gives its value one. A name with no value is left as it is, and a value is
---never itself read as a template.
---@param text string
---@param valueOf fun(name: string): string?
---@return string
function template.fill(text, valueOf)
    return (
        text:gsub("{(%a%w*)}", function(name)
            local value = valueOf(name)
            local small = not value
                and name:find("^%u")
                and valueOf((name:gsub("^%u", string.lower)))
            return value or small and texts.capitalised(small)
        end)
    )
end

return template
