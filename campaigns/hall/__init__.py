"""The site's front pages, outside any one campaign."""
