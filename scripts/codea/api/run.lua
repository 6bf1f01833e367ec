-- The run that this copy of the API serves. ProjectRun puts itself in this module's place.
return error("the API is loaded by ProjectRun") --[[@as ProjectRun]]
