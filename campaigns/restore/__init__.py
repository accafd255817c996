"""Restoring a backup while keeping the passwords, links and seats that are in force today."""
