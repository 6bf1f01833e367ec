---The name of this release. Recordings carry it.
return "0.1.0"
