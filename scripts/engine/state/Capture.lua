---A state at one moment: its hash, and its bytes in pieces. The large strings in its Words are
---pieces as they are, so captures share them, and each costs no more for their size.
---@class Capture
---@field hash string 16 hexadecimal digits
---@field private pieces string[]
---@overload fun(pieces: string[], hash: string): Capture
local Capture = class()

function Capture:init(pieces, hash)
    self.pieces, self.hash = pieces, hash
end

---@return string bytes as a save holds them
function Capture:bytes()
    return table.concat(self.pieces)
end

---@param other Capture
---@return boolean same whether the bytes are, including those that the hash leaves out
function Capture:equals(other)
    for index, piece in ipairs(self.pieces) do
        if piece ~= other.pieces[index] then
            return false
        end
    end
    return #self.pieces == #other.pieces
end

return Capture
