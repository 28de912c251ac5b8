"""The application: settings, storage, the path of a move, wording and the terminal."""
