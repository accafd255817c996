"""What every page goes through: guards, static files, health and deployment."""
