"""What an app's page imports as it runs. `publish.apps` writes and serves the pages."""
