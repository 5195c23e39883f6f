"""The models that propose opinions. `seam` says what each must offer."""
