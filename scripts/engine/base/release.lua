---The name of this release. Recordings carry it, to say which rules they run on.
return "0.2.0"
