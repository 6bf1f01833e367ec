---Wording that a run keeps, such as the name that one monster was given. It is saved, but the
---hash leaves it out, so rewording never puts a recording out of step.
---@alias Words table<any, any>
return class()
