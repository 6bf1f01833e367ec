return {
    id = "plate",
    name = "Pressure Plates",
    description = "A plate that raises a distant portcullis.",
    version = "1.0",
    api = 1,
}
