error-store-sqlite-old = This Python comes with SQLite { $found }, and Barbu needs { $needed } or later to save games. Install a newer Python, or update the system’s SQLite.
