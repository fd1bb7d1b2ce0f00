"""Games and lessons as full-page apps under Voilà, with no cells in sight."""
