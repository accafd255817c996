"""The accounts that own everything stored."""
