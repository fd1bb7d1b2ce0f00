"""Getting a course to students: notebooks, apps, a site, paper and Binder."""
