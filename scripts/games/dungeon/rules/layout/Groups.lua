---Things gathered into groups that only ever merge (union-find).
---@class Groups
---@field private parents table<integer, integer>
---@overload fun(): Groups
local Groups = class()

function Groups:init()
    self.parents = {}
end

---@param member integer
---@return integer leader the same for every member of a group
function Groups:leader(member)
    local parents = self.parents
    while parents[member] do
        local grandparent = parents[parents[member]]
        parents[member] = grandparent or parents[member]
        member = parents[member]
    end
    return member
end

---@param a integer
---@param b integer
---@return boolean merged false if they were already together
function Groups:join(a, b)
    a, b = self:leader(a), self:leader(b)
    if a ~= b then
        self.parents[math.max(a, b)] = math.min(a, b)
    end
    return a ~= b
end

return Groups
