"""Who is at this computer: naming a student, changing student, and bringing work back."""
