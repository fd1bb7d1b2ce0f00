"""Every stored format of a student's work, with the migrations from earlier versions."""
